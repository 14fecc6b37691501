"""Who plays whom. Entrants are known by their seeds, from 0, and the first side of a pair has white."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from gamehall.hall.storage.tournaments import Fixture

Sides = tuple[int, ...]
"""Two entrants, or one who has a bye."""

DRAWS_REPLAYED = 1
NEIGHBOURS = 8
"""A Swiss round is first sought among those who stand this near in the order. That is what makes it quick."""
_BYE = -1


def league(count: int) -> Iterator[Fixture]:
    """All play all, each with white as often as with black, give or take one."""
    ring = count - 1 + count % 2
    for round in range(ring):
        for one in range(count):
            other = (round - one) % ring
            other = ring if other == one else other
            if one < min(other, ring) and other < count:
                yield Fixture((one, other) if (one + other) % 2 else (other, one), round + 1)


def bracket(count: int) -> list[Sides]:
    """The first round of a knockout: the top seeds have the byes, and meet as late as they can."""
    order = [0]
    while len(order) < count:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return [tuple(seed for seed in order[at : at + 2] if seed < count) for at in range(0, len(order), 2)]


def slots(fixtures: Sequence[Fixture], round: int) -> dict[int, list[Fixture]]:
    """A knockout's round: at each position of the bracket, the match and any that repeated it."""
    ordered = sorted((one for one in fixtures if one.round == round), key=lambda one: one.slot)
    return {slot: list(played) for slot, played in groupby(ordered, lambda one: one.slot)}


def is_drawn(fixture: Fixture) -> bool:
    return len(fixture.points) == 2 and fixture.points[0] == fixture.points[1] > 0


def must_replay(played: Sequence[Fixture]) -> bool:
    return is_drawn(played[-1]) and played[-1].ended != "time" and len(played) <= DRAWS_REPLAYED


def winner(played: Sequence[Fixture]) -> int | None:
    """Who goes on from one position of a bracket. Nobody does yet, or if both have lost."""
    last = played[-1]
    if not last.ended or not any(last.points) or must_replay(played):
        return None
    return min(last.sides) if is_drawn(last) else last.sides[last.points.index(max(last.points))]


def first_swiss_round(seeds: Sequence[int]) -> list[Sides]:
    """The upper half meets the lower, and the lowest seed has the bye."""
    half = len(seeds) // 2
    pairs: list[Sides] = [(seeds[at], seeds[at + half])[:: -1 if at % 2 else 1] for at in range(half)]
    return pairs + [(seeds[-1],)] * (len(seeds) % 2)


class _Card(NamedTuple):
    points: int
    met: frozenset[int]
    colours: tuple[int, ...]
    """1 for white and -1 for black, the latest last."""

    def may_have(self, colour: int) -> bool:
        return abs(sum(self.colours) + colour) <= 2 and self.colours[-2:] != (colour, colour)

    @property
    def due_white(self) -> tuple[bool, bool, int, int]:
        return not self.may_have(-1), self.may_have(1), -sum(self.colours), -sum(self.colours[-1:])


def swiss_round(seeds: Sequence[int], fixtures: Sequence[Fixture], last: bool = True) -> list[Sides]:
    """The best round after which, unless it is the `last`, another can still be paired."""
    best = _best_round(seeds, fixtures)
    # Whoever has met fewer than half of the others is sure of an opponent.
    if last or 2 * (max((one.round for one in fixtures), default=0) + 1) < len(seeds):
        return best
    others = (_best_round(seeds, fixtures, avoid=frozenset(pair)) for pair in reversed(best))
    for pairs in chain([best], others):
        if pairs and _best_round(seeds, [*fixtures, *(Fixture(pair, points=(0, 0)) for pair in pairs)]):
            return pairs
    return best


def _best_round(
    seeds: Sequence[int], fixtures: Sequence[Fixture], avoid: frozenset[int] = frozenset()
) -> list[Sides]:
    """No pair meets twice, and nobody has a second bye. If that cannot be, there are no pairs at all.

    Nobody has a colour three times running, or three more of one than of the other, unless no round is
    possible otherwise. Within all that, the differences in score are the smallest that were found.
    """
    cards = dict.fromkeys(seeds, _Card(0, frozenset(), ()))
    for fixture in fixtures:
        for at, side in enumerate(fixture.sides):
            if card := cards.get(side):
                bye = len(fixture.sides) == 1
                met = card.met | {_BYE if bye else fixture.sides[1 - at]}
                colours = card.colours if bye else (*card.colours, 1 - 2 * at)
                cards[side] = _Card(card.points + fixture.points[at], met, colours)
    for seed in avoid:
        cards[seed] = cards[seed]._replace(met=cards[seed].met | (avoid - {seed} or {_BYE}))
    order = sorted(seeds, key=lambda seed: (-cards[seed].points, seed))
    for reach, strict in (
        (NEIGHBOURS, True),
        (3 * NEIGHBOURS, True),
        (len(order), True),
        (len(order), False),
    ):
        if pairs := _match(order, cards, reach, strict):
            return pairs
    return []


def _match(order: list[int], cards: dict[int, _Card], reach: int, strict: bool) -> list[Sides]:
    import networkx

    graph, lowest = networkx.Graph(), cards[order[-1]].points
    costs: dict[tuple[int, int], int] = {}
    for at, one in enumerate(order):
        mine = cards[one]
        for other in order[at + 1 : at + 1 + reach]:
            theirs = cards[other]
            fits = any(mine.may_have(colour) and theirs.may_have(-colour) for colour in (1, -1))
            if other not in mine.met and (fits or not strict):
                same_wish = sum(mine.colours) * sum(theirs.colours) > 0
                costs[one, other] = (mine.points - theirs.points) ** 2 + 200 * same_wish + 10**9 * (not fits)
    if len(order) % 2:
        due = [seed for seed in reversed(order) if _BYE not in cards[seed].met][:reach]
        costs |= {(seed, _BYE): 4 * (cards[seed].points - lowest) ** 2 + at for at, seed in enumerate(due)}
    dearest = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, dearest - cost) for pair, cost in costs.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    if 2 * len(matched) < len(order):
        return []
    rank = {seed: at for at, seed in enumerate(order)}
    pairs = [sorted(set(pair) - {_BYE}, key=rank.__getitem__) for pair in matched]
    pairs.sort(key=lambda pair: (-len(pair), rank[pair[0]]))
    return [tuple(sorted(pair, key=lambda seed: cards[seed].due_white, reverse=True)) for pair in pairs]
