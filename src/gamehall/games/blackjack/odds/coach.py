"""The best play for the cards held, from the player's view alone. It counts no cards."""

from msgspec.structs import replace

from gamehall.games.blackjack.odds.hands import Held, dealers_blackjack, full_shoe, held, insurance_edge
from gamehall.games.blackjack.odds.solver import solution
from gamehall.games.blackjack.play.view import View, offers, own_hand
from gamehall.games.blackjack.rules import HandView, Insure, Rules
from gamehall.kit.study import Advice
from gamehall.kit.text import Messages, Text
from gamehall.kit.twentyone.coach import best_play, mistake, outlook, ranked
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Percent

_ = Messages(__package__)


def insurance_cost(rules: Rules, gone: Held = ()) -> float:
    """What insurance costs, as a fraction of its price, with these cards gone from a fresh shoe."""
    return insurance_edge(dealers_blackjack(full_shoe(rules.decks), 1, gone))


def choices(view: View, hand: HandView) -> dict[str, float]:
    """What each play on offer is worth. The purse, or the number of hands, may rule some out."""
    (up,), cards = held(view.dealer), held(hand.cards)
    # A table that has had to open a new deck can deal cards that its shoe did not hold.
    plays = (
        solution(view.rules).plays[up].get(cards) or solution(replace(view.rules, decks=8)).plays[up][cards]
    )
    on_offer = {offer.line for offer in offers(view)}
    return {play: worth for play, worth in plays.items() if play in on_offer}


def advise(view: View) -> Advice:
    if view.phase == "betting":
        return _advise_bet(view)
    hand = own_hand(view)
    if hand is None:
        return Advice("", _("You have nothing to decide just now."))
    if view.phase == "insurance":
        cost = insurance_cost(view.rules, held(hand.cards))
        if cost < 0:
            return Advice("insure", _("Insure: on average it wins {gain} of its price.", gain=Percent(-cost)))
        return Advice(
            "decline", _("Decline: on average insurance loses {cost} of its price.", cost=Percent(cost))
        )
    plays = choices(view, hand)
    if len(plays) == 1:
        return Advice("stand", _("You can only stand."))
    return Advice(ranked(plays)[0], best_play(plays))


def _advise_bet(view: View) -> Advice:
    lines, place = [offer.example for offer in offers(view)], view.felt.at(view.seat)
    return Advice(lines[0] if lines and place and not place.ready else "", outlook(solution(view.rules).edge))


def remark(view: View, action: object) -> Text | None:
    hand = own_hand(view)
    if hand is None:
        return None
    if isinstance(action, Insure):
        price, cost = action.price(hand.bet), insurance_cost(view.rules, held(hand.cards))
        if price * cost <= 0:
            return None
        return _(
            "Declining was better: on average that insurance costs you {cost} of its price ({gold} gold).",
            cost=Percent(cost),
            gold=Gold(round(price * cost)),
        )
    return mistake(choices(view, hand), action, hand.bet)
