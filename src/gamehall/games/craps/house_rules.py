"""Craps in the House rules form."""

from gamehall.kit.banked.house_rules import LIMITS
from gamehall.kit.banked.words import ratio
from gamehall.kit.house_rules import Choice, HouseRules
from gamehall.kit.text import Messages

_ = Messages(__package__)

HOUSE_RULES = HouseRules(
    {
        "odds": Choice(
            _("Most odds"), {times: f"{times}×" for times in ("1", "2", "3-4-5", "5", "10", "20", "100")}
        ),
        "field12": Choice(_("The field pays on 12"), {"3": ratio((3, 1)), "2": ratio((2, 1))}),
        "fee": Choice(_("Fee on buy and lay"), {"upfront": _("Up front"), "win": _("On a win")}),
        "winners": Choice(_("Winning bets"), {"down": _("Come down"), "up": _("Stay up")}),
        **LIMITS,
    },
    presets=(
        (_("The Strip"), {"field12": "2", "fee": "win", "winners": "up"}),
        (_("Downtown"), {"odds": "10", "fee": "win", "winners": "up"}),
        (_("Cruise ship"), {"odds": "2", "field12": "2", "winners": "up"}),
    ),
)
