"""Ways to play for the simulator. Each bets the minimum and takes no insurance."""

from collections.abc import Callable

from gamehall.games.blackjack.odds.analysis import analysis
from gamehall.games.blackjack.odds.coach import advise
from gamehall.games.blackjack.play.view import View, may_play
from gamehall.games.blackjack.rules import HandView, Play, dealer_draws, is_pair
from gamehall.kit.banked.stakes import flat_bet
from gamehall.kit.totals import VALUE


def _flat_betting(decide: Callable[[View, HandView], str]) -> Callable[[View], str]:
    def strategy(view: View) -> str:
        if view.current is not None:
            return decide(view, view.hands[view.current])
        return "decline" if view.phase == "insurance" else flat_bet(view)

    return strategy


def _by_chart(view: View, hand: HandView) -> Play:
    up, first = view.dealer[0], hand.cards[0]
    assert up and first and hand.total
    column = analysis(view.rules).chart[VALUE[up]]
    plays = (
        column["pair", VALUE[first]]
        if is_pair(hand.cards)
        else column["soft" if hand.soft else "hard", hand.total]
    )
    for play in plays:
        if play == "stand" or (play == "hit" and not hand.split) or may_play(play, hand, view):
            break
    return play


def _like_the_dealer(view: View, hand: HandView) -> Play:
    assert hand.total
    return "hit" if dealer_draws(hand.total, hand.soft, view.rules) else "stand"


def _never_busting(view: View, hand: HandView) -> Play:
    assert hand.total
    return "hit" if hand.total < (18 if hand.soft else 12) else "stand"


STRATEGIES = {
    "coach": _flat_betting(_by_chart),
    "best": _flat_betting(lambda view, hand: advise(view).line),
    "dealer": _flat_betting(_like_the_dealer),
    "never-bust": _flat_betting(_never_busting),
}
