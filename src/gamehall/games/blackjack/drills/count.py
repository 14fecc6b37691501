"""`drill count`: cards go by at a chosen pace, and then the running count is asked for."""

import re
from itertools import accumulate
from random import Random

from gamehall.games.blackjack.counting.hilo import TAGS, signed
from gamehall.games.blackjack.drills.parts import draw, sheet
from gamehall.games.blackjack.drills.tickets import read_cards
from gamehall.games.blackjack.rules import Rules
from gamehall.kit.cards import DECK, RANK_NAMES, Card, Cards
from gamehall.kit.study.drills import Drill, Problem, Progress, Verdict
from gamehall.kit.text import Messages, Phrase, Unreadable, Voice
from gamehall.kit.totals import VALUE
from gamehall.kit.words.phrases import Joined, Number

_ = Messages(__package__)

OPTIONS = {"pace": (0.2, 10.0), "cards": (3.0, 51.0)}
"""Seconds a card, and how many. A whole single deck would always count 0."""
USUAL = {"pace": 1.0, "cards": 15.0}
PACES = (2.0, 1.0, 0.5, 0.3)
"""Those that a browser has buttons for."""


class Called(Phrase, frozen=True):
    """A card. A listener is told only its rank, since the suit would take longer than the pace allows."""

    card: Card

    def say(self, voice: Voice) -> str:
        return voice.say(RANK_NAMES[self.card[:-1]] if voice.spoken else Cards((self.card,)))


def pose(rules: Rules, progress: Progress, random: Random) -> Problem:
    chosen = USUAL | progress.options
    cards, pace = random.sample(DECK * rules.decks, int(chosen["cards"])), chosen["pace"]
    text = _(
        "Count {n} cards, one every {pace} s. 2 to 6 are +1, and tens and aces are -1.",
        n=len(cards),
        pace=Number(pace, 1),
    )
    drawing = draw("count", "count", text, tuple(cards), pace, tuple((one, Number(one, 1)) for one in PACES))
    paced = (*map(Called, cards), _("What is the running count?"))
    return Problem(",".join(cards), text, _("Count"), drawing, paced=paced, pace=pace)


def mark(rules: Rules, ticket: str, answer: str) -> Verdict:
    cards = read_cards(ticket)
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", answer):
        raise Unreadable(_("A count is a whole number, such as 3, 0 or -2."))
    counts = list(accumulate(TAGS[VALUE[card] - 1] for card in cards))
    right, text = int(answer) == counts[-1], _("The count is {count}.", count=signed(counts[-1]))
    if right:
        return Verdict(right, "count", text)
    steps = tuple(
        Joined((RANK_NAMES[card[:-1]], " (", signed(count), ")"), "")
        for card, count in zip(cards, counts, strict=True)
    )
    return Verdict(right, "count", Joined((text, _("After each card: {steps}.", steps=Joined(steps, ", ")))))


COUNT = Drill(pose=pose, mark=mark, draw=sheet, options=OPTIONS)
