"""Fnargh: thirteen rounds of five dice, alone or in a contest where each entrant fills their own card."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.games.fnargh.card import CATEGORIES, DICE, Dice, bonus_fnargh, points, upper_bonus
from gamehall.kit.chance import Chance
from gamehall.kit.events import Announce, Event, Out, Placing, Result, Score, Vacate
from gamehall.kit.game import Clock, Offer, Seat, Step
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

SEATS = 12
REROLLS = 2
POSITIONS = tuple(range(1, DICE + 1))
CLOCKS = {"idle": 600.0}

Forfeit = Literal["restart", "idle", "left"]


class Rules(Struct, frozen=True):
    """Fnargh has no options."""


class Reroll(Struct, frozen=True):
    positions: tuple[int, ...]


class Hold(Struct, frozen=True):
    """Marks dice to keep, or unmarks them. It binds nobody: a reroll may still name any dice."""

    positions: tuple[int, ...]


class Fill(Struct, frozen=True):
    category: str


Action = Literal["roll", "restart", "contest"] | Reroll | Hold | Fill


class Card(Struct, frozen=True, omit_defaults=True):
    seat: int | None
    """None once its player has left a contest."""
    name: str
    boxes: dict[str, int] = {}
    bonus_fnargh: int = 0
    dice: Dice = ()
    throws: tuple[int, ...] = (0,) * DICE
    """How often each die has been thrown in this round."""
    held: tuple[int, ...] = ()
    rerolls_left: int = 0
    moved_at: float = 0.0
    player: int = 0

    @property
    def score(self) -> int:
        return sum(self.boxes.values()) + upper_bonus(self.boxes) + self.bonus_fnargh

    @property
    def full(self) -> bool:
        return len(self.boxes) == len(CATEGORIES)

    @property
    def in_play(self) -> bool:
        return self.seat is not None and not self.full

    @property
    def forfeited(self) -> bool:
        return self.seat is None and not self.full


class State(Struct, frozen=True):
    cards: tuple[Card, ...] = ()
    contest: bool = False
    moves: int = 0


class Standing(Struct, frozen=True):
    seat: int | None
    name: str
    score: int
    filled: int
    forfeited: bool
    winner: bool


class View(Struct, frozen=True):
    """The viewer's own card. A watcher looks over the shoulder of the first player who is still rolling."""

    seat: int | None
    owner: int | None
    dice: Dice
    throws: tuple[int, ...]
    held: tuple[int, ...]
    rerolls_left: int
    boxes: dict[str, int]
    upper_bonus: int
    bonus_fnargh: int
    score: int
    full: bool
    standings: tuple[Standing, ...]
    """The best first; empty outside a contest."""

    @property
    def empty(self) -> list[str]:
        return [category for category in CATEGORIES if category not in self.boxes]

    @property
    def round(self) -> int:
        return min(len(self.boxes) + 1, len(CATEGORIES))


class Entered(Event, frozen=True):
    seat: int


class Rolled(Event, frozen=True):
    sound = "dice"
    seat: int
    dice: Dice
    rerolls_left: int


class Held(Event, frozen=True):
    sound = "chip"
    seat: int
    positions: tuple[int, ...]


class Placed(Event, frozen=True):
    sound = "move"
    seat: int
    category: str
    points: int
    upper_bonus: int
    bonus_fnargh: int
    score: int


class Finished(Event, frozen=True):
    sound = "win"
    seat: int
    score: int


class Restarted(Event, frozen=True):
    seat: int


class Forfeited(Event, frozen=True):
    seat: int
    name: str
    why: Forfeit


class Decided(Event, frozen=True):
    standings: tuple[Standing, ...]


def start(rules: Rules, chance: Chance) -> State:
    return State()


def join(state: State, seat: Seat, chance: Chance) -> Step[State]:
    if state.contest and over(state):
        raise Refusal(_("That contest is over."))
    if any(card.player == seat.player != 0 or card.name == seat.name for card in state.cards):
        raise Refusal(_("You have had your card in this contest."))
    cards = (*state.cards, Card(seat.number, seat.name, moved_at=seat.now, player=seat.player))
    contest = state.contest or len(cards) > 1
    return replace(state, cards=cards, contest=contest), [Entered(seat.number)] if contest else []


def leave(state: State, seat: Seat, chance: Chance) -> Step[State]:
    card = _card(state, seat.number)
    if state.contest:
        return _withdraw(state, card, "left")
    return replace(state, cards=()), [*_abandon(card, seat.number), Vacate(seat.number)]


def act(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    card, number = _card(state, seat.number), seat.number
    if action == "contest":
        return replace(state, contest=True), [Entered(number)]
    if action == "restart":
        if state.contest:
            return _withdraw(state, card, "restart")
        fresh = State((Card(number, seat.name),), moves=state.moves + 1)
        return fresh, [*_abandon(card, number), Restarted(number)]
    if card.full:
        raise Refusal(_('Your card is full; "restart" begins a new game.'))
    if action == "roll" and card.dice:
        raise Refusal(_("You have rolled already: reroll some dice, or place them in a category."))
    if action != "roll" and not card.dice:
        raise Refusal(_("Roll the dice first."))

    # Rivals roll at their own pace, and need not hear every throw.
    rivals = tuple(other.seat for other in state.cards if other.seat and other is not card)
    out: Out
    match action:
        case Fill(category):
            played, out = _place(card, number, category)
        case Hold() | Reroll() if not card.rerolls_left:
            raise Refusal(_("You have used both rerolls; place the dice in a category."))
        case Hold(positions):
            played = replace(card, held=tuple(sorted(set(card.held) ^ set(positions))))
            return _put(state, card, played), [Held(number, played.held, but=rivals)]
        case _:
            played = _roll(card, action.positions if isinstance(action, Reroll) else POSITIONS, chance)
            out = [Rolled(number, played.dice, played.rerolls_left, but=rivals)]
    state = replace(_put(state, card, replace(played, moved_at=seat.now)), moves=state.moves + 1)
    return state, out + _verdict(state)


def _roll(card: Card, positions: tuple[int, ...], chance: Chance) -> Card:
    throw = len(card.boxes), card.rerolls_left if card.dice else REROLLS + 1
    return replace(
        card,
        dice=tuple([chance.die(*throw, at) if at in positions else card.dice[at - 1] for at in POSITIONS]),
        throws=tuple([card.throws[at - 1] + (at in positions) for at in POSITIONS]),
        held=tuple([at for at in POSITIONS if at not in positions]),
        rerolls_left=card.rerolls_left - 1 if card.dice else REROLLS,
    )


def _place(card: Card, seat: int, category: str) -> tuple[Card, Out]:
    if category in card.boxes:
        raise Refusal(
            _("You have filled {category} already, with {n}.", category=category, n=card.boxes[category])
        )
    scored, extra = points(category, card.dice), bonus_fnargh(card.boxes, card.dice)
    after = Card(
        seat, card.name, card.boxes | {category: scored}, card.bonus_fnargh + extra, player=card.player
    )
    score, earned = after.score, upper_bonus(after.boxes) - upper_bonus(card.boxes)
    out: Out = [Placed(seat, category, scored, earned, extra, score)]
    if after.full:
        out += [
            Finished(seat, score),
            Result(seat, "done", detail=str(score), scores=(Score("fnargh", score),)),
        ]
    return after, out


def _abandon(card: Card, seat: int) -> Out:
    return (
        [Result(seat, "void", detail=str(card.score))] if card.in_play and (card.boxes or card.dice) else []
    )


def _withdraw(state: State, card: Card, why: Forfeit) -> Step[State]:
    """A full card keeps its place in the standings; any other is forfeited."""
    assert card.seat
    state = _put(state, card, replace(card, seat=None))
    if card.full:
        return state, [Vacate(card.seat)]
    lost = Result(card.seat, "loss", detail=str(card.score))
    return state, [Forfeited(card.seat, card.name, why), lost, *_verdict(state), Vacate(card.seat)]


def _verdict(state: State) -> Out:
    if not (state.contest and over(state)):
        return []
    table = standings(state)
    winners = [entry for entry in table if entry.winner]
    if len(table) < 2 or not winners:
        return [Decided(table)]
    news = _.plural(
        "{names} wins a Fnargh contest with {score}.",
        "{names} share a Fnargh contest with {score}.",
        n=len(winners),
        names=Series(tuple(entry.name for entry in winners)),
        score=winners[0].score,
    )
    finishers = [card for card in state.cards if card.full and card.player]
    placings = [Placing(card.player, card.score == winners[0].score) for card in finishers]
    return [Decided(table), *placings, Announce(news)]


def _card(state: State, seat: int) -> Card:
    return next(card for card in state.cards if card.seat == seat)


def _put(state: State, old: Card, new: Card) -> State:
    return replace(state, cards=tuple([new if card is old else card for card in state.cards]))


def over(state: State) -> bool:
    return bool(state.cards) and not any(card.in_play for card in state.cards)


def in_round(state: State) -> bool:
    return any(card.in_play and (card.boxes or card.dice) for card in state.cards)


def turn(state: State) -> int:
    """In a contest, one entrant's move must not make another's click stale."""
    return 0 if state.contest else state.moves


def _idlest(state: State) -> Card | None:
    playing = [card for card in state.cards if card.in_play and state.contest]
    return min(playing, key=lambda card: (card.moved_at, len(card.boxes)), default=None)


def clock(state: State) -> Clock | None:
    card = _idlest(state)
    steps = state.moves + sum(card.seat is None for card in state.cards)
    return Clock("idle", steps, since=card.moved_at) if card else None


def expire(state: State, chance: Chance) -> Step[State]:
    card = _idlest(state)
    return _withdraw(state, card, "idle") if card else (state, [])


def standings(state: State) -> tuple[Standing, ...]:
    best = max((card.score for card in state.cards if card.full), default=None) if over(state) else None
    return tuple(
        Standing(
            card.seat,
            card.name,
            card.score,
            len(card.boxes),
            card.forfeited,
            card.full and card.score == best,
        )
        for card in sorted(state.cards, key=lambda card: (card.forfeited, -card.score))
    )


def view(state: State, seat: Seat | None) -> View:
    if seat:
        card = _card(state, seat.number)
    else:
        card = min(state.cards, key=lambda card: not card.in_play, default=Card(None, ""))
    return View(
        seat.number if seat else None,
        card.seat,
        card.dice,
        card.throws,
        card.held,
        card.rerolls_left,
        card.boxes,
        upper_bonus(card.boxes),
        card.bonus_fnargh,
        card.score,
        card.full,
        standings(state) if state.contest else (),
    )


_CHOICES = [[at for at in POSITIONS if bits >> (at - 1) & 1] for bits in range(1, 2**DICE)]
REROLL_LINES = {" ".join(["reroll", *map(str, chosen)]): chosen for chosen in _CHOICES}
"""Each way to reroll, and the positions that it names."""
_REROLLS = [Offer(line) for line in REROLL_LINES]


def offers(view: View) -> list[Offer]:
    if view.seat is None:
        return []
    if not view.dice:
        return [Offer("restart" if view.full else "roll")]
    return (_REROLLS if view.rerolls_left else []) + [Offer(f"place {category}") for category in view.empty]
