"""Issuing and answering challenges."""

from gamehall.games.challenge import commands, parts, words
from gamehall.games.challenge.rules import LOWEST_LEVEL, WOUNDED, Kills, Rules, View, as_hunt, vigour
from gamehall.kit import lobby
from gamehall.kit.arena import requests
from gamehall.kit.arena.commands import read_skill
from gamehall.kit.commands import Command
from gamehall.kit.drawing import Part
from gamehall.kit.lobby import Lobby, Person
from gamehall.kit.text import Messages, Refusal, Unreadable
from gamehall.kit.words.phrases import Duration, Percent

_ = Messages(__package__)

Desk = lobby.Desk[Rules, View]


def _require_fit(desk: Desk) -> None:
    me = desk.me
    if me.level < LOWEST_LEVEL:
        raise Refusal(
            _(
                "Challenges are for level {low} and over, and you are level {level}.",
                low=LOWEST_LEVEL,
                level=me.level,
            )
        )
    if me.confined:
        raise Refusal(_("You are in an arena already."))


def _require_safe_room(desk: Desk) -> None:
    _require_fit(desk)
    if "safe" not in desk.me.flags:
        reason = _('A challenge is issued from a safe room; "recall" takes you to one.')
        raise Refusal(reason, way_on=(_("Walk there"), "recall"))


def _require_outside(other: Person) -> None:
    if other.confined:
        raise Refusal(_("{name} is in an arena just now.", name=other.name))


def issue(desk: Desk, name: str) -> None:
    if len(name.split()) != 1:
        raise Unreadable(_('Name one player to challenge, or try "challenge bot".'))
    _require_safe_room(desk)
    me, other = desk.me, desk.person(name)
    if other.id == me.id:
        raise Refusal(_("You cannot challenge yourself."))
    if other.immortal:
        raise Refusal(_("An Immortal cannot be challenged."))
    if other.level < LOWEST_LEVEL:
        raise Refusal(_("{name} is below level {low}.", name=other.name, low=LOWEST_LEVEL))
    if not other.challengeable or other.ignores_me:
        raise Refusal(_("{name} is not taking challenges.", name=other.name))
    _require_outside(other)
    if cooldown := desk.cooldown("challenge-issued"):
        raise Refusal(_("You cannot issue another challenge for {time}.", time=Duration(cooldown.seconds)))
    if desk.invitation("hunt", other):
        raise Refusal(_("{name} has another challenge to answer first.", name=other.name))
    time = Duration(desk.seconds("offer"))
    desk.start_cooldown("challenge-issued", desk.seconds("cooldown"))
    desk.reply(_("You challenge {name}, who has {time} to answer.", name=other.name, time=time))
    desk.invite(
        other,
        "hunt",
        _(
            "{name} (level {level}) challenges you to a hunt. You have {time} to answer.",
            name=me.name,
            level=me.level,
            time=time,
        ),
        [(_("Accept"), "challenge accept"), (_("Decline"), "challenge decline")],
        desk.seconds("offer"),
    )


def _take_offer(desk: Desk, typed: str) -> Person:
    """Use up the challenge that waits for me, and say whose it was."""
    if (offer := desk.invitation("hunt", take=True)) is None:
        raise Refusal(_("No challenge is waiting for your answer."))
    if not offer.by.name.casefold().startswith(typed.casefold()):
        raise Refusal(_("The challenge that is waiting is from {name}.", name=offer.by.name))
    return offer.by


def accept(desk: Desk, typed: str) -> None:
    challenger, name = _take_offer(desk, typed), desk.me.name
    if not challenger.online:
        raise Refusal(_("Your challenger is no longer here."))
    _require_fit(desk)
    _require_outside(challenger)
    desk.tell(challenger, lambda reader: [_("{name} accepts your challenge.", name=name)])
    desk.start_match(as_hunt(desk.rules), (challenger, desk.me))


def decline(desk: Desk, typed: str) -> None:
    challenger, name = _take_offer(desk, typed), desk.me.name
    desk.reply(_("You decline the challenge from {name}.", name=challenger.name))
    desk.tell(challenger, lambda reader: [_("{name} declines your challenge.", name=name)])


def bot(desk: Desk, typed: str) -> None:
    _require_safe_room(desk)
    skill = read_skill(typed)
    desk.host(as_hunt(desk.rules)).seat_bot(skill)


def quit_fight(desk: Desk, typed: str) -> None:
    table = desk.mine()
    if table is None or table.over:
        raise Refusal(_("You are not in a challenge."))
    if table.rules.open:
        table.leave()
    else:
        table.act("quit")


def request(desk: Desk, typed: str) -> None:
    low, high = requests.read_levels(typed, LOWEST_LEVEL)
    _require_fit(desk)
    me = desk.me
    wish = _(
        '{name} (level {level}) wants a sparring partner of levels {low} to {high}: "challenge {name}".',
        name=me.name,
        level=me.level,
        low=low,
        high=high,
    )
    requests.request(desk, "challenge", wish)


def record(desk: Desk, typed: str) -> None:
    who = desk.person(typed) if typed else desk.me
    desk.reply(words.record(who.name, desk.record(Kills, who)))
    if not typed and (wounded := desk.cooldown(WOUNDED)):
        strength = Percent(vigour(desk.rules, wounded.seconds), 0)
        desk.reply(
            _(
                "Your health, mana and stamina are at {share}, and will be whole in {time}.",
                share=strength,
                time=Duration(wounded.seconds),
            )
        )


def _asking_line(me: Person) -> str:
    low, high = requests.near_levels(me.level, LOWEST_LEVEL)
    return f"challenge request {low} {high}"


def play(desk: Desk) -> None:
    desk.reply(
        _('A challenge: against a bot now, or against a person? "challenge PLAYER" names one.'),
        choices=[
            (_("Fight an easy bot now"), "challenge bot easy"),
            (_("Fight a bot that uses every trick"), "challenge bot"),
            (_("Ask for a partner, and wait"), _asking_line(desk.me)),
        ],
    )


def page(desk: Desk) -> list[Part]:
    me, offer = desk.me, desk.invitation("hunt")
    asker = requests.requester(desk, "challenge")
    return parts.lobby(
        offer.by.name if offer else "",
        "" if asker == me.name else asker,
        _asking_line(me),
        desk.record(Kills),
    )


LOBBY = Lobby(
    commands=(
        Command("accept [PLAYER]", _("Accept the challenge that is waiting for you."), accept),
        Command("decline [PLAYER]", _("Turn it down."), decline),
        Command("bot [easy|fair|hard]", _("Fight a bot: no wait, and no record."), bot),
        Command("request MIN MAX", _("Ask on the GAME channel for a partner of those levels."), request),
        Command("record [PLAYER]", _("Show a PK record."), record),
        Command(
            "player PLAYER",
            _('Challenge someone. "challenge PLAYER" does too, unless their name is a command.'),
            issue,
        ),
        commands.QUIT.run_by(quit_fight),
    ),
    bare=issue,
    play=play,
    page=page,
)
