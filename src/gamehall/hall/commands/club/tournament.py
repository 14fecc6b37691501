"""`tournament`, `tournaments`, `standings` and `night`."""

from collections.abc import Callable
from functools import partial

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.you import account
from gamehall.hall.output import links, lists
from gamehall.hall.state.change import Change
from gamehall.hall.storage.reads import Reads
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import finding
from gamehall.hall.tournaments import entries, nights, showing, turning_up
from gamehall.hall.tournaments.play import records, rounds
from gamehall.hall.tournaments.rules import formats, options, standings, words
from gamehall.hall.tournaments.rules.formats import DRAW, WIN
from gamehall.kit.commands import Command, command_line, find, index, refuse_extra, split
from gamehall.kit.text import Line, Lines, Messages, Refusal, Unreadable
from gamehall.kit.words.keywords import keywords
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined, Series, Tint, Usage

_ = Messages(__package__)

MOST_LISTED = 30
MOST_GAMES = 12
RESULTS = {"1-0": WIN, "0-1": 0, "1/2-1/2": DRAW, "½-½": DRAW, "draw": DRAW}


def _numbered(rest: str) -> tuple[str, str]:
    """The number that a line begins with, if it does, and the rest."""
    word, more = split(rest)
    digits = word.removeprefix("#")
    return (digits.lstrip("0")[:20] or "0", more) if digits.isascii() and digits.isdigit() else ("", rest)


def _number_alone(c: Change, rest: str) -> str:
    """For a command that takes nothing else. A night's code stands for its number."""
    if night := nights.by_code(c, keywords(rest)):
        return night.id
    id, more = _numbered(rest)
    refuse_extra(more)
    return id


def _going(c: Change, rest: str, fits: Callable[[Tournament], object], none: Line) -> tuple[Tournament, str]:
    """The one that is named by its number, or else the only one that `fits`."""
    id, more = _numbered(rest)
    if id:
        if (t := c.find(Tournament, id)) is None or t.finished:
            raise Refusal(
                _('No tournament #{number} is open or running; "tournaments" lists them.', number=id)
            )
        if t.format == "contest":
            raise Refusal(
                _('That is a contest, which has its game\'s own commands; see "help {game}".', game=t.game)
            )
        return t, more
    found = [t for t in records.going(c) if t.organised and fits(t)]
    if len(found) > 1:
        choices = Series(tuple(words.numbered(t) for t in found[:MOST_LISTED]), either=True)
        raise Unreadable(_("Add its number: {choices}.", choices=choices))
    if not found:
        raise Refusal(_('{reason} "tournaments" lists them.', reason=none))
    return found[0], more


def _mine(c: Change, rest: str, fits: Callable[[Tournament], object] = bool) -> tuple[Tournament, str]:
    """One that the player runs. An Immortal can stand in for an organiser who has gone."""
    own = [t for t in records.going(c) if t.organiser == c.actor and not t.night]
    best = [t for t in own if fits(t)] or own
    t, more = _going(c, rest, best.__contains__, _("You run no tournament."))
    if t.organiser != c.actor and not c.me.immortal:
        raise Refusal(_("Only its organiser can do that."))
    return t, more


def _create(c: Change, rest: str) -> None:
    entries.check_organiser(c)
    named, given = options.read_words(rest)
    if not named:
        suited = Series(tuple(game.name for game in c.settings.offered if formats.suited(game)), either=True)
        raise Unreadable(
            _(
                'Name a game and a format, as in "tournament create chess swiss". The game is {games}.',
                games=suited,
            )
        )
    whole = finding.game_called(c, " ".join(named).lower())
    game = whole or finding.find_game(c, " ".join(named[:-1] or named))
    t = options.tournament(c, game, options.read_format(named[-1], game), given)
    entries.create(c, t)
    c.reply(words.summary(c, t), words.terms(t), *links.page(c, f"/tournament/{t.id}"))
    c.reply(
        choices=[
            (_("Enter it yourself"), f"tournament join {t.id}"),
            (_("Begin"), f"tournament begin {t.id}"),
        ]
    )


def _create_night(c: Change, rest: str) -> None:
    entries.check_organiser(c)
    named, given = options.read_words(rest)
    named = " ".join(named).replace(",", " ").split()
    if not 1 <= len(named) <= MOST_GAMES:
        raise Unreadable(
            _('Name 1 to {n} games, as in "night create fnargh blackjack hangman".', n=MOST_GAMES)
        )
    t = options.night(c, [finding.find_game(c, name) for name in named], given)
    entries.create(c, t)
    c.reply(
        _(
            "{title}: {games}. Its code is {code}.",
            title=words.numbered(t),
            games=words.programme(t),
            code=words.Code(t.code),
        ),
        _('Others join with "night join {code}", or from the big screen:', code=t.code),
        *links.page(c, f"/screen/{t.id}"),
        choices=[(_("Play yourself"), f"night join {t.code}"), (_("Begin"), f"night begin {t.id}")],
    )


def _join(c: Change, rest: str) -> None:
    code, name = split(rest)
    if night := nights.by_code(c, code):
        if name and c.named(keywords(name)) != c.me:
            refuse_extra("" if c.me.guest else name)
            account.name(c, keywords(name))
        entries.join(c, night, "")
        return
    if rest and not _numbered(rest)[0] and not any(t.password for t in records.going(c)):
        raise Refusal(_('No tournament has the number or the code "{typed}".', typed=rest[:40]))
    unentered = any(formats.takes_entries(t) and t.side_of(c.actor) is None for t in records.going(c))
    t, password = _going(
        c,
        rest,
        lambda t: formats.takes_entries(t) and not (unentered and t.side_of(c.actor) is not None),
        _("No tournament is taking entries."),
    )
    refuse_extra("" if t.password else password)
    entries.join(c, t, options.read_words(password)[1].get("password", password))


def _leave(c: Change, rest: str) -> None:
    t, _more = _going(c, rest, lambda t: t.has_in_play(c.actor), _("You are in no tournament."))
    side = entries.own_side(c, t)
    c.reply(_("You leave {title}.", title=words.numbered(t)))
    if paid := t.entrants[side].paid:
        back = t.state == "open"
        c.reply(
            _("Your fee of {gold} gold is returned.", gold=Gold(paid))
            if back
            else _("Your fee stays in the pot.")
        )
    entries.withdraw(c, t, side)


def _begin(c: Change, rest: str) -> None:
    t, _more = _mine(c, rest, lambda t: t.state == "open")
    entries.begin(c, t)
    if c.actor not in records.audience(t):
        c.reply(_("{title} has begun.", title=words.numbered(t)))


def _play(c: Change, rest: str) -> None:
    ready = [one.tournament for one in turning_up.entered(c, c.me) if one.line][:1]
    t, opponent = _going(
        c, rest, lambda t: t.id in ready if ready else t.has_in_play(c.actor), _("You are in no tournament.")
    )
    turning_up.play(c, t, opponent)


def _cancel(c: Change, rest: str) -> None:
    t, _more = _mine(c, rest)
    rounds.cancel(c, t.id, _("{name} has called it off.", name=c.me.name))
    if c.actor not in records.audience(t):
        c.reply(_("{title} is cancelled.", title=words.numbered(t)))


def _remove(c: Change, rest: str) -> None:
    t, name = _mine(c, rest)
    if not name:
        raise Unreadable(_("Name the entrant to remove."))
    entries.remove(c, t, entries.side_named(c, t, name))


def _extend(c: Change, rest: str) -> None:
    t, length = _mine(c, rest, lambda t: t.state == "running")
    entries.extend(c, t, options.read_length(c, length))


def _result(c: Change, rest: str) -> None:
    t, more = _mine(c, rest, formats.paired)
    typed = more.split()
    score = [word for word in typed if word.lower() in RESULTS] or ["1-0"]
    names = [word for word in typed if word.lower() not in (*RESULTS, "beats")]
    if len(names) != 2 or len(score) != 1:
        raise Unreadable(
            _('Name both sides and the result, as in "tournament result Ann Bob 1-0", "0-1" or "draw".')
        )
    one, other = (entries.side_named(c, t, name) for name in names)
    entries.enter_result(c, t, one, other, RESULTS[score[0].lower()])


def _night(c: Change, rest: str) -> Tournament:
    t, _more = _mine(c, rest, lambda t: t.format == "night")
    if t.format != "night":
        raise Refusal(_("Only a game night can be paused or skipped."))
    return t


def _standings(c: Change, rest: str) -> None:
    id, _more = _numbered(rest)
    own = [t for t in showing.listed(c) if t.organiser == c.actor or t.side_of(c.actor) is not None]
    if not (id := id or next((t.id for t in own or showing.listed(c)), "")):
        raise Refusal(_("There has been no tournament yet."))
    c.outbox.lookups.append(partial(_describe, c, id, c.find(Tournament, id)))


def _describe(c: Change, id: str, t: Tournament | None, reads: Reads) -> Lines:
    t = t or reads.tournaments.find(id)
    if t is None or not showing.may_see(t, c.me):
        raise Refusal(_("There is no tournament #{number} that you may see.", number=id))
    yield Tint("C", words.summary(c, t))
    if t.state == "open":
        names = tuple(standings.name_of(c, t, side) for side in range(len(t.entrants)))
        yield words.terms(t)
        yield _("Entered: {names}.", names=Series(names)) if names else _("Nobody has entered yet.")
    else:
        yield from words.table(t, standings.standings(c, t), c.actor)
    side = t.side_of(c.actor)
    if formats.paired(t):
        shown = [
            one for one in t.fixtures if side in one.sides or (t.format != "league" and one.round == t.round)
        ]
        for fixture in sorted(shown, key=lambda one: side not in one.sides)[:MOST_LISTED]:
            result = words.result(c, t, fixture)
            if t.format == "league":  # It is played in any order, so its rounds mean nothing to a player.
                yield Joined((result, "."), "")
            else:
                yield _("Round {round}: {result}.", round=fixture.round, result=result)
    yield from (words.ruling(c, t, ruled) for ruled in t.rulings[-MOST_LISTED:])
    if t.finished:
        played = [one for one in t.fixtures if one.table][-words.ROWS_SHOWN :]
        yield from words.replays(reads, [(words.sides(c, t, one), one.table) for one in played])
    if t.state == "open" or not c.voice.spoken:  # A listener hears the link only while friends can use it.
        yield from links.page(c, f"/tournament/{t.id}")


def tournaments(c: Change, rest: str) -> None:
    found = showing.listed(c)
    lists.attach_tournaments(c, found)
    c.reply(*(words.summary(c, t) for t in found[:MOST_LISTED]))
    if found:
        c.reply(_('"tournament join NUMBER" enters one, and "tournament standings NUMBER" shows it.'))
    else:
        c.reply(_('There is no tournament yet; "tournament create GAME FORMAT" opens one.'))


_SHARED: tuple[HallCommand, ...] = (
    Command("join [N] [PASSWORD]", _("Enter it, and pay its fee."), _join, ("enter",)),
    Command(
        "leave [N]", _("Withdraw. Before it begins, the fee is returned."), _leave, ("withdraw",), exact=True
    ),
    Command("play [N] [PLAYER]", _("Go to your next match or attempt."), _play),
    Command("standings [N]", _("Show how it stands."), _standings, ("show", "info")),
    Command("list", _("List the tournaments."), tournaments),
    Command("begin [N]", _("Begin one that you run."), _begin, ("start",)),
    Command("remove [N] PLAYER", _("Remove an entrant, and return their fee."), _remove, exact=True),
    Command("extend [N] TIME", _("Move the deadline later, as by 30m."), _extend),
    Command("cancel [N]", _("Call it off, and return every fee."), _cancel, exact=True),
)
_TOURNAMENT: tuple[HallCommand, ...] = (
    Command(
        "create GAME FORMAT [OPTION=VALUE...]",
        _(
            "Open one. The formats are duplicate, chips, knockout, league and swiss. The options are name, "
            "starts, deadline, fee, password, bots, chips, rounds, and the game's own rules."
        ),
        _create,
        ("new",),
        verbatim=True,
    ),
    *_SHARED,
    Command(
        "result [N] PLAYER PLAYER 1-0|0-1|draw",
        _("Enter the result of a match that you are not in."),
        _result,
    ),
)
_NIGHT: tuple[HallCommand, ...] = (
    Command(
        "create GAME GAME... [OPTION=VALUE...]",
        _(
            "Open a night of these games. The options are name, starts, deadline (for each round), fee "
            "and bots."
        ),
        _create_night,
        ("new",),
        verbatim=True,
    ),
    *_SHARED,
    Command(
        "pause [N]", _("Stop the night's clock."), lambda c, rest: nights.pause(c, _night(c, rest), True)
    ),
    Command("resume [N]", _("Let it run again."), lambda c, rest: nights.pause(c, _night(c, rest), False)),
    Command(
        "skip [N]",
        _("End the round as it stands, or the interval."),
        lambda c, rest: nights.skip(c, _night(c, rest)),
        exact=True,
    ),
)


def _run(name: str, commands: tuple[HallCommand, ...], c: Change, rest: str) -> None:
    word, more = split(rest)
    if _numbered(rest)[0]:
        _standings(c, _number_alone(c, rest))
    elif word in ("", "help"):
        refuse_extra(more)
        c.reply(
            *(
                _("{usage}: {summary}", usage=Tint("C", Usage(f"{name} {one.usage}")), summary=one.summary)
                for one in commands
            )
        )
    elif command := find(word, index(commands)):
        given = command.argument(command_line(word, more))
        command.run(c, _number_alone(c, given) if command.usage.endswith(" [N]") else given)
    else:
        known = Series(tuple(one.word for one in commands), either=True)
        raise Unreadable(_('After "{name}" comes {known}.', name=name, known=known))


COMMANDS: tuple[HallCommand, ...] = (
    Command(
        "tournament create|join|leave|begin|play|standings|cancel [N]",
        _('Run a tournament, or play in one. "tournament" alone explains each word.'),
        partial(_run, "tournament", _TOURNAMENT),
        verbatim=True,
    ),
    Command("tournaments", _("List the tournaments and game nights."), tournaments),
    Command(
        "standings [N]",
        _("Show how your tournament stands."),
        lambda c, rest: _standings(c, _number_alone(c, rest)),
        gives_way=True,
    ),
    Command(
        "night create|join|begin|pause|resume|skip",
        _('Run a game night with a big screen, or join one by its code. "night" alone explains each word.'),
        partial(_run, "night", _NIGHT),
        verbatim=True,
    ),
)
