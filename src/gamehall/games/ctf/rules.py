"""Capture the flag once the gate is open: orders, ticks, deaths and leaving."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.ctf import announcer
from gamehall.games.ctf.arena import arena
from gamehall.games.ctf.endings import call_off, result, settle
from gamehall.games.ctf.enrolment import require_starter, withdraw
from gamehall.games.ctf.events import Outcome, Respawned, Said, Withdrew
from gamehall.games.ctf.flags import (
    DROP,
    GET,
    TEAMS,
    Field,
    Flag,
    FlagNews,
    Team,
    chamber,
    rival,
    score,
    within_reach,
)
from gamehall.games.ctf.state import BANNED, Rules, State, View, seconds_left, team_of, view
from gamehall.kit.arena.combat import orders
from gamehall.kit.arena.combat.draft import FightDraft
from gamehall.kit.arena.combat.tick import advance, next_tick
from gamehall.kit.arena.commands import NOT_FIGHTING
from gamehall.kit.arena.events import Slain
from gamehall.kit.arena.model import SECOND, Fight, Order, recruit
from gamehall.kit.arena.words.narration import obituary
from gamehall.kit.chance import Chance
from gamehall.kit.events import Vacate
from gamehall.kit.game import Clock, Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal, Text

_ = Messages(__package__)


class Talk(Struct, frozen=True):
    words: str
    deaf: tuple[int, ...] = ()
    """The seats that ignore the speaker."""


Action = Order | Talk | Literal["open", "cancel", "quit"]


def start(rules: Rules, chance: Chance) -> State:
    flags = {team: Flag(team, chamber(arena(), team)) for team in TEAMS}
    return State(rules=rules, fight=Fight(arena(), banned=BANNED), flags=flags)


def act(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    number = seat.number
    match action:
        case "open":
            return replace(state, answerable=number), []
        case "quit":
            return leave(state, seat, chance)
        case "cancel":
            require_starter(view(state, seat))
            return call_off(state, "cancelled")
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
        return withdraw(state, number)
    if state.members[number].gone:
        return state, []
    field = Field(FightDraft(state.fight), state.flags)
    field.draft.out.append(Withdrew(number))
    field.let_fall(number)
    field.draft.remove(number)
    state, out = _take_up(state, field)
    state = replace(state, members=state.members | {number: replace(state.members[number], gone=True)})
    if not fee:
        out += [result(state, number, "loss"), Vacate(number)]
    if all(team_of(other) != team_of(number) for other in state.fight.fighters):
        state, ending = settle(state, Outcome("deserted", rival(team_of(number))))
        out += ending
    return state, out


def presence(state: State, seat: Seat, present: bool) -> Step[State]:
    if present or state.outcome or seat.number not in state.fight.fighters:
        return state, []
    field = Field(FightDraft(state.fight), state.flags)
    field.draft.change(seat.number, orders=(), goal="")
    field.let_fall(seat.number)
    return _take_up(state, field)


def clock(state: State) -> Clock | None:
    if state.outcome:
        return None
    return next_tick(state.fight) if state.begun else Clock("enrolment", 0)


def expire(state: State, chance: Chance) -> Step[State]:
    if not state.begun:
        return call_off(state, "lapsed")
    rules, draft = state.rules, advance(state.fight, chance)
    field = Field(draft, state.flags)
    field.play(rules.flag_lies * SECOND)
    for seat, _killer in draft.slain:
        field.let_fall(seat)
        fallen = draft[seat]
        whole = recruit(
            seat, fallen.name, fallen.level, draft.ground.find("stable").id, team=fallen.team, bot=fallen.bot
        )
        draft.tell([seat], Respawned(rules.held))
        held = draft.tick + rules.held * SECOND
        draft.admit(
            replace(whole, kills=fallen.kills, deaths=fallen.deaths, guarding=fallen.guarding, held=held)
        )
    state, out = _take_up(state, field)
    red, blue = score(state.flags)
    if max(red, blue) < rules.captures and seconds_left(state):
        return state, out
    winner: Team | Literal[""] = "red" if red > blue else "blue" if blue > red else ""
    state, ending = settle(state, Outcome("captures" if max(red, blue) >= rules.captures else "time", winner))
    return state, out + ending


def _take_up(state: State, field: Field) -> Step[State]:
    """Adopt what a step made of the field, and have the announcer pass on its news."""
    members, out = state.members, list(field.draft.out)
    for event in field.draft.out:
        if isinstance(event, FlagNews):
            out.append(
                announcer.announce(announcer.flag_news(event, members[event.seat].name if event.seat else ""))
            )
        elif isinstance(event, Slain):
            out.append(
                announcer.announce(
                    obituary(members[event.seat].name, members[event.killer].name if event.killer else "")
                )
            )
    return replace(state, fight=field.draft.fight, flags=field.flags), out


def offers(view: View) -> list[Offer]:
    if view.enrolling and view.seat:
        return [Offer("quit"), *[Offer("cancel")] * view.is_starter]
    if not view.fighting:
        return []
    flags = [Offer(order.line) for order in (GET, DROP) if can(order, view)]
    return [*flags, *orders.offers(view.scene), Offer("quit")]
