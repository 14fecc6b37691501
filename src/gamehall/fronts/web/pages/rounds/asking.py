"""Who is asking for one of these pages."""

from aiohttp import web

from gamehall.fronts.web import guards
from gamehall.fronts.web.pages import frame
from gamehall.hall.api import Asker
from gamehall.kit.text import Messages

_ = Messages(__package__)


def asker(request: web.Request) -> Asker:
    me = frame.viewer(request)
    owner = me.id if me else guards.peer(request).address
    return Asker(request.app[guards.HALL], owner, lambda: request.transport is not None)


def stranger(request: web.Request) -> web.Response:
    return frame.not_found(request, _("This page is about your own play, so enter the hall first."))
