"""The menu, and the forms that it opens."""

from gamehall.hall.api import Hall, Player
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.text import Messages
from gamehall.kit.words.money import GOLD

_ = Messages(__package__)
draw = Drawing(__package__)

LOG_IN = draw("login", "account_form", "connect", _("Log in"), False)
CREATE = draw("create", "account_form", "create", _("Register"), True)
ENTRY = draw("entry", "entry")
DIALOGS = draw("dialogs", "dialogs")


def menu(player: Player, spoken: bool, tools: Part | None) -> Part:
    """`tools` are those of the table on the screen, which a narrow bar has no room for."""
    options = player.options
    return draw(
        "menu", "menu", player.name, player.guest, player.immortal, options.coach, options.slow, spoken, tools
    )


def guest_forms(hall: Hall, guest: Player) -> Part:
    has_played = bool(guest.stats) or guest.funds.purse != hall.settings.players.purse * GOLD
    return draw("guest", "guest_forms", has_played)
