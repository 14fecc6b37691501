"""Darts in sentences, and its scoreboard in text."""

from collections.abc import Mapping, Sequence

from gamehall.games.darts.aim import sensible
from gamehall.games.darts.board import BEDS, BULL
from gamehall.games.darts.rules import BEST_SIGMA, BOT_SIGMAS, BOTS, NEWCOMER_SIGMA
from gamehall.games.darts.scoring import CRICKET, STRIKES_TO_CLOSE, Rules, Strikes, needs_double_in
from gamehall.games.darts.state import (
    Begun,
    CorkTied,
    CorkWon,
    Gathered,
    GaveUp,
    Landed,
    Lapsed,
    PracticeBegun,
    Thrower,
    TurnEnded,
    Up,
    View,
    Won,
)
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Picture, Text
from gamehall.kit.words.columns import columns
from gamehall.kit.words.phrases import Duration, Joined, Number, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

BOT_NAMES = {BOTS["novice"]: _("novice"), BOTS["regular"]: _("regular"), BOTS["champion"]: _("champion")}
CHALK = ("-", "/", "X", "(X)")
"""No strike to three, as a cricket scorer chalks them."""


def _together(*lines: Line) -> Line:
    return Joined(lines)


def bed_name(name: str) -> Text:
    bed = BEDS[name]
    if bed.number == BULL:
        return _("double bull") if bed.double else _("bull")
    if bed.times == 3:
        return _("triple {n}", n=bed.number)
    if bed.double:
        return _("double {n}", n=bed.number)
    return _("single {n}", n=bed.number) if bed.times else _("miss")


def cricket_name(number: int) -> Line:
    return _("bull") if number == BULL else str(number)


def game_name(rules: Rules) -> Text:
    if rules.game == "cricket":
        return _("cricket")
    if rules.finish == "house":
        return _("{game}, house finish", game=rules.game)
    return _("{game}, standard finish", game=rules.game)


def name_of(player: Thrower, reader: Reader) -> Line:
    return player.name if player.gone else reader.name(player.seat)


def standing(rules: Rules, left: int, strikes: Strikes) -> Text:
    """What a player still needs."""
    if rules.game == "cricket":
        needed = tuple(
            _("{n} on {number}", n=STRIKES_TO_CLOSE - made, number=cricket_name(number))
            for number, made in zip(CRICKET, strikes, strict=True)
            if made < STRIKES_TO_CLOSE
        )
        return _("Strikes needed: {needed}.", needed=Series(needed)) if needed else _("All closed.")
    if needs_double_in(rules, left):
        return _("{n} left, and a double must open.", n=left)
    if rules.finish == "house" and left <= 0:
        return _("Down to {n}: any double wins.", n=left)
    return _("{n} left.", n=left)


def _needs(rules: Rules, player: Thrower) -> Text:
    return standing(rules, player.left, player.strikes)


def tell(event: Event, reader: Reader) -> Lines:
    me, brief = reader.seat, reader.voice.brief
    match event:
        case Gathered(seat, rules, others) if seat == me:
            names = Series(tuple(map(reader.name, others)))
            yield _("You join {names} for {game}.", names=names, game=game_name(rules))
        case GaveUp(seat) if seat == me:
            yield _("You give up the game.")
        case GaveUp(name=name):
            yield _("{name} gives up the game.", name=name)
        case Begun(rules, cork):
            yield _("The game begins: {game}.", game=game_name(rules))
            if cork:
                yield _("First the cork: one dart each, and the most points go first.")
        case PracticeBegun():
            yield _("Practice: throw as many darts as you like.")
        case Up(player, cork=True) if player.seat == me:
            yield Tint("Y", _("Your dart for the cork."))
        case Up(player, again=True) if player.seat == me:
            yield Tint("Y", _("Your turn."))
        case Up(player, rules) if player.seat == me:
            yield Tint("Y", _together(_("Your turn."), _needs(rules, player)))
        case Up(player) if not brief:
            yield _("{name} is up.", name=reader.name(player.seat))
        case Landed(player, outcome=outcome) if player.seat == me or outcome == "cork" or not brief:
            yield _landed(event, reader)
        case TurnEnded(player, practice=True):
            yield _(
                "That makes {n}. Three-dart average: {average}.",
                n=sum(BEDS[bed].points for bed in player.last),
                average=Number(player.average, 1),
            )
        case TurnEnded(player, rules) if player.seat != me and brief:
            darts = _("{name} throws {darts}.", name=reader.name(player.seat), darts=_last_turn(player))
            yield _together(darts, _needs(rules, player))
        case TurnEnded(player, rules) if player.seat != me and not player.bust:
            yield _("{name}: {needs}", name=reader.name(player.seat), needs=_needs(rules, player))
        case Lapsed(seat) if seat == me:
            yield _("Your time is up.")
        case Lapsed(seat):
            yield _("{name} has run out of time.", name=reader.name(seat))
        case CorkTied(seats):
            yield _("{names} are tied, and cork again.", names=Series(tuple(map(reader.name, seats))))
        case CorkWon(seat):
            yield _("You win the cork.") if seat == me else _("{name} wins the cork.", name=reader.name(seat))
        case Won():
            yield Tint("G", _won(event, reader))


def _landed(event: Landed, reader: Reader) -> Line:
    player, bed, name = event.player, BEDS[event.dart.bed], reader.name(event.player.seat)
    mine = player.seat == reader.seat
    if bed.points:
        hit = (
            _("You hit {bed}.", bed=bed_name(bed.name))
            if mine
            else _("{name} hits {bed}.", name=name, bed=bed_name(bed.name))
        )
    else:
        hit = _("You miss the board.") if mine else _("{name} misses the board.", name=name)
    if event.outcome == "bust":
        return _together(hit, Tint("R", _("Bust! Back to {n}.", n=player.left)))
    if event.outcome == "cork":
        return _together(hit, _.plural("That is {n} point.", "That is {n} points.", n=bed.points))
    return (
        _together(hit, _needs(event.rules, player))
        if mine and event.outcome in ("counts", "nothing")
        else hit
    )


def _won(event: Won, reader: Reader) -> Text:
    player, name = event.player, reader.name(event.player.seat)
    if event.by_forfeit:
        if player.seat == reader.seat:
            return _("You are the last at the board, and win.")
        return _("{name} is the last at the board, and wins.", name=name)
    values = {"bed": bed_name(player.last[-1]), "n": player.darts}
    if player.seat == reader.seat:
        return _("You win on {bed}, in {n} darts!", **values)
    return _("{name} wins on {bed}, in {n} darts.", name=name, **values)


def _last_turn(player: Thrower) -> Line:
    darts = Series(tuple(map(bed_name, player.last)))
    return _("{darts}, a bust", darts=darts) if player.bust else darts


def cork_answer(view: View, reader: Reader) -> Text:
    if view.cork_winner and view.cork_winner == reader.seat:
        return _("You won the cork.")
    if player := view.at(view.cork_winner):
        return _("{name} won the cork.", name=name_of(player, reader))
    return _("Nobody has won the cork yet.")


def status(view: View, reader: Reader) -> Text:
    if view.phase == "gathering":
        return _("Waiting for players; begin when all are here.")
    if view.current is None:
        winner = view.at(view.winner)
        return _("{name} has won.", name=name_of(winner, reader)) if winner else _("The game is over.")
    name = reader.name(view.current)
    if view.phase == "cork":
        return _("Your dart for the cork.") if view.my_throw else _("{name} is to cork.", name=name)
    if view.my_throw:
        return _.plural(
            "Your throw, with {n} dart in hand.", "Your throw, with {n} darts in hand.", n=view.in_hand
        )
    return _("{name} is up.", name=name)


def steadiness(sigma: float) -> Text:
    return _("Your darts stray by {sigma} mm.", sigma=Number(sigma, 1))


def hand(view: View) -> Lines:
    player = view.at(view.seat)
    if player is None:
        yield _("You are only watching.")
        return
    if view.phase == "playing":
        yield _needs(view.rules, player)
    yield _("A sensible target is {bed}.", bed=bed_name(sensible(view)))
    yield steadiness(view.sigma)


def scoreboard(view: View, reader: Reader) -> Lines:
    if reader.voice.spoken or reader.voice.width < 64:
        return [_spoken_row(view, player, reader) for player in view.players]
    say, rows = reader.voice.say, list[list[str]]()
    cricket = view.rules.game == "cricket" and view.phase != "practice"
    scores = [say(cricket_name(number)) for number in CRICKET] if cricket else [say(_("left"))]
    rows.append(["", *scores, say(_("average")), say(_("last turn"))])
    for player in view.players:
        name = f"{'>' if player.seat == view.current else ' '} {say(name_of(player, reader))}"
        left = "-" if view.phase == "practice" else str(player.left)
        scores = [CHALK[made] for made in player.strikes] if cricket else [left]
        darts = say(_chalked_turn(player))
        rows.append([name, *scores, say(Number(player.average, 1)), darts])
    name_width, *widths, _last = (max(map(columns, column)) for column in zip(*rows, strict=True))
    return [
        Picture(
            "  ".join(
                [name + " " * (name_width - columns(name)), *map(str.rjust, cells, widths), darts]
            ).rstrip()
        )
        for name, *cells, darts in rows
    ]


def _chalked_turn(player: Thrower) -> Line:
    if player.gone:
        return _("gone")
    if player.has_only_corked:
        return _("cork: {bed}", bed=player.last[0])
    return _together(*player.last, *([_("bust")] if player.bust else []))


def _spoken_row(view: View, player: Thrower, reader: Reader) -> Line:
    name = name_of(player, reader)
    if player.gone:
        return _("{name} has left.", name=name)
    if player.seat == view.winner:
        facts = [_("{name} has won.", name=name)]
    elif view.phase == "practice":
        facts = [_("{name} is practising.", name=name)]
    else:
        facts = [_("{name}: {needs}", name=name, needs=_needs(view.rules, player))]
    if player.has_only_corked:
        facts.append(_("Cork: {bed}.", bed=_last_turn(player)))
    elif player.last:
        facts.append(_("Last turn: {darts}.", darts=_last_turn(player)))
    if player.darts:
        facts.append(_("Three-dart average: {average}.", average=Number(player.average, 1)))
    return _together(*facts)


def recap(view: View, events: Sequence[Event], reader: Reader) -> Lines:
    """The final scores."""
    won = any(isinstance(event, Won) and not event.by_forfeit for event in events)
    return scoreboard(view, reader) if won and not reader.voice.brief else ()


def title(view: View) -> Text:
    return _("practice") if view.phase == "practice" else game_name(view.rules)


def describe(view: View, reader: Reader) -> Lines:
    yield _("Darts: {game}.", game=title(view))
    yield from scoreboard(view, reader)
    yield status(view, reader)


def explain(rules: Rules) -> Lines:
    yield _(
        "One to eight players or bots throw at a regulation board: the outer ring doubles a number, the "
        "inner ring triples it, the red bull scores 25, and the black double bull 50, as a double. The game "
        "here: {game}.",
        game=game_name(rules),
    )
    yield _(
        'Aim with "throw 20", D20, T20, 25 (or bull) or 50, or with "throw X Y" at a point in mm right of '
        'and above the centre. "throw" alone picks a sensible target. A dart scores where it lands, so a '
        "missed 20 is a 1 or a 5."
    )
    yield _(
        "A newcomer's darts stray by {first} mm (one standard deviation), and with every dart thrown, in "
        "practice too, that narrows toward {best} mm. Bots: {bots}.",
        first=Number(NEWCOMER_SIGMA),
        best=Number(BEST_SIGMA),
        bots=Series(
            tuple(_("{bot} {n} mm", bot=BOT_NAMES[level], n=Number(mm)) for level, mm in BOT_SIGMAS.items())
        ),
    )
    yield _(
        "With two or more players, each first throws one dart for the cork. The most points go first, and "
        "those tied for the most throw again. Turns of three darts then follow in seat order, and a win "
        "ends the game on that dart."
    )
    yield _(
        "Cricket has no points. Three strikes close a number: a double is two strikes and a triple three, "
        "the bull one and the double bull two. The first to close 18, 19, 20 and the bull wins."
    )
    yield _(
        "At 501 each dart is taken from 501. So it is at 301, from 301, but nothing counts before your "
        "first double, which does."
    )
    yield _(
        "With the house finish there is no bust: once your score is zero or less, a later dart in any double "
        "wins. The dart that reaches zero does not win, even if it is a double."
    )
    yield _(
        "With the standard finish you must reach exactly zero with a double. A dart that leaves less than "
        "zero, one, or zero without a double is a bust, which ends the turn and restores the score that it "
        "began with."
    )
    yield _("The scoreboard's average is for three darts: their points, or at cricket, their strikes.")


def explain_clocks(clocks: Mapping[str, float]) -> Lines:
    yield _(
        "While others wait, you have {turn} for a turn. Being disconnected for {absence} gives the game up.",
        turn=Duration(clocks["turn"]),
        absence=Duration(clocks["absence"]),
    )
