"""`help`: for the hall, a game, a command or a topic."""

from collections.abc import Iterable, Sequence
from typing import Any

from gamehall.hall.commands import game_lines, play
from gamehall.hall.commands.command import HallCommand
from gamehall.hall.commands.you.preferences import OPTIONS
from gamehall.hall.output.rooms import DIRECTIONS
from gamehall.hall.state.change import Change
from gamehall.hall.tables import finding
from gamehall.hall.tournaments.rules.formats import FORMATS
from gamehall.kit.commands import Command, index, nearest
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Lines, Messages, Text, Unreadable, Voice
from gamehall.kit.words.phrases import Joined, Series, Tint, Usage
from gamehall.kit.words.sections import Section

_ = Messages(__package__)

LONGEST_PAGE = 450
"""Words. A game's help that has more opens with a summary, and names its parts."""

FIRST_PAGE = {
    _("Playing"): "games play leave rules coach odds invite daily tournaments",
    _("Results"): "history stats highscores replay analyse",
    _("Talk"): "say tell chat who report",
    _("Places"): "look map travel",
    _("You"): "balance stipend register set screenreader quit",
}
"""What a newcomer needs. A new command belongs in `help all`, unless it takes the place of one of these."""

TOPICS = {
    "game": _(
        "The GAME channel carries the announcer alone, and no player can send on it. It tells of "
        'enrolments, flag thefts and captures, deaths, results, sparring requests and new records. "game '
        'off" silences it.'
    ),
    "channels": _(
        '"say" reaches the room and your table, "tell" one player, and "chat" the whole hall. "channels" '
        'lists chat and GAME, and "channels chat" switches one. "review" reads back what you missed.'
    ),
    "aliases": _(
        '"alias mv use solitaire move" makes "mv 2 5" mean "use solitaire move 2 5": what you type after '
        'an alias is appended. "alias" lists yours and "unalias mv" removes one. An alias that would loop '
        "is refused."
    ),
    "tag": _(
        '"tag PLAYER" gives someone in the room a red TAG on their prompt. It does nothing else, and lasts '
        "until they tag someone in turn, or end the game by tagging themselves. No tagbacks: whoever "
        "tagged you cannot be your next target."
    ),
    "house rules": _(
        '"play blackjack decks=8 natural=6:5 surrender=late" opens a private table with the rules of your '
        'own casino, for chips. Craps and roulette take rules too, and "odds" then tells what they cost. At '
        'blackjack, "odds" also gives the plays for counting cards, "count" tells the count, and "drill" '
        "lists ways to practise."
    ),
    "amounts": _(
        'Type an amount as 1000, 1,000, 1.000, 1k, 5M, $10, 10g or "all". Bets are whole gold, and all of '
        "it is play money."
    ),
    "typing": _(
        "Case and quotes do not matter, except in talk and passwords, and the beginning of a command will "
        "do. So will the words on a button. 'hello says hello, :waves emotes, and ! repeats your last line."
    ),
    "vouchers": _(
        'A tourism representative gives you one blackjack voucher a day: "ask voucher". At a tavern dealer, '
        '"give voucher dealer" plays it as your stake. "inventory" lists yours, and "map" shows who is where.'
    ),
    "reward units": _(
        "Reward Units are no longer in use: the Reward Unit shops sell the solitaire set for gold. There, "
        '"list" shows its price and the rewards that it can earn, and "buy solitaire" buys it. Rewards are '
        'gold, paid once each to a registered player who owns the item; "highscores rewards" lists them.'
    ),
    "focus": _(
        "You can have a seat, a board game and handheld games going at once. Bare commands go to the game in "
        'focus, which your prompt names. "focus GAME" moves it, and the name of a game in front of a command '
        "reaches that game from anywhere."
    ),
    "screenreader": _(
        '"set screenreader on" gives you sentences written for speech. "hand", "turn", "score", "time" and '
        '"last" each answer one question, "review" reads back what you missed, "set brief on" and "set '
        'prompt short" cut the chatter, and "set slow on" gives you three times as long to decide.'
    ),
}
SYNONYMS = {
    "voucher": "vouchers",
    **dict.fromkeys(("counting", "hi-lo", "hilo"), "house rules"),
    **dict.fromkeys(("reward unit", "reward", "rewards", "ru"), "reward units"),
    **dict.fromkeys(("'", ":", "!", "quotes"), "typing"),
}


def entry(command: Command[Any]) -> Line:
    line = Joined((Tint("C", Usage(command.usage)), command.summary), ": ")
    return (
        Joined((line, _("Also: {words}.", words=Joined(command.aliases, ", ")))) if command.aliases else line
    )


def commands_of(game: AnyGame) -> list[Command[Any]]:
    """Each word once; a lobby's command wins over a table's."""
    return list(
        {
            command.word: command for command in (*game.commands, *game.questions, *game.lobby.commands)
        }.values()
    )


def _kin(c: Change, family: str) -> list[AnyGame]:
    return [game for game in c.settings.offered if family in (game.name, game.family)]


def _game_meant(c: Change, name: str) -> AnyGame | None:
    """Of the games that share a name: the one in focus, else one that is played in this room."""
    kin = _kin(c, name) if name else []
    at_hand = [game for game in kin if game is finding.in_focus(c)]
    at_hand += [game for game in kin if game.name in c.world.flags(c.me.room)]
    return next(iter(at_hand), None) or finding.game_spelt(c, name)


def _own_name(c: Change, game: AnyGame) -> str:
    """One that means this game wherever it is typed."""
    return game.aliases[0] if game.aliases and len(_kin(c, game.name)) > 1 else game.name


def _asking(*topics: str) -> Series:
    return Series(tuple(_('"help {topic}"', topic=topic) for topic in topics))


def _game(c: Change, game: AnyGame) -> Lines:
    manual, commands, name = game_lines.manual(c, game), commands_of(game), _own_name(c, game)
    entries = [entry(command) for command in commands]
    yield Tint("Y", Joined((game.title, game.blurb), ": "))
    if sum(len(Voice().say(line).split()) for line in (*manual, *entries)) <= LONGEST_PAGE:
        yield from manual
        yield _(
            '"play {game}" starts. Its commands work bare while it is in focus, and after "{game}" from '
            "anywhere:",
            game=game.name,
        )
        yield from entries
    else:
        yield from (line for line in manual if not isinstance(line, Section))
        words = Joined(tuple(command.word for command in commands), ", ")
        yield _('"play {game}" starts. Its commands: {words}.', game=game.name, words=words)
        parts = dict.fromkeys(line.part for line in manual if isinstance(line, Section))
        yield _(
            'For more, type "help {game}" and a part: {parts}.',
            game=name,
            parts=Series((*parts, "commands", "all"), either=True),
        )
    if others := [_own_name(c, other) for other in _kin(c, game.family or game.name) if other is not game]:
        yield _("For the other kinds: {topics}.", topics=_asking(*others))


def _part(c: Change, game: AnyGame, part: str) -> list[Line]:
    manual, entries = game_lines.manual(c, game), [entry(command) for command in commands_of(game)]
    whole = {"rules": manual, "commands": entries, "all": [*manual, *entries]}
    return whole.get(part) or _sections(c, game, part)


def _sections(c: Change, game: AnyGame, term: str) -> list[Line]:
    return [line for line in game_lines.manual(c, game) if isinstance(line, Section) and line.explains(term)]


def _listed(title: Text, words: Iterable[str]) -> Line:
    return Joined((Tint("Y", title), Joined(tuple(words), ", ")), ": ")


def _of_the_reader(c: Change, staff: Sequence[HallCommand]) -> Lines:
    if game := finding.in_focus(c):
        yield _listed(game.title, (command.word for command in commands_of(game)))
    if c.me.immortal:
        yield _listed(_("Immortals"), (command.word for command in staff))


def _first_page(c: Change, staff: Sequence[HallCommand]) -> Lines:
    yield _('To play: "games" lists what there is, and "play GAME" sits you down.')
    yield from _of_the_reader(c, staff)
    yield from (_listed(title, words.split()) for title, words in FIRST_PAGE.items())
    yield _('"help" with a command or a game explains it, and "help all" lists every command and topic.')


def _everything(
    c: Change, groups: Iterable[tuple[Text, Sequence[HallCommand]]], staff: Sequence[HallCommand]
) -> Lines:
    yield from _of_the_reader(c, staff)
    for title, commands in groups:
        # "exits" names the ways that there are.
        yield _listed(title, (command.word for command in commands if command.word not in DIRECTIONS))
    yield _(
        '"help" with a command or a game explains it. Other topics: {topics}.', topics=Series(tuple(TOPICS))
    )


def show(
    groups: Sequence[tuple[Text, Sequence[HallCommand]]], staff: Sequence[HallCommand], c: Change, rest: str
) -> None:
    topic = " ".join(rest.lower().split())
    if topic in ("", "all"):
        c.reply(*(_everything(c, groups, staff) if topic else _first_page(c, staff)))
        return
    own = index([*staff, *(command for _title, commands in groups for command in commands)])
    if topic == "game":
        play.games(c, "")
    lines: list[Line] = [entry(own[topic])] if topic in own else []
    if page := TOPICS.get(SYNONYMS.get(topic, topic)):
        lines.append(page)
    if game := _game_meant(c, topic):
        lines += _game(c, game)
    elif not lines:
        lines += (*_within_games(c, topic), *_option(topic), *_format(topic))
    if not lines:
        names = [
            name
            for game in c.settings.offered
            for name in (game.name, *game.aliases, *game_lines.words_of(game))
        ]
        known = [*own, *TOPICS, *names]
        begun = {name for name in known if name.startswith(topic)}
        if len(begun) == 1:
            show(groups, staff, c, begun.pop())
            return
        if near := nearest(topic, known):
            raise Unreadable(
                _('There is no help on "{topic}"; did you mean "{near}"?', topic=topic[:40], near=near)
            )
        raise Unreadable(_('There is no help on "{topic}"; "help all" lists the topics.', topic=topic[:40]))
    c.reply(*lines)


def _option(name: str) -> Lines:
    if name in OPTIONS:
        yield Joined((Tint("C", Usage(f"set {name} VALUE")), OPTIONS[name]), ": ")


def _format(name: str) -> Lines:
    if terms := next((terms for format, terms in FORMATS.items() if format == name), None):
        yield Joined((Tint("Y", terms.title), terms.about), ": ")
        yield _(
            '"tournaments" lists the tournaments, and "tournament" explains how to play in one or run one.'
        )


def _within_games(c: Change, topic: str) -> Lines:
    """A command or a term: of the game named before it, else of the one in focus, else of any that has it."""
    words = topic.split()
    for count in range(len(words) - 1, 0, -1):
        if game := _game_meant(c, " ".join(words[:count])):
            part = " ".join(words[count:])
            yield from (*_command_of(game, part), *_part(c, game, part))
            return
    focus = finding.in_focus(c)
    if focus and (lines := [*_command_of(focus, topic), *_part(c, focus, topic)]):
        yield from lines
        return
    games = c.settings.offered
    yield from (line for game in games for line in _command_of(game, topic))
    yield from dict.fromkeys(line for game in games for line in _sections(c, game, topic))


def _command_of(game: AnyGame, word: str) -> Lines:
    if command := game_lines.words_of(game).get(word):
        yield Joined((game.title, entry(command)), ", ")
