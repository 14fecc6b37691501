"""What organisers and entrants do: create, join, leave, begin, rule and cancel."""

import hmac
import secrets

from msgspec.structs import replace

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.input import digest, name_key
from gamehall.hall.storage.tournaments import Entrant, Ruling, Tournament
from gamehall.hall.tournaments import nights
from gamehall.hall.tournaments.play import records, results, rounds, tables
from gamehall.hall.tournaments.rules import formats, options, prizes, standings, words
from gamehall.hall.tournaments.rules.formats import WIN
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import Gold

_ = Messages(__package__)

FEWEST = 2
MOST_EXTENSIONS = 20


def check_organiser(c: Change) -> None:
    if c.me.guest:
        raise Refusal(_('Only a registered player can run a tournament; "register" first.'))
    most = c.settings.limits.tournaments
    if sum(t.organiser == c.actor and not t.night for t in records.going(c)) >= most:
        raise Refusal(_("The limit is {n} tournaments run by one player at a time.", n=most))


def create(c: Change, t: Tournament) -> None:
    # Each is announced and is kept for good, so opening and cancelling must have an end too.
    most = c.settings.limits.tournaments_a_day
    too_many = _("The limit is {n} tournaments opened by one player in a day.", n=most)
    people.count_daily(c, "tournaments opened", most, too_many)
    if t.format == "duplicate" and not formats.duplicate(formats.game_of(t)).won:
        t = replace(t, secret=secrets.token_hex())
    c.put(t)
    if t.format == "night":
        nights.invite_room(c, t, c.me)
    elif not t.password:
        news = _(
            '{name} opens {title}; "tournament join {number}" enters it.',
            name=c.me.name,
            title=words.title(t),
            number=t.id,
        )
        people.proclaim(c, news, but=[c.actor])


def join(c: Change, t: Tournament, password: str) -> None:
    me = c.me
    if (side := t.side_of(me.id)) is not None:
        if t.entrants[side].withdrawn:
            raise Refusal(
                _("You have withdrawn from {title}, and cannot come back.", title=words.numbered(t))
            )
        c.reply(_("You have entered {title} already.", title=words.numbered(t)))
        return
    if t.format == "contest" or not formats.takes_entries(t):
        raise Refusal(_("{title} takes no more entries.", title=words.numbered(t)))
    if any(ruled.what == "removed" and ruled.amount == me.id for ruled in t.rulings):
        raise Refusal(_("The organiser has removed you from it."))
    if len(t.entrants) >= c.settings.limits.entrants:
        raise Refusal(_("The limit is {n} entrants.", n=c.settings.limits.entrants))
    if t.password and me.id != t.organiser:
        _check_password(c, t, password)
    t = prizes.collect(c, t, me)
    c.put(replace(t, entrants=(*t.entrants, Entrant(me.id, me.name, paid=t.fee))))
    c.reply(_("You have entered {title}.", title=words.numbered(t)))
    c.reply(*[_("You pay the fee of {gold} gold.", gold=Gold(t.fee))] * bool(t.fee))
    c.reply(_("You play from the next round on.") if t.state == "running" else words.stage(c, t))
    if t.organiser != me.id:
        news = _("{name} has entered {title}.", name=me.name, title=words.numbered(t))
        c.outbox.tell(people.heeding(c, [t.organiser]), "hall", [news])


def _check_password(c: Change, t: Tournament, password: str) -> None:
    if not password:
        raise Refusal(_('It has a password: "tournament join {number} PASSWORD".', number=t.id))
    right = hmac.compare_digest(digest(password), t.password)
    if not c.context.guard.check_guess(c.session, f" tournament {t.id}", c.now, right):
        raise Refusal(_("That is not the password."))


def own_side(c: Change, t: Tournament) -> int:
    side = t.side_of(c.actor)
    if side is None or t.entrants[side].withdrawn:
        raise Refusal(_("You are not in {title}.", title=words.numbered(t)))
    return side


def withdraw(c: Change, t: Tournament, side: int) -> None:
    """Before it begins, the entry is undone and the fee returned. Afterwards the fee stays in the pot."""
    if t.state == "open":
        t = prizes.refund(c, t, side)
        c.put(replace(t, entrants=t.entrants[:side] + t.entrants[side + 1 :]))
        return
    results.withdraw(c, t.id, side)
    if round := nights.current(c, t):
        gone = t.entrants[side]
        for there, entrant in enumerate(round.entrants):
            if (entrant.player, entrant.name) == (gone.player, gone.name):
                results.withdraw(c, round.id, there)


def begin(c: Change, t: Tournament) -> None:
    if t.state != "open":
        raise Refusal(_("{title} has begun already.", title=words.numbered(t)))
    if len(t.entrants) < FEWEST:
        raise Refusal(
            _("It needs at least {fewest} entrants, and has {n}.", fewest=FEWEST, n=len(t.entrants))
        )
    (nights.next_round if t.format == "night" else rounds.begin)(c, t.id)


def side_named(c: Change, t: Tournament, name: str) -> int:
    for side in rounds.active(t):
        if name_key(standings.name_of(c, t, side)) == name_key(name):
            return side
    raise Refusal(_('Nobody called "{name}" is in {title}.', name=name[:20], title=words.numbered(t)))


def remove(c: Change, t: Tournament, side: int) -> None:
    """The fee is returned, so that an organiser gains nothing by it."""
    ruled = Ruling(
        c.now, c.me.name, "removed", amount=t.entrants[side].player, name=standings.name_of(c, t, side)
    )
    c.put(t := prizes.refund(c, _rule(c, t, ruled), side))
    withdraw(c, t, side)


def extend(c: Change, t: Tournament, seconds: float) -> None:
    timed = nights.round_of(c, t)
    if t.state != "running":
        raise Refusal(_("It has no deadline until it has begun."))
    if timed.deadline + seconds > c.now + options.LONGEST:
        raise Refusal(options.TOO_LONG)
    if sum(ruled.what == "extended" for ruled in t.rulings) >= MOST_EXTENSIONS:
        raise Refusal(_("The limit is {n} extensions.", n=MOST_EXTENSIONS))
    records.amend(c, timed.id, deadline=timed.deadline + seconds)
    _rule(c, t, Ruling(c.now, c.me.name, "extended", amount=round(seconds)))


def enter_result(c: Change, t: Tournament, one: int, other: int, points: int) -> None:
    """`points` are those of `one`."""
    if t.side_of(c.actor) in (one, other):
        raise Refusal(_("You cannot enter the result of a match that you are in."))
    for index, fixture in enumerate(t.fixtures):
        if formats.paired(t) and not fixture.ended and sorted(fixture.sides) == sorted((one, other)):
            won = tuple(points if side == one else WIN - points for side in fixture.sides)
            records.amend_fixture(c, t.id, index, points=won, present=fixture.sides, ended="entered")
            tables.close(c, fixture.table)
            _rule(c, t, Ruling(c.now, c.me.name, "entered", (one, other), points))
            return
    raise Refusal(_("Those two have no match that waits for a result."))


def _rule(c: Change, t: Tournament, ruled: Ruling) -> Tournament:
    t = records.amend(c, t.id, rulings=(*t.rulings, ruled))
    c.outbox.tell(
        {c.actor, *records.audience(t)},
        "hall",
        [_("{title}: {ruling}", title=words.numbered(t), ruling=words.ruling(c, t, ruled))],
    )
    return t
