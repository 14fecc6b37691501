"""`/host`: all that an Immortal can do. Its forms send the commands, which check for themselves who asks."""

from aiohttp import web

from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.hall.api import StaffAction, codes, notices, reports, sanctions, seasons
from gamehall.kit.text import Messages
from gamehall.kit.words.money import GOLD

_ = Messages(__package__)

REPORTS_SHOWN = 20
ACTIONS_SHOWN = 50


async def host(request: web.Request) -> web.Response:
    hall, me = request.app[HALL], frame.viewer(request)
    if codes.is_host_key(hall.context, request.query.get("key", "")):
        return frame.render(
            request,
            "members/first_host.html",
            _("Your new hall"),
            key=hall.context.host_key,
            may_register=hall.settings.registration == "open",
            acts=True,
        )
    if me is None or not me.immortal:
        return frame.not_found(request)
    c = hall.change()
    waiting = reports.waiting(c)
    return frame.render(
        request,
        "members/host.html",
        _("The host's page"),
        acts=True,
        motd=notices.motd(c),
        reports=[(report, reports.accused(c, report)) for report in waiting[:REPORTS_SHOWN]],
        waiting=len(waiting),
        sanctions=[(sanction, sanctions.target(c, sanction)) for sanction in sanctions.all_in_force(c)],
        season=seasons.title(seasons.current(c)),
        purse=hall.settings.players.purse * GOLD,
        actions=sorted(c.memory.all(StaffAction), key=lambda action: -action.id)[:ACTIONS_SHOWN],
    )
