"""A challenge is a hunt for two, which the first death ends. An open arena is for all, and never ends."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamehall.games.challenge.arenas import HUNTS, OPEN, generate, open_arena
from gamehall.kit.arena import requests
from gamehall.kit.arena.combat import orders
from gamehall.kit.arena.combat.draft import FightDraft
from gamehall.kit.arena.combat.tick import advance, next_tick
from gamehall.kit.arena.commands import NOT_FIGHTING
from gamehall.kit.arena.ground import around
from gamehall.kit.arena.model import EARSHOT, SECOND, TICK, Fight, Fighter, Order, recruit
from gamehall.kit.arena.sight import Scene, scene
from gamehall.kit.arena.terrain import Peril
from gamehall.kit.arena.words.narration import obituary
from gamehall.kit.chance import Chance
from gamehall.kit.events import Announce, Cooldown, Event, Out, Record, Result, Vacate
from gamehall.kit.game import Clock, Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)

LOWEST_LEVEL = 25
MOST_FIGHTERS = 1000
CLOCKS = {"tick": TICK, "offer": 2 * 60.0, "cooldown": 20 * 60.0, "absence": 2 * 60.0, **requests.CLOCKS}
WOUNDED = "challenge-wounded"
"""The timer that runs while a slain player recovers."""
DRAINED = 0.25
"""The share of health, mana and stamina that the slain are left with."""

Arena = Literal[
    "any", "caverns", "crypt", "forge", "labyrinth", "sanctum", "cistern", "undercroft", "quarry", "ruins"
]
Ending = Literal["death", "forfeit", "time", "void"]

Action = Order | Literal["quit"]


class Rules(Struct, frozen=True, kw_only=True):
    arena: Arena = "any"
    """A kind of generated arena, or one of the open ones."""
    time: Annotated[int, Meta(ge=1, le=120)] = 15
    """The minutes that a hunt lasts."""
    recovery: Annotated[int, Meta(ge=1, le=60)] = 3
    """The minutes that the slain take to be whole again."""

    @property
    def open(self) -> bool:
        return self.arena in OPEN


class Kills(Struct, frozen=True):
    """A player's PK record."""

    wins: int = 0
    deaths: int = 0
    forfeits: int = 0


class Outcome(Struct, frozen=True):
    ending: Ending
    winner: int = 0


class State(Struct, frozen=True, kw_only=True):
    rules: Rules
    fight: Fight
    waiting: Fighter | None = None
    """The challenger, until the other is seated too."""
    records: dict[int, Kills] = {}
    """Of the people. Bots have none."""
    outcome: Outcome | None = None


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    scene: Scene
    fighting: bool
    seconds_left: int | None
    outcome: Outcome | None


class Began(Event, frozen=True):
    sound: ClassVar[str] = "turn"
    arena: str
    perils: tuple[Peril, ...]


class Ended(Event, frozen=True):
    outcome: Outcome


class Won(Ended, frozen=True):
    sound: ClassVar[str] = "win"


class Lost(Ended, frozen=True):
    sound: ClassVar[str] = "lose"


class Revived(Event, frozen=True):
    """Alive again, but drawn down."""


def as_hunt(rules: Rules) -> Rules:
    """A hunt must end, which an open arena never does."""
    return replace(rules, arena="any") if rules.open else rules


def vigour(rules: Rules, seconds_left: float) -> float:
    return 1 - (1 - DRAINED) * min(1, seconds_left / (60 * rules.recovery))


def start(rules: Rules, chance: Chance) -> State:
    if rules.open:
        return State(rules=rules, fight=Fight(open_arena(rules.arena)))
    kind = chance.random.choice(list(HUNTS)) if rules.arena == "any" else rules.arena
    return State(rules=rules, fight=Fight(generate(kind, chance.random)))


def join(state: State, seat: Seat[Kills], chance: Chance) -> Step[State]:
    ground, rules, first = state.fight.ground, state.rules, state.waiting
    if not rules.open and state.fight.fighters:
        raise Refusal(_("A challenge is between two, but you may watch."))
    strength = vigour(rules, seat.cooldowns.get(WOUNDED, 0))
    fighter = recruit(seat.number, seat.name, seat.level, "", bot=bool(seat.bot), vigour=strength)
    if not seat.bot:
        state = replace(state, records=state.records | {seat.number: seat.record or Kills()})
    if not rules.open and first is None:
        return replace(state, waiting=fighter), []
    draft = FightDraft(state.fight)
    if first is None:
        draft.tell([seat.number], Began(ground.name, ground.perils))
        draft.admit(replace(fighter, room=ground.find("entrance").id))
    else:
        pair = [first, fighter]
        if first.bot or fighter.bot:
            # Practice is on level terms, with both whole.
            level = fighter.level if first.bot else first.level
            pair = [recruit(one.seat, one.name, level, "", bot=one.bot) for one in pair]
        draft.out.append(Began(ground.name, ground.perils))
        draft.admit(
            *[replace(one, room=room) for one, room in zip(pair, _corners(state, chance), strict=True)]
        )
    return replace(state, fight=draft.fight, waiting=None), draft.out


def _corners(state: State, chance: Chance) -> tuple[str, str]:
    """Two harmless rooms, well out of earshot of each other."""
    ground = state.fight.ground
    rooms = [room.id for room in ground.rooms if not room.terrain.peril]
    pairs = [(one, other) for one in rooms for other in rooms if one != other]
    apart = [(one, other) for one, other in pairs if other not in around(ground, one, 2 * EARSHOT)]
    return chance.random.choice(apart or pairs)


def act(state: State, seat: Seat[Kills], action: Action, chance: Chance) -> Step[State]:
    if state.outcome or seat.number not in state.fight.fighters:
        raise Refusal(NOT_FIGHTING)
    if isinstance(action, Order):
        fight, out = orders.give(state.fight, seat.number, action)
        return replace(state, fight=fight), out
    return leave(state, seat, chance) if state.rules.open else _forfeit(state, seat.number)


def leave(state: State, seat: Seat[Kills], chance: Chance) -> Step[State]:
    number = seat.number
    out: Out = []
    if state.waiting:
        state = replace(state, waiting=None, outcome=Outcome("void"))
    elif state.rules.open and number in state.fight.fighters:
        draft = FightDraft(state.fight)
        if foe := draft[number].target:
            # Walking out of a fight must not be a way to cheat death.
            state = _book(state, draft, number, foe)
        draft.remove(number)
        records = {other: record for other, record in state.records.items() if other != number}
        state, out = replace(state, fight=draft.fight, records=records), draft.out
    elif not state.rules.open and not state.outcome:
        state, out = _forfeit(state, number)
    return state, [*out, Vacate(number)]


def clock(state: State) -> Clock | None:
    return next_tick(state.fight) if state.fight.fighters and not state.outcome else None


def expire(state: State, chance: Chance) -> Step[State]:
    draft = advance(state.fight, chance)
    state = replace(state, fight=draft.fight)
    for seat, killer in draft.slain:
        state = _book(
            state, draft, seat, killer if state.rules.open else _rival(state, seat), len(draft.slain)
        )
        fallen = draft[seat]
        room = draft.ground.find("entrance").id if state.rules.open else fallen.room
        risen = recruit(seat, fallen.name, fallen.level, room, bot=fallen.bot, vigour=DRAINED)
        risen = replace(risen, kills=fallen.kills, deaths=fallen.deaths, known=fallen.known)
        draft.tell([seat], Revived())
        if state.rules.open:
            draft.admit(risen)
        else:
            draft.fighters[seat] = risen
    if state.rules.open or not (draft.slain or seconds_left(state) == 0):
        return state, draft.out
    winner = _rival(state, draft.slain[0][0]) if len(draft.slain) == 1 else 0
    state, out = _end(state, Outcome("death" if draft.slain else "time", winner))
    return state, draft.out + out


def _rival(state: State, seat: int) -> int:
    return next(other for other in state.fight.fighters if other != seat)


def _book(state: State, draft: FightDraft, seat: int, killer: int, fallen: int = 1) -> State:
    """Enter a death. Where a bot had a part in it, it counts for no record."""
    records = dict(state.records)
    draft.out.append(Cooldown(seat, WOUNDED, 60 * state.rules.recovery))
    if seat not in records or (killer and killer not in records):
        return state
    records[seat] = replace(records[seat], deaths=records[seat].deaths + 1)
    draft.out.append(Record(seat, records[seat]))
    if killer and (state.rules.open or fallen == 1):
        records[killer] = replace(records[killer], wins=records[killer].wins + 1)
        draft.out.append(Record(killer, records[killer]))
    if state.rules.open:
        draft.out.append(
            Announce(obituary(draft[seat].name, draft[killer].name if killer else ""), aside=True)
        )
    return replace(state, records=records)


def _forfeit(state: State, seat: int) -> Step[State]:
    winner, records = _rival(state, seat), state.records
    out: Out = []
    if len(records) == 2:
        records = {
            seat: replace(records[seat], forfeits=records[seat].forfeits + 1),
            winner: replace(records[winner], wins=records[winner].wins + 1),
        }
        out += [Record(number, record) for number, record in records.items()]
    state, ending = _end(replace(state, records=records), Outcome("forfeit", winner))
    return state, out + ending


def _end(state: State, outcome: Outcome) -> Step[State]:
    fighters, winner = state.fight.fighters, outcome.winner
    one, other = sorted(fighters.values(), key=lambda fighter: fighter.seat != winner)
    out: Out = [Ended(outcome)]
    if winner:
        out = [Won(outcome, only=(winner,)), Lost(outcome, but=(winner,))]
    for seat in state.records:
        result: Literal["win", "loss", "draw"] = "win" if seat == winner else "loss" if winner else "draw"
        out.append(Result(seat, result, detail=f"{one.name} / {other.name}"))
    if len(state.records) == 2:
        if not winner:
            news = _("The challenge between {one} and {other} is a draw.", one=one.name, other=other.name)
        elif outcome.ending == "forfeit":
            news = _("{loser} has forfeited a challenge to {winner}.", loser=other.name, winner=one.name)
        else:
            news = _("{loser} has died in a challenge, and {winner} wins.", loser=other.name, winner=one.name)
        out.append(Announce(news, aside=True))
    return replace(state, outcome=outcome), out


def seconds_left(state: State) -> int | None:
    return None if state.rules.open else 60 * state.rules.time - state.fight.tick // SECOND


def view(state: State, seat: Seat[Kills] | None) -> View:
    seen = scene(state.fight, seat.number if seat else None)
    return View(
        rules=state.rules,
        scene=seen,
        fighting=seen.me is not None and state.outcome is None,
        seconds_left=seconds_left(state),
        outcome=state.outcome,
    )


def offers(view: View) -> list[Offer]:
    return [*orders.offers(view.scene), Offer("quit")] if view.fighting else []
