"""Capture the flag, from enrolment to the sharing of the pot. Odd seats are red, and even seats blue."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamehall.games.ctf import announcer
from gamehall.games.ctf.arena import arena
from gamehall.games.ctf.events import (
    Began,
    Ended,
    Ending,
    Enrolled,
    Lost,
    Outcome,
    Refunded,
    Respawned,
    Said,
    Withdrew,
    Won,
)
from gamehall.games.ctf.flags import (
    DROP,
    GET,
    TEAMS,
    Field,
    Flag,
    FlagNews,
    Flags,
    Team,
    chamber,
    rival,
    score,
    within_reach,
)
from gamehall.kit.arena import orders, requests
from gamehall.kit.arena.commands import NOT_FIGHTING
from gamehall.kit.arena.events import Slain
from gamehall.kit.arena.melee import Melee
from gamehall.kit.arena.model import SECOND, TICK, Fight, Order, recruit
from gamehall.kit.arena.requests import TOP_LEVEL
from gamehall.kit.arena.sight import Scene, scene
from gamehall.kit.arena.tick import advance
from gamehall.kit.arena.words import obituary
from gamehall.kit.chance import Chance
from gamehall.kit.events import Announce, Cooldown, Out, Pay, Refund, Result, Stake, Vacate
from gamehall.kit.game import Clock, Offer, Seat, Step
from gamehall.kit.money import GOLD
from gamehall.kit.text import Line, Messages, Refusal, Text

_ = Messages(__package__)

LOWEST_LEVEL = 30
LOWEST_NAMED_LEVEL = 61
"""A range of levels that is spelled out begins no lower."""
LARGEST_TEAM = 9
BANNED = ("ward", "blink", "rest")
CLOCKS = {"tick": TICK, "enrolment": 5 * 60.0, "absence": 2 * 60.0, **requests.CLOCKS}
LET_DOWN = "ctf-let-down"
"""The timer that keeps someone whose open game came to nothing from starting another."""

Level = Annotated[int, Meta(ge=LOWEST_LEVEL, le=TOP_LEVEL)]

RANGES = {"time": (20, 60), "captures": (1, 12), "players": (2, LARGEST_TEAM), "cost": (0, 5_000_000)}
"""Of the options that a starter chooses."""


def _within(option: str) -> Meta:
    low, high = RANGES[option]
    return Meta(ge=low, le=high)


class Rules(Struct, frozen=True, kw_only=True):
    time: Annotated[int, _within("time")] = 20
    """In minutes."""
    captures: Annotated[int, _within("captures")] = 3
    players: Annotated[int, _within("players")] = 2
    cost: Annotated[int, _within("cost")] = 0
    """In whole gold."""
    low: Level = LOWEST_LEVEL
    high: Level = TOP_LEVEL

    # The hall's settings, in seconds. No starter chooses them.
    held: Annotated[int, Meta(ge=1, le=600)] = 10
    flag_lies: Annotated[int, Meta(ge=1, le=3600)] = 60
    let_down: Annotated[int, Meta(ge=0)] = 600

    @property
    def fee(self) -> int:
        return self.cost * GOLD


class Member(Struct, frozen=True):
    name: str
    level: int
    bot: bool = False
    gone: bool = False
    """They have quit, and their fee waits in the pot."""


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    fight: Fight
    flags: Flags
    members: dict[int, Member] = {}
    """In order of enrolment. The first is the starter."""
    answerable: int = 0
    """Of an open game, the seat that is barred for a while if it comes to nothing."""
    begun: bool = False
    outcome: Outcome | None = None


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    seat: int | None
    scene: Scene
    fighting: bool
    enrolling: bool
    members: dict[int, Member]
    flags: Flags
    score: tuple[int, int]
    seconds_left: int
    outcome: Outcome | None

    @property
    def is_starter(self) -> bool:
        return self.seat is not None and self.seat == next(iter(self.members), None)

    @property
    def pot(self) -> int:
        return self.rules.fee * len(self.members)


class Talk(Struct, frozen=True):
    words: str
    deaf: tuple[int, ...] = ()
    """The seats that ignore the speaker."""


Action = Order | Talk | Literal["open", "cancel", "quit"]


def team_of(seat: int) -> Team:
    return "red" if seat % 2 else "blue"


def seats_of(rules: Rules, team: str) -> range:
    return range(1 if team == "red" else 2, 2 * rules.players + 1, 2)


def team_is_full(team: str) -> Refusal:
    return Refusal(_("Team {team} is full.", team=announcer.TEAM_NAMES[team]))


def start(rules: Rules, chance: Chance) -> State:
    flags = {team: Flag(team, chamber(arena(), team)) for team in TEAMS}
    return State(rules=rules, fight=Fight(arena(), banned=BANNED), flags=flags)


def join(state: State, seat: Seat, chance: Chance) -> Step[State]:
    rules, number = state.rules, seat.number
    require_enrolment(view(state, None))
    if number not in seats_of(rules, team_of(number)):
        raise team_is_full(team_of(number))
    if not seat.bot:
        require_level(rules, seat.level)
    # A bot takes the starter's level, so that it is a fair match whoever they are.
    level = next((member.level for member in state.members.values() if seat.bot), seat.level)
    members = state.members | {number: Member(seat.name, level, bool(seat.bot))}
    state = replace(state, members=members, answerable=0 if seat.bot else state.answerable)
    missing = 2 * rules.players - len(members)
    out: Out = [Stake(number, rules.fee, "purse then bank")] if rules.fee else []
    out += [] if seat.bot else [Enrolled(number, rules.fee, missing)]
    if missing:
        return state, out
    melee = Melee(state.fight)
    melee.out += [
        *out,
        Began(rules.captures),
        _announce(_("A game has begun, {n} against {n}.", n=rules.players)),
    ]
    melee.admit(
        *[
            recruit(
                at, one.name, one.level, chamber(melee.ground, team_of(at)), team=team_of(at), bot=one.bot
            )
            for at, one in sorted(members.items())
        ]
    )
    return replace(state, fight=melee.fight, begun=True), melee.out


def _announce(news: Line) -> Announce:
    return Announce(announcer.broadcast(news), aside=True)


def act(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    number = seat.number
    match action:
        case "open":
            return replace(state, answerable=number), []
        case "quit":
            return leave(state, seat, chance)
        case "cancel":
            require_starter(view(state, seat))
            return _call_off(state, "cancelled")
    if state.outcome or number not in state.fight.fighters:
        raise Refusal(NOT_FIGHTING)
    if isinstance(action, Talk):
        team = tuple(other for other in state.fight.fighters if team_of(other) == team_of(number))
        return state, [Said(number, action.words, only=team, but=action.deaf)]
    me = state.fight.fighters[number]
    if (
        action in (GET, DROP)
        and not orders.under_way(me)
        and not me.orders
        and not can(action, view(state, seat))
    ):
        raise Refusal(no_flag(action.verb))
    fight, out = orders.give(state.fight, number, action)
    return replace(state, fight=fight), out


def require_level(rules: Rules, level: int) -> None:
    if not rules.low <= level <= rules.high:
        raise Refusal(
            _(
                "That game is for levels {low} to {high}, and you are level {level}.",
                low=rules.low,
                high=rules.high,
                level=level,
            )
        )


def require_enrolment(view: View) -> None:
    if not view.enrolling:
        raise Refusal(_("It is too late for that: enrolment is closed."))


def require_starter(view: View) -> None:
    require_enrolment(view)
    if not view.is_starter:
        raise Refusal(_("Only the one who started the game can do that."))


def no_flag(verb: str) -> Text:
    return _("There is no flag here for you to take.") if verb == "get" else _("You carry no flag.")


def can(order: Order, view: View) -> bool:
    me = view.scene.fighter
    ready = bool(within_reach(view.flags, me) if order == GET else me.carrying)
    return ready and not orders.objection(view.scene, order)


def leave(state: State, seat: Seat, chance: Chance) -> Step[State]:
    number, fee = seat.number, state.rules.fee
    if state.outcome:
        return state, [Vacate(number)]
    if not state.begun:
        return _withdraw(state, number)
    field = Field(Melee(state.fight), state.flags)
    field.melee.out.append(Withdrew(number))
    field.let_fall(number)
    field.melee.remove(number)
    state, out = _take_up(state, field)
    state = replace(state, members=state.members | {number: replace(state.members[number], gone=True)})
    if not fee:
        out += [_result(state, number, "loss"), Vacate(number)]
    if all(team_of(other) != team_of(number) for other in state.fight.fighters):
        state, ending = _settle(state, Outcome("deserted", rival(team_of(number))))
        out += ending
    return state, out


def _withdraw(state: State, number: int) -> Step[State]:
    if len(state.members) == 1:
        state, out = _call_off(state, "cancelled")
        return state, [*out, Vacate(number)]
    fee, members = state.rules.fee, {at: one for at, one in state.members.items() if at != number}
    out = [Withdrew(number, fee), *[Refund(number, fee)] * bool(fee)]
    if number == state.answerable:
        # Otherwise a starter could dodge the wait by leaving just before their game lapses.
        out.append(Cooldown(number, LET_DOWN, state.rules.let_down))
        state = replace(state, answerable=0)
    return replace(state, members=members), [*out, Vacate(number)]


def _call_off(state: State, ending: Ending) -> Step[State]:
    outcome = Outcome(ending)
    out = [*_proclaim(state, outcome), *_refunds(state)]
    if state.answerable:
        out.append(Cooldown(state.answerable, LET_DOWN, state.rules.let_down))
    return replace(state, outcome=outcome), out


def _proclaim(state: State, outcome: Outcome) -> Out:
    standing = score(state.flags)
    return [Ended(outcome, standing), _announce(announcer.verdict(outcome.ending, outcome.winner, standing))]


def _refunds(state: State) -> Out:
    fee = state.rules.fee
    return (
        [Refunded(fee, only=tuple(state.members)), *[Refund(seat, fee) for seat in state.members]]
        if fee
        else []
    )


def presence(state: State, seat: Seat, present: bool) -> Step[State]:
    if present or state.outcome or seat.number not in state.fight.fighters:
        return state, []
    field = Field(Melee(state.fight), state.flags)
    field.melee.change(seat.number, orders=(), goal="")
    field.let_fall(seat.number)
    return _take_up(state, field)


def clock(state: State) -> Clock | None:
    if state.outcome:
        return None
    return Clock("tick", state.fight.tick) if state.begun else Clock("enrolment", 0)


def expire(state: State, chance: Chance) -> Step[State]:
    if not state.begun:
        return _call_off(state, "lapsed")
    rules, melee = state.rules, advance(state.fight, chance)
    field = Field(melee, state.flags)
    field.play(rules.flag_lies * SECOND)
    for seat, _killer in melee.slain:
        field.let_fall(seat)
        fallen = melee[seat]
        whole = recruit(
            seat, fallen.name, fallen.level, melee.ground.find("stable").id, team=fallen.team, bot=fallen.bot
        )
        melee.tell([seat], Respawned(rules.held))
        held = melee.tick + rules.held * SECOND
        melee.admit(
            replace(whole, kills=fallen.kills, deaths=fallen.deaths, guarding=fallen.guarding, held=held)
        )
    state, out = _take_up(state, field)
    red, blue = score(state.flags)
    if max(red, blue) < rules.captures and seconds_left(state):
        return state, out
    winner: Team | Literal[""] = "red" if red > blue else "blue" if blue > red else ""
    state, ending = _settle(
        state, Outcome("captures" if max(red, blue) >= rules.captures else "time", winner)
    )
    return state, out + ending


def _take_up(state: State, field: Field) -> Step[State]:
    """Adopt what a step made of the field, and have the announcer pass on its news."""
    members, out = state.members, list(field.melee.out)
    for event in field.melee.out:
        if isinstance(event, FlagNews):
            out.append(_announce(announcer.flag_news(event, members[event.seat].name if event.seat else "")))
        elif isinstance(event, Slain):
            out.append(
                _announce(
                    obituary(members[event.seat].name, members[event.killer].name if event.killer else "")
                )
            )
    return replace(state, fight=field.melee.fight, flags=field.flags), out


def shares(pot: int, winners: list[int]) -> dict[int, int]:
    """Equal to the hundredth. Hundredths that are left over go to those who enrolled first."""
    each, over = divmod(pot, len(winners))
    return {seat: each + (place < over) for place, seat in enumerate(winners)}


def _settle(state: State, outcome: Outcome) -> Step[State]:
    fee, out = state.rules.fee, _proclaim(state, outcome)
    seated = {seat: member for seat, member in state.members.items() if fee or not member.gone}
    if outcome.winner:
        winners = [seat for seat, one in seated.items() if team_of(seat) == outcome.winner and not one.gone]
        paid = shares(fee * len(seated), winners)
        for seat in seated:
            share = paid.get(seat, 0)
            out += [Pay(seat, fee, share)] * bool(fee)
            out.append(Won(share, only=(seat,)) if seat in paid else Lost(only=(seat,)))
            out.append(_result(state, seat, "win" if seat in paid else "loss", share))
    else:
        out += [*_refunds(state), *[_result(state, seat, "draw", fee) for seat in seated]]
    return replace(state, outcome=outcome), [
        *out,
        *[Vacate(seat) for seat, one in seated.items() if one.gone],
    ]


def _result(state: State, seat: int, outcome: Literal["win", "loss", "draw"], paid: int = 0) -> Result:
    red, blue = score(state.flags)
    detail = f"{red}:{blue}" if team_of(seat) == "red" else f"{blue}:{red}"
    return Result(seat, outcome, state.rules.fee, paid, detail)


def seconds_left(state: State) -> int:
    return 60 * state.rules.time - state.fight.tick // SECOND


def view(state: State, seat: Seat | None) -> View:
    number = seat.number if seat else None
    seen = scene(state.fight, number)
    return View(
        rules=state.rules,
        seat=number,
        scene=seen,
        fighting=seen.me is not None and state.outcome is None,
        enrolling=not (state.begun or state.outcome),
        members=state.members,
        flags=state.flags,
        score=score(state.flags),
        seconds_left=seconds_left(state),
        outcome=state.outcome,
    )


def offers(view: View) -> list[Offer]:
    if view.enrolling and view.seat:
        return [Offer("quit"), *[Offer("cancel")] * view.is_starter]
    if not view.fighting:
        return []
    flags = [Offer(order.line) for order in (GET, DROP) if can(order, view)]
    return [*flags, *orders.offers(view.scene), Offer("quit")]
