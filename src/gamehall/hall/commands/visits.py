"""What opening a page means: the lobby, a game, or a link to a table."""

from gamehall.hall.accounts import login
from gamehall.hall.commands.asking import unless_it_loses
from gamehall.hall.state.change import Change
from gamehall.hall.tables import desk, finding, seating
from gamehall.kit.text import Refusal


def arrive(c: Change, browsing: bool, aside: bool = False) -> None:
    c.session.browsing, c.session.aside = browsing, aside
    login.resume(c)


def lobby(c: Change) -> None:
    c.session.browsing = True


def resume(c: Change) -> None:
    """Whatever is in focus. A page that has sent a line leads on to it in this way."""
    c.session.browsing = False


def game(name: str, c: Change) -> None:
    if c.actor:
        wanted = finding.find_game(c, name)
        unless_it_loses(c, lambda c: desk.play(c, wanted), f"play {wanted.name}", link=True)


def table(id: int, key: str, watch: bool, c: Change) -> None:
    """A seat if there is one to be had, else a place to watch."""
    if not c.actor:
        return
    found = c.table(id)
    seats = not (watch or found.password or found.locked or found.over) and seating.has_room(c, found)
    if found.seat_of(c.actor) or not seats or c.me.watching == id:
        seating.watch(c, c.actor, id, key)
    else:
        try:
            unless_it_loses(c, lambda c: desk.join(c, found, key), f"join {id} {key}", link=True)
        except Refusal as refusal:
            c.reply(refusal.reason)
            seating.watch(c, c.actor, id, key)
