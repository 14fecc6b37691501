"""Talk, channels and tag."""

from gamehall.hall.accounts import mail, reports
from gamehall.hall.commands import game_lines
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Player
from gamehall.hall.tables import seats
from gamehall.kit.commands import Command, command_line, split
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.options import SWITCH
from gamehall.kit.words.paging import one_page, read_page
from gamehall.kit.words.phrases import Joined, Series, Tint

_ = Messages(__package__)

CHANNELS = {"chat": _("talk with the whole hall"), "game": _("the announcer; no player can speak on it")}
REVIEWED = ("table", "room", "say", "tell", "chat", "game", "hall")
MOST_IGNORED = 100


def _words(c: Change, rest: str) -> str:
    if not rest:
        raise Unreadable(_("Say what?"))
    return people.as_talk(c, rest)


def _public_words(c: Change, channel: str, rest: str) -> str:
    text = _words(c, rest)
    reports.overhear(c, channel, text)
    return text


def _in_earshot(c: Change) -> list[int]:
    """The room, and whoever is at the table in focus. An arena hears only its own."""
    me = c.me
    arena = people.arena_of(c, me)
    table = arena or c.find_table(me.focus_table)
    near = [] if arena else [player.id for player in people.present(c, me.room)]
    near += [*table.people(), *table.watchers] if table else []
    return people.heeding(c, [id for id in dict.fromkeys(near) if id != me.id])


def say(c: Change, rest: str) -> None:
    text, table = _public_words(c, "say", rest), people.seat_taken(c, c.me)
    listens = table is not None and "say" in c.game(table).words
    if not (listens and people.arena_of(c, c.me)):
        c.outbox.tell([c.actor], "say", [_("You say: {text}", text=text)])
        c.outbox.tell(_in_earshot(c), "say", [_("{name} says: {text}", name=Tint("Y", c.me.name), text=text)])
    if table and listens:
        try:
            c.game(table).read(said := command_line("say", text), seats.view(c, table, c.actor))
        except Unreadable:
            return
        game_lines.at_table(c, table, said)


def emote(c: Change, rest: str) -> None:
    # The mark keeps an emote from passing for the hall's own words.
    words = (c.me.name, _public_words(c, "emote", rest))
    c.outbox.tell(
        [c.actor, *_in_earshot(c)],
        "say",
        lambda voice: [Joined((_("Emote:") if voice.spoken else "*", *words))],
    )


def _tell(c: Change, other: Player, rest: str) -> None:
    text = _words(c, rest)
    c.outbox.tell([c.actor], "tell", [_("You tell {name}: {text}", name=other.name, text=text)])
    if not other.guest and all(session.aside for session in c.memory.sessions.get(other.id, ())):
        mail.keep(c, other, text)
        c.reply(_("{name} is away, and will get it on coming back.", name=other.name))
        return
    for id in people.heeding(c, [other.id]):
        c.outbox.tell([id], "tell", [_("{name} tells you: {text}", name=Tint("M", c.me.name), text=text)])
        for session in c.memory.sessions[id]:
            session.reply_to = c.actor
        if (message := _away(c, id)) is not None:
            c.reply(
                Joined(
                    tuple(filter(None, (_("{name} is away from the keyboard.", name=other.name), message)))
                )
            )


def _away(c: Change, player: int) -> str | None:
    """The message that a player left with `afk`, which may be empty; None for one who is not away."""
    return next((one.away for one in c.memory.sessions.get(player, ()) if one.away is not None), None)


def afk(c: Change, rest: str) -> None:
    if c.session.away is not None and not rest:
        come_back(c)
        return
    c.session.away = rest and people.as_talk(c, rest)
    c.reply(_("You are away from the keyboard, until your next command."))


def come_back(c: Change) -> None:
    c.session.away = None
    c.reply(_("You are back at the keyboard."))


def _reachable(c: Change, name: str) -> Player:
    """Tells are kept for those who have registered; a guest must be here."""
    player = c.named(name)
    return player if player and not player.guest else people.find_online(c, name)


def tell(c: Change, rest: str) -> None:
    name, text = split(rest)
    _tell(c, _reachable(c, name), text)


def reply(c: Change, rest: str) -> None:
    if c.session.reply_to not in c.memory.players:
        raise Refusal(_("Nobody has told you anything yet."))
    _tell(c, _reachable(c, c.player(c.session.reply_to).name), rest)


def chat(c: Change, rest: str) -> None:
    if "chat" in c.me.channels_off:
        raise Refusal(_('You have chat switched off; "channels chat" switches it on.'))
    line = _("[chat] {name}: {text}", name=Tint("C", c.me.name), text=_public_words(c, "chat", rest))
    c.outbox.tell(people.heeding(c, people.listeners(c, "chat")), "chat", [line])


def channels(c: Change, rest: str) -> None:
    name, switch = split(rest)
    if name:
        if name not in CHANNELS or (switch and switch.lower() not in SWITCH):
            raise Unreadable(_('Type "channels chat" or "channels game", with "on" or "off" if you like.'))
        on = SWITCH.get(switch.lower(), name in c.me.channels_off)
        others = tuple(channel for channel in c.me.channels_off if channel != name)
        c.amend(c.actor, channels_off=others if on else (*others, name))
    for channel in [name] if name else CHANNELS:
        state = _("off") if channel in c.me.channels_off else _("on")
        c.reply(_("{channel} is {state}: {about}.", channel=channel, state=state, about=CHANNELS[channel]))


def game_channel(c: Change, rest: str) -> None:
    if rest and rest.lower() not in SWITCH:
        raise Refusal(_("The GAME channel carries the announcer alone; no player can speak on it."))
    channels(c, f"game {rest}")


def review(c: Change, rest: str) -> None:
    if rest and rest.lower() not in REVIEWED:
        raise Unreadable(_("You can review {channels}.", channels=Series(REVIEWED, either=True)))
    heard = c.session.heard
    lines: list[Line] = [
        line
        for channel in ([rest.lower()] if rest else REVIEWED)
        for line in list(heard.get(channel, ()))[-20 if rest else -5 :]
    ]
    c.reply(*(lines or [_("There is nothing to review.")]))


def who(c: Change, rest: str) -> None:
    online = sorted(map(c.player, c.memory.sessions), key=lambda player: player.name.casefold())
    c.reply(_.plural("{n} player is in the hall.", "{n} players are in the hall.", n=len(online)))
    shown, more = one_page(online, read_page(rest), "who")
    for player in shown:
        about: list[Line] = [_("level {level}", level=player.level)]
        about += (
            [_("Immortal")] * player.immortal + [_("guest")] * player.guest + [_("tagged")] * player.tagged
        )
        about += [_("bot")] * player.options.bot
        about += [_("away")] * (_away(c, player.id) is not None)
        table = c.find_table(player.focus_table)
        about.append(c.game(table).title if table else c.world.rooms[player.room].name)
        c.reply(Joined((player.name, *about), ", "))
    c.reply(*more)


def ignore(c: Change, rest: str) -> None:
    ignored = tuple(id for id in c.me.ignores if id in c.memory.players)
    if not rest:
        names = Series(tuple(c.player(id).name for id in ignored))
        c.reply(_("You ignore {name}.", name=names) if ignored else _("You ignore nobody."))
        return
    other = people.find_account(c, rest)
    if other.id in ignored:
        c.amend(c.actor, ignores=tuple(id for id in ignored if id != other.id))
        c.reply(_("You hear {name} again.", name=other.name))
    elif other.id == c.actor:
        raise Refusal(_("You cannot ignore yourself."))
    elif len(ignored) >= MOST_IGNORED:
        raise Refusal(_("You can ignore at most {n} players.", n=MOST_IGNORED))
    else:
        c.amend(c.actor, ignores=(*ignored, other.id))
        c.reply(_("You ignore {name}.", name=other.name))


def tag(c: Change, rest: str) -> None:
    me = c.me
    people.require_outside(c, me)
    other = me if rest.lower() in ("me", "self", "myself") else people.find_online(c, rest, here=True)
    if other.id == me.id:
        if not me.tagged:
            raise Refusal(_("You are not tagged, so there is no game to end."))
        c.amend(me.id, tagged=False, tagged_by=0)
        c.reply(_("You tag yourself, and the game is over."))
        return
    if other.id == me.tagged_by:
        raise Refusal(_("No tagbacks: {name} tagged you.", name=other.name))
    if me.id in other.ignores:
        raise Refusal(_("{name} is not playing tag with you.", name=other.name))
    c.amend(me.id, tagged=False, tagged_by=0)
    c.amend(other.id, tagged=True, tagged_by=me.id)
    c.reply(_("You tag {name}!", name=other.name))
    c.outbox.tell([other.id], "room", [_("{name} tags you. You are it!", name=me.name)])
    others = [id for id in _in_earshot(c) if id != other.id]
    c.outbox.tell(others, "room", [_("{name} tags {other}!", name=me.name, other=other.name)])


COMMANDS: tuple[HallCommand, ...] = (
    Command("say TEXT", _("Speak to the room and to your table."), say),
    Command(
        "tell PLAYER TEXT", _("Speak to one player, anywhere. It is kept for a member who is away."), tell
    ),
    Command("reply TEXT", _("Answer whoever last told you something."), reply),
    Command("emote TEXT", _("Act something out for the room."), emote),
    Command("chat TEXT", _("Speak to the whole hall."), chat),
    Command("channels [CHANNEL]", _("List the channels, or switch one on or off."), channels),
    Command("game [on|off]", _("Switch the GAME channel on or off."), game_channel),
    Command("review [CHANNEL]", _("Read back what you may have missed."), review),
    Command("afk [MESSAGE]", _("Tell whoever asks that you are away from the keyboard."), afk),
    Command("who [page N]", _("List who is in the hall."), who),
    Command(
        "ignore [PLAYER]",
        _("Stop, or allow again, a player's talk, tags, invitations and challenges."),
        ignore,
    ),
    Command("tag PLAYER", _("Tag someone in the room."), tag),
)
