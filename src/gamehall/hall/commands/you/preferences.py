"""Settings and aliases."""

from collections.abc import Mapping

from msgspec.structs import asdict

from gamehall.hall.commands.command import HallCommand
from gamehall.hall.state.change import Change
from gamehall.hall.state.input import check_words
from gamehall.kit.commands import Command, Typed, read_line, split
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.options import SWITCH, amend

_ = Messages(__package__)

OPTIONS = {
    "language": _("en or de"),
    "color": _("colour in text"),
    "screenreader": _("sentences written for speech, and no pictures"),
    "brief": _("less chatter about other players"),
    "prompt": _("full or short"),
    "slow": _("three times as long for your own decisions"),
    "challenge": _("others may challenge you to a fight"),
    "coach": _("the coach remarks on your mistakes"),
}
_FOR_PROGRAMS = {"bot": _("a program plays this account, and its scores stay off the boards")}
"""Typed in full and not listed, so that "set b" is still "set brief"."""
_SPELLINGS = {"colour": "color", "deutsch": "de", "german": "de", "english": "en", "long": "full"}
LONGEST_ALIAS = 200


def set_option(c: Change, rest: str) -> None:
    name, value = (_SPELLINGS.get(word, word) for word in split(rest.lower().replace("=", " ")))
    begun = [option for option in OPTIONS if option.startswith(name)]
    name = begun[0] if name and len(begun) == 1 else name
    known = OPTIONS | _FOR_PROGRAMS
    if value or (name and name not in known):
        switch = name not in ("language", "prompt")
        if switch and name in known and value not in SWITCH:
            raise Unreadable(_('Type "set {name} on" or "set {name} off".', name=name))
        options = amend(c.me.options, {name: SWITCH.get(value) if switch else value})
        if c.me.options.bot and not options.bot and not all(c.table(id).over for id in c.me.tables):
            raise Refusal(_("A game that a bot has begun stays a bot's, so finish or leave yours first."))
        c.amend(c.actor, options=options)
    voice = c.voice
    values = asdict(c.me.options) | {"language": voice.language, "screenreader": voice.spoken}
    if values["color"] is None:
        values["color"] = voice.color
    for option in [name] if name else OPTIONS:
        shown = values[option] if isinstance(values[option], str) else "on" if values[option] else "off"
        c.reply(_("{option} is {value} ({about}).", option=option, value=shown, about=known[option]))


def screenreader(c: Change, rest: str) -> None:
    set_option(c, f"screenreader {rest or 'on'}")


def _first_alias(aliases: Mapping[str, str], typed: Typed) -> tuple[str, str] | None:
    """An alias may have quotes or dashes in its name, so the word as it was typed comes first."""
    first, _space, rest = typed.line.partition(" ")
    if first.lower() in aliases:
        return first.lower(), rest
    return (typed.word, typed.rest) if typed.word in aliases else None


def expand(c: Change, aliases: Mapping[str, str], typed: Typed) -> Typed:
    """Put aliases in until the line begins with none. Arguments are appended."""
    seen: list[str] = []
    while (found := _first_alias(aliases, typed)) is not None:
        word, rest = found
        if word in seen:
            raise Refusal(_('The alias "{name}" would loop.', name=word))
        if len(seen) >= c.settings.limits.alias_depth:
            raise Refusal(_("The limit is {n} aliases, one inside another.", n=c.settings.limits.alias_depth))
        seen.append(word)
        typed = read_line(f"{aliases[word]} {rest}")
    return typed


def alias(c: Change, rest: str) -> None:
    aliases, (name, meaning) = c.me.aliases, split(rest)
    if not meaning or not name:
        shown: list[Line] = [f"{word}: {line}" for word, line in aliases.items() if name in ("", word)]
        none = _('You have no such alias; "alias NAME COMMAND" makes one.')
        if name and not shown:
            raise Refusal(none)
        c.reply(*(shown or [none]))
        return
    check_words(rest, c.settings.barred_words)
    if name in ("alias", "unalias"):
        raise Refusal(_('"{name}" cannot be an alias, or you could not undo it.', name=name))
    if len(rest) > LONGEST_ALIAS:
        raise Refusal(_("An alias is at most {n} characters.", n=LONGEST_ALIAS))
    if name not in aliases and len(aliases) >= c.settings.limits.aliases:
        raise Refusal(_("The limit is {n} aliases.", n=c.settings.limits.aliases))
    aliases = aliases | {name: meaning}
    for word in aliases:
        expand(c, aliases, read_line(word))
    c.amend(c.actor, aliases=aliases)
    c.reply(_('"{name}" now means "{meaning}".', name=name, meaning=meaning))


def unalias(c: Change, rest: str) -> None:
    gone, more = _first_alias(c.me.aliases, read_line(rest)) or ("", "")
    if more or not gone:
        raise Refusal(_('You have no such alias; "alias" lists yours.'))
    c.amend(c.actor, aliases={name: line for name, line in c.me.aliases.items() if name != gone})
    c.reply(_('The alias "{name}" is gone.', name=gone))


COMMANDS: tuple[HallCommand, ...] = (
    Command("set [OPTION VALUE]", _("Show or change your settings."), set_option),
    Command("screenreader [on|off]", _("Switch to sentences written for speech."), screenreader),
    Command("alias [NAME COMMAND]", _("Make a word of your own for a command, or list yours."), alias),
    Command("unalias NAME", _("Remove an alias."), unalias, verbatim=True),
)
