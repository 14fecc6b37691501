"""Baccarat's exact odds: every coup that a fresh shoe can deal, played by the table's own drawing rules."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache, partial

from gamehall.games.baccarat import words
from gamehall.games.baccarat.rules import (
    SPOTS,
    Rules,
    Spot,
    Spots,
    View,
    banker_draws,
    gain,
    is_natural,
    judge,
    player_draws,
)
from gamehall.kit.banked.betting import Bet
from gamehall.kit.banked.coach import advice, costlier
from gamehall.kit.banked.combinations import Counts, hands, tally
from gamehall.kit.banked.shoe import new_shoe
from gamehall.kit.banked.stakes import flat_bet
from gamehall.kit.study import Advice, Edge, Report, Study
from gamehall.kit.text import Messages, Text
from gamehall.kit.totals import POINTS
from gamehall.kit.words.money import GOLD
from gamehall.kit.words.phrases import Percent, Series

_ = Messages(__package__)


@cache
def chances(decks: int) -> dict[Spot, Fraction]:
    """How often each of the three wins."""
    ways = Counter[Spot]()
    for player, player_ways, left in hands(tally(new_shoe(decks), POINTS), 2):
        for banker, banker_ways, rest in hands(left, 2):
            for winner, endings in _endings(sum(player) % 10, sum(banker) % 10, rest):
                ways[winner] += player_ways * banker_ways * endings
    return {spot: Fraction(ways[spot], ways.total()) for spot in SPOTS}


def _endings(player: int, banker: int, shoe: Counts) -> Iterator[tuple[Spot, int]]:
    """Who wins, in how many ways. Two more cards count even if unused, so that all coups weigh alike."""
    size = sum(shoe)
    if is_natural(player, banker):
        yield judge(player, banker), size * (size - 1)
        return
    thirds = list(enumerate(shoe)) if player_draws(player) else [(None, size - 1)]
    for third, ways in thirds:
        total = (player + (third or 0)) % 10
        left = [count - (value == third) for value, count in enumerate(shoe)]
        if banker_draws(banker, third):
            yield from (
                (judge(total, (banker + value) % 10), ways * count) for value, count in enumerate(left)
            )
        else:
            yield judge(total, banker), ways * sum(left)


def _edge(spot: Spot, rules: Rules) -> Fraction:
    expected = sum(chance * gain(spot, GOLD, winner) for winner, chance in chances(rules.decks).items())
    return Fraction(-expected, GOLD)


@lru_cache(maxsize=64)
def spot_edges(rules: Rules) -> dict[str, float]:
    return {spot: float(_edge(spot, rules)) for spot in SPOTS}


@lru_cache(maxsize=64)
def cheapest(rules: Rules) -> str:
    return min(SPOTS, key=spot_edges(rules).__getitem__)


def edges(rules: Rules) -> dict[str, Edge]:
    return {spot: Edge(float(_edge(spot, rules)), exact=True) for spot in SPOTS}


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    found = {spot: float(chance) for spot, chance in chances(rules.decks).items()}
    line = _(
        "Player wins {player} of all rounds and Banker {banker}; {tie} are ties.",
        player=Percent(found["player"]),
        banker=Percent(found["banker"]),
        tie=Percent(found["tie"]),
    )
    return Report({"chances": found}, (line,))


def advise(view: View) -> Advice:
    best = cheapest(view.rules)
    others = [spot for spot in SPOTS if spot != best]
    costs = {spot: Percent(edge) for spot, edge in spot_edges(view.rules).items()}
    dearer = tuple(_("{cost} on {spot}", cost=costs[spot], spot=words.NAMES[spot]) for spot in others)
    text = _(
        "{spot} is the cheapest bet: on average it costs {cost} of the stake, against {dearer}.",
        spot=words.NAMES[best],
        cost=costs[best],
        dearer=Series(dearer),
    )
    return advice(view, Spots(view.rules), "deal", best, text)


def remark(view: View, action: object) -> Text | None:
    """A bet is passed over if the cheapest would not have saved a hundredth."""
    best, costs = cheapest(view.rules), spot_edges(view.rules)
    if isinstance(action, Bet) and action.amount * (costs[action.spot] - costs[best]) >= 1:
        return costlier(action, best, costs, words.spot_name)
    return None


def coach(view: View) -> str:
    return flat_bet(view, cheapest(view.rules))


STUDY = Study[Rules, View](
    advise=advise,
    remark=remark,
    edges=edges,
    bet_name=words.spot_name,
    report=report,
    strategies={"coach": coach, **{spot: partial(flat_bet, spot=spot) for spot in SPOTS}},
)
