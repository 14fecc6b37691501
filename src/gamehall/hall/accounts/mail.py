"""Tells that are kept for a registered player who is away."""

from msgspec.structs import replace

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Letter, Mailbox, Player
from gamehall.kit.text import Messages, Refusal, Text
from gamehall.kit.words.durations import Ago
from gamehall.kit.words.phrases import Tint

_ = Messages(__package__)


def box_of(c: Change, player: int) -> Mailbox:
    return c.find(Mailbox, player) or Mailbox(player)


def _unread(box: Mailbox) -> tuple[Letter, ...]:
    return box.letters[-box.unread :] if box.unread else ()


def keep(c: Change, reader: Player, text: str) -> None:
    """A full box makes room by dropping the oldest letter that has been read, and never one that has not."""
    box, most = box_of(c, reader.id), c.settings.limits.mail
    if box.unread >= most:
        raise Refusal(
            _("{name} has {n} tells waiting, which is all that are kept.", name=reader.name, n=box.unread)
        )
    own = sum(letter.sender == c.actor for letter in _unread(box))
    if own >= c.settings.limits.mail_from_one:
        raise Refusal(
            _(
                "{name} has {n} of your tells waiting, which is the limit for one sender.",
                name=reader.name,
                n=own,
            )
        )
    a_day = c.settings.limits.mail_per_day
    people.count_daily(
        c, "mail from", a_day, _("The limit is {n} tells a day to players who are away.", n=a_day)
    )
    if c.actor not in reader.ignores:
        letters = (*box.letters, Letter(c.now, c.actor, c.me.name, text))
        c.put(Mailbox(reader.id, letters[-most:], box.unread + 1))


def read_out(c: Change, letter: Letter) -> Text:
    sender = c.find(Player, letter.sender)
    name = Tint("M", sender.name if sender else letter.name)
    return _("{name} told you {ago}: {text}", name=name, ago=Ago(c.now - letter.at), text=letter.text)


def deliver(c: Change) -> None:
    """Give the player who has just come in what they have not read."""
    box = box_of(c, c.actor)
    if not (new := _unread(box)):
        return
    c.put(replace(box, unread=0))
    for letter in new:
        c.outbox.pass_on(letter.name, [read_out(c, letter)])
    c.session.reply_to = new[-1].sender
