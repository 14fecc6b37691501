"""`/player/NAME` and `/members`."""

from collections.abc import Iterator

from aiohttp import web

from gamehall.fronts.web.guards import HALL
from gamehall.fronts.web.pages import frame
from gamehall.fronts.web.pages.rounds.own import luck_of
from gamehall.hall.api import Settings, clean, honours, profiles
from gamehall.kit.text import Messages, Text

_ = Messages(__package__)


def _challenges(settings: Settings, member: profiles.Member) -> Iterator[tuple[Text, str]]:
    """Each game at which one person can ask another, and the line that does it."""
    name = member.name
    for game in settings.offered:
        if (member.online or not member.guest) and any(
            command.word == "challenge" for command in game.lobby.commands
        ):
            yield _("Challenge at {game}", game=game.title), f"{game.name} challenge {name}"
        elif member.online and game.lobby.bare:
            yield _("Challenge to a fight"), f"{game.name} {name}"


async def player(request: web.Request) -> web.Response:
    hall = request.app[HALL]
    c, me = hall.change(), frame.viewer(request)
    if (found := c.named(request.match_info["name"])) is None:
        return frame.not_found(request, _("There is no player of that name."))
    profile = profiles.profile(c, hall.reads, found)
    return frame.render(
        request,
        "members/player.html",
        found.name,
        profile=profile,
        honours=honours.of(c, hall.reads, found),
        luck=await luck_of(request, me) if me and me.id == found.id else None,
        acts=me is not None,
        own=me is not None and me.id == found.id,
        ignored=me is not None and found.id in me.ignores,
        challenges=list(_challenges(hall.settings, profile.member)),
    )


async def members(request: web.Request) -> web.Response:
    c, start = request.app[HALL].change(), clean(request.query.get("name", ""))[:20]
    roll = profiles.roll(c, start, frame.number(request, "page") or 1)
    return frame.render(request, "members/members.html", _("Members"), roll=roll, start=start)
