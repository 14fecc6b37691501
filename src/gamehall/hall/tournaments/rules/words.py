"""A tournament in words, for every front."""

from collections.abc import Iterator, Sequence

from gamehall import games
from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.tournaments import Fixture, Format, Ruling, Tournament
from gamehall.hall.tournaments.rules.formats import DRAW, FORMATS, WIN, paired
from gamehall.hall.tournaments.rules.standings import Standing, name_of
from gamehall.kit.text import Line, Messages, Phrase, Text, Voice
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Duration, Joined, Number, Series

_ = Messages(__package__)

ROWS_SHOWN = 20
IN_ROUNDS = ("knockout", "swiss", "night")
STATES = {"open": _("open"), "running": _("running"), "over": _("over"), "cancelled": _("cancelled")}
ENDINGS = {
    "forfeit": _("by forfeit"),
    "time": _("at the deadline"),
    "lots": _("by lot"),
    "entered": _("entered by the organiser"),
}


class Points(Phrase, frozen=True):
    """From hundredths: `243`, `2.5`, `1,012.5`."""

    hundredths: int

    def say(self, voice: Voice) -> str:
        places = 2 if self.hundredths % 10 else 1 if self.hundredths % 100 else 0
        return Number(self.hundredths / 100, places).say(voice)


def kind(game: str, format: Format) -> Line:
    if not game:
        return FORMATS[format].title
    return _("{game}, {format}", game=games.title(game), format=FORMATS[format].title)


def title(t: Tournament) -> Line:
    if t.day:
        return _("Daily {game}", game=games.title(t.game))
    return games.title(t.game) if t.night else t.name or kind(t.game, t.format)


def numbered(t: Tournament) -> Line:
    return title(t) if t.day else _("{title} (#{number})", title=title(t), number=t.number)


def play_choice(t: Tournament) -> tuple[Text, str]:
    return _("Play"), f"tournament play {t.number}"


def figure(t: Tournament, hundredths: int) -> Phrase:
    """Chips are written as they are at the table: `987.50`."""
    return Gold(hundredths) if t.chips else Points(hundredths)


def amount(t: Tournament, hundredths: int) -> Text:
    if t.chips:
        return _("{amount} chips", amount=figure(t, hundredths))
    return _("1 point") if hundredths == WIN else _("{amount} points", amount=Points(hundredths))


def stage(c: Draft, t: Tournament, brief: bool = False) -> Phrase:
    """With `brief` it names no time, for where that would go stale."""
    if t.finished:
        return _("It is over.") if t.state == "over" else _("It was cancelled.")
    if t.state == "open" and not t.starts:
        return _("It begins when the organiser says so.")
    if t.state == "open":
        return (
            _("It is open for entries.")
            if brief
            else _("It begins in {time}.", time=Duration(t.starts - c.now))
        )
    said = [_("It is being played.")]
    if t.format in IN_ROUNDS:
        said = [_("Round {round} of {rounds}.", round=t.round, rounds=t.rounds)]
    deadline = (c.find(Tournament, f"{t.id}-{t.round}") or t).deadline
    if t.paused:
        said.append(_("It is paused."))
    elif deadline and not brief:
        said.append(_("Time left: {time}.", time=Duration(deadline - c.now)))
    return Joined(tuple(said))


def facts(t: Tournament, with_kind: bool = True) -> Phrase:
    said: list[Line] = [kind(t.game, t.format)] * bool(t.name and with_kind)
    said.append(_.plural("{n} entrant", "{n} entrants", n=len(t.entrants)))
    said += [_("fee {gold} gold", gold=Gold(t.fee))] * bool(t.fee) + [_("password")] * bool(t.password)
    return Joined(tuple(said), ", ")


def summary(c: Draft, t: Tournament) -> Phrase:
    return _("{title}: {facts}. {stage}", title=numbered(t), facts=facts(t), stage=stage(c, t))


def terms(t: Tournament) -> Phrase:
    """What someone wants to know before they enter."""
    said, time = [FORMATS[t.format].about], Duration(t.seconds)
    if t.seconds and t.format in IN_ROUNDS:
        said.append(_("Each round lasts up to {time}.", time=time))
    elif t.seconds:
        said.append(_("It lasts up to {time}.", time=time))
    return Joined(tuple(said))


def notes(t: Tournament, row: Standing) -> list[Line]:
    """What is said beside an entrant's points."""
    entrant = t.entrants[row.side]
    found: list[Line] = [_("withdrawn")] * entrant.withdrawn
    if t.format == "duplicate" and t.fixtures:
        attempt = t.fixtures[row.side]
        if not (row.placed or entrant.withdrawn):
            found.append(_("did not play") if attempt.ended else _("still to finish"))
        if attempt.mistakes is not None:
            found.append(_("mistakes cost {amount}", amount=figure(t, attempt.mistakes)))
    if entrant.prize:
        found.append(_("wins {gold} gold", gold=Gold(entrant.prize)))
    return found


def table(t: Tournament, rows: Sequence[Standing], reader: int) -> Iterator[Line]:
    """The top of the standings, and the reader's own row. A tie-break is named where it breaks a tie."""
    for at, row in enumerate(rows):
        if at < ROWS_SHOWN or row.player == reader:
            said = [row.name, *[amount(t, row.points)] * (row.placed or paired(t)), *notes(t, row)]
            if any(other.points == row.points and other.tiebreak != row.tiebreak for other in rows):
                said.append(_("tie-break {amount}", amount=Points(row.tiebreak)))
            yield _("{place}. {facts}", place=row.place, facts=Joined(tuple(said), ", "))
    if len(rows) > ROWS_SHOWN:
        yield _("There are {n} in all.", n=len(rows))


def result(c: Draft, t: Tournament, fixture: Fixture) -> Text:
    """Of a match of two, or a bye."""
    names = [name_of(c, t, side) for side in fixture.sides]
    if len(names) == 1:
        return _("{name} has a bye", name=names[0])
    one, other = names
    if not fixture.ended:
        return _("{one} plays {other}", one=one, other=other)
    said = _outcome(one, other, fixture.points[0], fixture.points[1])
    return (
        _("{result} ({how})", result=said, how=ENDINGS[fixture.ended]) if fixture.ended in ENDINGS else said
    )


def _outcome(one: str, other: str, first: int, second: int) -> Text:
    if first != second:
        winner, loser = (one, other) if first > second else (other, one)
        return _("{winner} beats {loser}", winner=winner, loser=loser)
    if first == DRAW:
        return _("{one} and {other} draw", one=one, other=other)
    return _("{one} and {other} both lose", one=one, other=other)


def ruling(c: Draft, t: Tournament, ruled: Ruling) -> Text:
    names = [name_of(c, t, side) for side in ruled.sides]
    if ruled.what == "removed":
        return _("{organiser} has removed {name}.", organiser=ruled.by, name=ruled.name)
    if ruled.what == "extended":
        return _(
            "{organiser} has extended the deadline by {time}.",
            organiser=ruled.by,
            time=Duration(ruled.amount),
        )
    said = _outcome(names[0], names[1], ruled.amount, WIN - ruled.amount)
    return _("{organiser} has entered a result: {result}.", organiser=ruled.by, result=said)


def winners(rows: Sequence[Standing]) -> tuple[str, ...]:
    return tuple(row.name for row in rows if row.place == 1 and row.placed)


def preview(c: Draft, t: Tournament, rows: Sequence[Standing]) -> Phrase:
    """What a chat shows under a link to its page."""
    best = [row for row in rows[:3] if row.placed and row.points]
    top = [
        _("{place}. {name}, {amount}.", place=r.place, name=r.name, amount=amount(t, r.points)) for r in best
    ]
    about = programme(t) if t.games else kind(t.game, t.format)
    said = Joined((about, facts(t, with_kind=False)), ", ")
    state = _("It is open for entries.") if t.state == "open" else stage(c, t, brief=True)
    return Joined((_("{facts}. {stage}", facts=said, stage=state), *top))


def verdict(t: Tournament, rows: Sequence[Standing], called: Line = "") -> Text:
    called = called or numbered(t)
    if not (first := winners(rows)):
        return _("{title} is over, and nobody played.", title=called)
    return _.plural(
        "{names} wins {title}.",
        "{names} share {title}.",
        n=len(first),
        names=Series(first),
        title=called,
    )


def judgement(t: Tournament, attempt: Fixture) -> Line:
    """Empty until the coach has been through the attempt."""
    if attempt.perfect is None:
        return ""
    best = amount(t, attempt.perfect)
    if t.chips:
        said = _("With your bets, perfect play would have ended on {amount}.", amount=best)
    else:
        said = _("Perfect play would have made {amount} of the same chance.", amount=best)
    if attempt.mistakes is None:
        return said
    return Joined((said, _("On average, your mistakes cost {amount}.", amount=amount(t, attempt.mistakes))))


def programme(night: Tournament) -> Series:
    return Series(tuple(map(games.title, night.games)))


def replays(reads: Reads, tables: Sequence[tuple[Line, int]]) -> Iterator[Line]:
    """The numbers under which the rounds at these tables can be watched again."""
    for label, id in tables:
        if numbers := reads.rounds.of_table(id):
            listed = Joined(tuple(f"#{number}" for number in numbers[:ROWS_SHOWN]), " ")
            yield _('To "replay" {label}: {numbers}', label=label, numbers=listed)


def sides(c: Draft, t: Tournament, fixture: Fixture) -> Series:
    return Series(tuple(name_of(c, t, side) for side in fixture.sides))


class Code(Phrase, frozen=True):
    """A night's code, which a screen reader must spell."""

    letters: str

    def say(self, voice: Voice) -> str:
        return ", ".join(self.letters) if voice.spoken else self.letters
