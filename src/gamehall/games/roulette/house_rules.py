"""Roulette in the House rules form."""

from gamehall.kit.banked.house_rules import LIMITS, YES_OR_NO
from gamehall.kit.house_rules import Choice, HouseRules
from gamehall.kit.text import Messages

_ = Messages(__package__)

HOUSE_RULES = HouseRules(
    {
        "wheel": Choice(_("Zeros"), {"american": _("0 and 00"), "european": _("Only 0")}),
        "partage": Choice(_("0 returns half of an even chance"), YES_OR_NO),
        **LIMITS,
    },
    presets=(
        (_("American"), {}),
        (_("European"), {"wheel": "european"}),
        (_("French"), {"wheel": "european", "partage": "true"}),
    ),
)
