"""What players tell the Immortals about each other."""

from collections import deque

from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY, Draft
from gamehall.hall.storage.records import Player, Remark, Report
from gamehall.kit.text import Lines, Messages, Refusal, Text
from gamehall.kit.words.durations import Ago

_ = Messages(__package__)

REMARKS_KEPT = 10


def overhear(c: Change, channel: str, text: str) -> None:
    talk = c.memory.public_talk.setdefault(c.actor, deque(maxlen=REMARKS_KEPT))
    talk.append(Remark(c.now, channel, text))


def forget_old_talk(c: Draft) -> None:
    talk = c.memory.public_talk
    for player in [player for player, remarks in talk.items() if remarks[-1].at < c.now - DAY]:
        del talk[player]


def waiting(c: Draft) -> list[Report]:
    """Oldest first."""
    return sorted(c.memory.all(Report), key=lambda report: report.id)


def file(c: Change, about: Player, text: str) -> None:
    most = c.settings.limits.reports
    if sum(report.reporter == c.actor for report in c.memory.all(Report)) >= most:
        raise Refusal(_("The limit is {n} reports of yours that wait for an Immortal.", n=most))
    said = tuple(c.memory.public_talk.get(about.id, ()))
    report = Report(c.next_id("report"), c.now, c.actor, c.me.name, about.id, about.name, text, said)
    c.put(report)
    c.outbox.tell(sorted(c.memory.immortals), "hall", list(in_full(c, report)))


def accused(c: Draft, report: Report) -> str:
    """The name that they go by now, which is the one to mute."""
    player = c.find(Player, report.about)
    return player.name if player else report.about_name


def headline(c: Draft, report: Report) -> Text:
    return _(
        "Report {number}, by {reporter} about {name}, {ago}: {text}",
        number=report.id,
        reporter=report.reporter_name,
        name=accused(c, report),
        ago=Ago(c.now - report.at),
        text=report.text,
    )


def in_full(c: Draft, report: Report) -> Lines:
    yield headline(c, report)
    for at, channel, text in report.said:
        yield _(
            "{name} on {channel}, {ago}: {text}",
            name=report.about_name,
            channel=channel,
            ago=Ago(c.now - at),
            text=text,
        )
    if not report.said:
        yield _("{name} had said nothing in public lately.", name=report.about_name)
