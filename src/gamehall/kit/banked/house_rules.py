"""The rules of every banked table, for the House rules form."""

from gamehall.kit.house_rules import Choice
from gamehall.kit.text import Messages

_ = Messages(__package__)

LIMITS = {"min_bet": Choice(_("Smallest bet")), "max_bet": Choice(_("Largest bet"))}
YES_OR_NO = {"true": _("Yes"), "false": _("No")}
