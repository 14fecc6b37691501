"""What the coach says at a table where the only choice is where to bet."""

from collections.abc import Mapping

from gamehall.kit.banked.betting import Bet, Layout, betting_offers
from gamehall.kit.banked.felt import BankedView
from gamehall.kit.banked.words import SpotName
from gamehall.kit.study import Advice
from gamehall.kit.text import Messages, Phrase, Text
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Percent

_ = Messages(__package__)


def advice(view: BankedView, layout: Layout, ready: str, spot: str, text: Phrase) -> Advice:
    """Be ready if there is a bet; else make the smallest one on `spot`, if the purse allows."""
    place = view.felt.at(view.seat)
    offers = betting_offers(view, layout, ready, () if place and place.bets else (spot,))
    return Advice(next((offer.example for offer in offers if offer.high or offer.line == ready), ""), text)


def costlier(bet: Bet, best: str, edges: Mapping[str, float], spot_name: SpotName) -> Text:
    return _(
        "The house keeps {edge} on {spot} and {least} on {best}, so on average that bet costs you {gold} "
        "gold more.",
        edge=Percent(edges[bet.spot]),
        spot=spot_name(bet.spot),
        least=Percent(edges[best]),
        best=spot_name(best),
        gold=Gold(round(bet.amount * (edges[bet.spot] - edges[best]))),
    )
