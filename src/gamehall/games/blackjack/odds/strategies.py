"""Ways to play for the simulator. All but `hilo` bet the minimum and take no insurance."""

from collections.abc import Callable

from gamehall.games.blackjack.counting.hilo import true_count
from gamehall.games.blackjack.counting.indices import indices
from gamehall.games.blackjack.odds.coach import advise
from gamehall.games.blackjack.odds.solver import Chart, row_for, solution
from gamehall.games.blackjack.play.view import View, may_play
from gamehall.games.blackjack.rules import HandView, Play, dealer_draws
from gamehall.kit.banked.stakes import flat_bet
from gamehall.kit.study.simulation import SIT_OUT, Spread
from gamehall.kit.totals import VALUE


def _flat_betting(decide: Callable[[View, HandView], str]) -> Callable[[View], str]:
    def strategy(view: View) -> str:
        if view.current is not None:
            return decide(view, view.hands[view.current])
        return "decline" if view.phase == "insurance" else flat_bet(view)

    return strategy


def by_chart(chart: Chart, view: View, hand: HandView) -> Play:
    """The best play that is allowed."""
    up = view.dealer[0]
    assert up
    for play in chart[VALUE[up]][row_for(hand)]:
        if play == "stand" or (play == "hit" and not hand.split) or may_play(play, hand, view):
            break
    return play


def _coach(view: View) -> str:
    if view.current is not None:
        return by_chart(solution(view.rules).chart, view, view.hands[view.current])
    return "decline" if view.phase == "insurance" else flat_bet(view)


def hilo(spread: Spread) -> Callable[[View], str]:
    def strategy(view: View) -> str:
        count = true_count(view)
        if view.current is not None:
            return by_chart(indices(view.rules).chart_at(count), view, view.hands[view.current])
        if view.phase == "insurance":
            return "insure" if count >= indices(view.rules).insurance else "decline"
        if view.felt.place(view.seat or 0).bets:
            return "deal"
        bets = spread[min(max(count, 0), len(spread) - 1)]
        return f"bet {bets * view.rules.min_bet}" if bets else SIT_OUT

    return strategy


def _like_the_dealer(view: View, hand: HandView) -> Play:
    assert hand.total
    return "hit" if dealer_draws(hand.total, hand.soft, view.rules) else "stand"


def _never_busting(view: View, hand: HandView) -> Play:
    assert hand.total
    return "hit" if hand.total < (18 if hand.soft else 12) else "stand"


STRATEGIES = {
    "coach": _coach,
    "best": _flat_betting(lambda view, hand: advise(view).line),
    "dealer": _flat_betting(_like_the_dealer),
    "never-bust": _flat_betting(_never_busting),
}
