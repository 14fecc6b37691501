"""What opening a page means: the lobby, a game, or a link to a table."""

from gamehall.hall.accounts import login
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import usual_mode
from gamehall.hall.tables import desk, finding, seating
from gamehall.kit.text import Messages, Refusal

_ = Messages(__package__)


def arrive(c: Change, browsing: bool) -> None:
    c.session.browsing = browsing
    login.resume(c)


def lobby(c: Change) -> None:
    c.session.browsing = True


def game(name: str, c: Change) -> None:
    if c.actor:
        wanted = finding.find_game(c, name)
        if not usual_mode(wanted).sole or _free_to_go(c, wanted.name, f"play {wanted.name}"):
            desk.play(c, wanted)


def table(id: int, key: str, watch: bool, c: Change) -> None:
    """A seat if there is one to be had, else a place to watch."""
    if not c.actor:
        return
    found = c.table(id)
    seats = not (watch or found.password or found.locked or found.over) and seating.has_room(c, found)
    if found.seat_of(c.actor) or not seats or c.me.watching == id:
        seating.watch(c, c.actor, id, key)
    elif _free_to_go(c, "", f"join {id} {key}"):
        try:
            c.attempt(lambda: desk.join(c, found, key))
        except Refusal as refusal:
            c.reply(refusal.reason)
            seating.watch(c, c.actor, id, key)


def _free_to_go(c: Change, game: str, line: str) -> bool:
    """Any site can send a browser to a link, so a link alone never makes a player leave a stake."""
    seat = people.seat_taken(c, c.me)
    if seat is None or seat.game == game or not seat.seats[seat.people()[c.actor]].held.total:
        return True
    text = _("You have a stake on table {number}. If you go, it is played out without you.", number=seat.id)
    c.reply(text, choices=[(_("Stay"), f"focus {seat.game}"), (_("Go"), line)])
    return False
