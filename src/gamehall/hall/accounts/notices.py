"""What a player is told on coming in: the message of the day, their mail, and what waits for them."""

from gamehall.hall.accounts import mail
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import KeyValue, Report
from gamehall.hall.tables import seasons, turns
from gamehall.kit.text import Lines, Messages, Phrase
from gamehall.kit.words.phrases import Tint

_ = Messages(__package__)


def motd(c: Draft) -> str:
    found = c.value("motd")
    return found.value if found else ""


def set_motd(c: Draft, text: str) -> None:
    c.put(KeyValue("motd", text))


def motd_line(text: str) -> Phrase:
    return Tint("Y", _("Message of the day: {text}", text=text))


def give(c: Change) -> None:
    if text := motd(c):
        c.reply(motd_line(text))
    if waiting := c.me.notices:
        c.outbox.tell([c.actor], "hall", lambda voice: [notice[voice.language] for notice in waiting])
        c.amend(c.actor, notices=())
    _missed_seasons(c)
    mail.deliver(c)
    if c.session.client.textual:
        c.reply(*_moves(c))
    if c.me.immortal and (reports := len(c.memory.all(Report))):
        c.reply(_.plural('{n} report waits: "reports".', '{n} reports wait: "reports".', n=reports))


def _missed_seasons(c: Change) -> None:
    before = c.memory.players.get(c.actor)
    if before and c.actor not in c.memory.sessions:
        missed = [season for season in seasons.every(c)[1:] if season.began > before.seen]
        c.outbox.tell([c.actor], "hall", [line for season in missed for line in seasons.news(season)])


def _moves(c: Change) -> Lines:
    """A browser's lobby shows these for itself, and a tournament speaks for its own tables."""
    for table in (table for table in turns.waiting(c, c.me) if not table.event):
        yield _(
            'It is your move at {title}, table {number}: "play {game}".',
            title=c.game(table).title,
            number=table.id,
            game=table.game,
        )
