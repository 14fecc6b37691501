"""Blackjack in the House rules form."""

from gamehall.games.blackjack.rules import NATURAL_PAYS
from gamehall.kit.banked.house_rules import LIMITS, YES_OR_NO
from gamehall.kit.banked.words import ratio
from gamehall.kit.house_rules import Choice, HouseRules
from gamehall.kit.text import Messages
from gamehall.kit.words.phrases import Percent

_ = Messages(__package__)

HOUSE_RULES = HouseRules(
    {
        "decks": Choice(_("Decks"), {decks: decks for decks in "12468"}),
        "natural": Choice(_("A blackjack pays"), {name: ratio(pays) for name, pays in NATURAL_PAYS.items()}),
        "soft17": Choice(_("Dealer on soft 17"), {"hit": _("Hits"), "stand": _("Stands")}),
        "peek": Choice(_("Dealer checks for blackjack"), YES_OR_NO),
        "surrender": Choice(_("Late surrender"), {"late": _("Yes"), "none": _("No")}),
        "double": Choice(_("Double on"), {"any": _("Any two"), "9-11": "9–11", "10-11": "10–11"}),
        "das": Choice(_("Double after a split"), YES_OR_NO),
        "hands": Choice(_("Most hands after splits"), {hands: hands for hands in "234"}),
        "resplit_aces": Choice(_("Split aces again"), YES_OR_NO),
        "penetration": Choice(
            _("Dealt before a shuffle"),
            {"0.0": _("One round"), **{str(part): Percent(part, 0) for part in (0.5, 0.65, 0.75, 0.85)}},
        ),
        **LIMITS,
    },
    presets=(
        (_("High limit"), {"soft17": "stand", "surrender": "late", "resplit_aces": "true"}),
        (_("Atlantic City"), {"decks": "8", "soft17": "stand", "surrender": "late"}),
        (_("European"), {"soft17": "stand", "peek": "false", "double": "9-11"}),
        (_("Single deck, 6 to 5"), {"decks": "1", "natural": "6:5", "das": "false", "penetration": "0.5"}),
    ),
)
