"""A game offered to one person. It is locked from the start, so that it waits for someone who is away."""

from gamehall.games.chess import clock
from gamehall.games.chess.lobby.listing import Desk, Listing
from gamehall.games.chess.moves import names
from gamehall.games.chess.state import Rules
from gamehall.kit.lobby import Admission
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)


def issue(desk: Desk, name: str, rules: Rules) -> None:
    if len(name.split()) != 1:
        raise Unreadable(_('Name one player, as in "chess challenge PLAYER clock=5+3".'))
    desk.talk("")
    control = clock.read_control(rules.clock)
    me, other = desk.me, desk.person(name, away=control is None)
    if other.id == me.id:
        raise Refusal(_("You cannot challenge yourself."))
    if other.ignores_me:
        raise Refusal(_("{name} is not taking challenges.", name=other.name))
    table = desk.host(rules, locked=True)
    if (earlier := desk.invitation("challenge", other)) and open_table(desk, earlier.table):
        raise Refusal(_("{name} has another challenge to answer first.", name=other.name))
    table.act("lock")
    terms = Joined((names.VARIANT[rules.variant], *([clock.in_words(control)] if control else [])), ", ")
    answers = [(_("Accept"), "chess challenge accept"), (_("Decline"), "chess challenge decline")]
    text = _("{name} challenges you: {terms}.", name=me.name, terms=terms)
    desk.invite(other, "challenge", text, answers, desk.seconds("defunct"), table.id)
    desk.reply(_('You challenge {name}; "chess stop" withdraws that.', name=other.name))
    if not other.online:
        desk.reply(_("{name} is away, and will find the challenge on coming back.", name=other.name))


def open_table(desk: Desk, number: int) -> Listing | None:
    return next((table for table in desk.tables() if table.id == number and not table.view.begun), None)


def waiting(desk: Desk) -> Listing:
    invited = desk.invitation("challenge")
    if invited is None or (table := open_table(desk, invited.table)) is None:
        raise Refusal(_("No challenge is waiting for your answer."))
    return table


def admit(desk: Desk, table: Listing) -> Admission:
    invited = desk.invitation("challenge", take=True)
    if invited and table.view.clock and not invited.by.online:
        raise Refusal(_("{name} is away, and a game with a clock needs you both.", name=invited.by.name))
    return Admission()


def decline(desk: Desk) -> None:
    table, name = waiting(desk), desk.me.name
    desk.invitation("challenge", take=True)
    for challenger in table.seats.values():
        desk.reply(_("You decline the challenge from {name}.", name=challenger.name))
        desk.tell(challenger, lambda reader: [_("{name} declines your challenge.", name=name)])
    table.close()
