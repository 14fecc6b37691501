"""Joining a game and withdrawing from it, until the gate opens."""

from msgspec.structs import replace

from gamehall.games.ctf import announcer
from gamehall.games.ctf.endings import call_off
from gamehall.games.ctf.events import Began, Enrolled, Withdrew
from gamehall.games.ctf.flags import chamber
from gamehall.games.ctf.state import LET_DOWN, Member, Rules, State, View, seats_of, team_of, view
from gamehall.kit.arena.combat.draft import FightDraft
from gamehall.kit.arena.model import recruit
from gamehall.kit.chance import Chance
from gamehall.kit.events import Cooldown, Out, Refund, Stake, Vacate
from gamehall.kit.game import Seat, Step
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)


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
    draft = FightDraft(state.fight)
    draft.out += [
        *out,
        Began(rules.captures),
        announcer.announce(_("A game has begun, {n} against {n}.", n=rules.players)),
    ]
    draft.admit(
        *[
            recruit(
                at, one.name, one.level, chamber(draft.ground, team_of(at)), team=team_of(at), bot=one.bot
            )
            for at, one in sorted(members.items())
        ]
    )
    return replace(state, fight=draft.fight, begun=True), draft.out


def withdraw(state: State, number: int) -> Step[State]:
    if len(state.members) == 1:
        state, out = call_off(state, "cancelled")
        return state, [*out, Vacate(number)]
    fee, members = state.rules.fee, {at: one for at, one in state.members.items() if at != number}
    out = [Withdrew(number, fee), *[Refund(number, fee)] * bool(fee)]
    if number == state.answerable:
        # Otherwise a starter could dodge the wait by leaving just before their game lapses.
        out.append(Cooldown(number, LET_DOWN, state.rules.let_down))
        state = replace(state, answerable=0)
    return replace(state, members=members), [*out, Vacate(number)]


def team_is_full(team: str) -> Refusal:
    return Refusal(_("Team {team} is full.", team=announcer.TEAM_NAMES[team]))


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
