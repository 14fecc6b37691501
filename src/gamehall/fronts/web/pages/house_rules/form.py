"""`/house-rules/GAME`: choose the rules, see what they cost, and open a private table with them."""

from aiohttp import web
from msgspec import Struct
from msgspec.structs import asdict

from gamehall import games
from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.kit.house_rules import Choice
from gamehall.kit.text import Line, Messages

_ = Messages(__package__)


def _as_typed(rules: Struct) -> dict[str, str]:
    return {name: str(value).lower() for name, value in asdict(rules).items()}


def _values(choice: Choice, *in_use: str) -> dict[str, Line] | None:
    """A host or a player may have typed a value that the form does not list."""
    if choice.values is None:
        return None
    return {**choice.values, **{value: value for value in in_use if value not in choice.values}}


async def form(request: web.Request) -> web.Response:
    """It begins with the rules of the viewer's own table, if they sit at one."""
    hall, name, me = request.app[HALL], request.match_info["game"], frame.viewer(request)
    if name not in hall.settings.games or not (house := (game := games.load(name)).house_rules):
        return frame.not_found(request, _("That game has no form for house rules."))
    usual = hall.settings.games[name].rules
    own = [table.rules for table in map(hall.change().table, me.tables if me else ()) if table.game == name]
    here, now, defaults = _as_typed(usual), _as_typed(own[-1] if own else usual), _as_typed(game.rules())
    # A preset leaves numbers, such as the limits, as they are.
    listed = {rule: defaults[rule] for rule, choice in house.choices.items() if choice.values}
    fields = [
        (rule, choice.label, _values(choice, here[rule], now[rule]), now[rule])
        for rule, choice in house.choices.items()
    ]
    presets = [(_("This hall"), here), *((title, listed | dict(rules)) for title, rules in house.presets)]
    page = frame.render(
        request, "house_rules/form.html", _("House rules"), game=game, fields=fields, presets=presets
    )
    return frame.with_cookie(request, page)
