"""What a text client is reminded of after a step: what it can do, and its prompt.

The eye skips what it has seen before, and the ear cannot, so a listener is told only what differs.
"""

from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import TableScene, Update
from gamehall.hall.storage.records import Player
from gamehall.hall.tables import seats
from gamehall.kit.text import Line, Messages, Text, Voice
from gamehall.kit.words.money import Gold
from gamehall.kit.words.narration import usages, you_can
from gamehall.kit.words.phrases import Series, Tint, Usage

_ = Messages(__package__)


def choices(c: Change, session: Session, scene: TableScene, looked: bool) -> Text | None:
    """What the player can do at a table, if that is worth saying."""
    game, voice = scene.game, scene.reader.voice
    in_focus = c.player(session.player).focus_table == scene.table.id
    if scene.table.refereed == "match" and not in_focus:
        # A league's player sits at several boards, and a move would go to the one in focus.
        way = _('To answer, go to that table first: "join {number}".', number=scene.table.id)
        return way if game.due(scene.view) else None
    offered, before = usages(game, scene.offers), session.hints
    words = {f"{game.name} {usage.partition(' ')[0]}": usage for usage in offered}
    new = tuple(usage for word, usage in words.items() if word not in session.taught)
    session.hints = offered
    session.taught.update(words)
    if looked:
        told = offered
    elif not (voice.spoken or voice.brief):
        told = offered if session is c.origin or offered != before else ()
    else:
        told = offered if offered != before and _is_decision(scene, offered) else new
    prefix = "" if in_focus else f"{game.name} "
    lines = tuple(prefix + usage for usage in told)
    if told and told != offered:
        return _("You can also: {choices}.", choices=Series(tuple(map(Usage, lines)), either=True))
    return you_can(lines) if told else None


def _is_decision(scene: TableScene, offered: tuple[str, ...]) -> bool:
    """A few plain words in the middle of a round, such as "hit, stand or split"."""
    game = scene.game
    playing = game.in_round is not None and game.in_round(scene.table.state) and game.due(scene.view)
    return playing and len(offered) > 1 and all(usage.islower() for usage in offered)


def prompt(c: Change, session: Session, update: Update, player: Player) -> str:
    voice = update.voice
    marks, figures = _prompt_parts(c, player, voice)
    if not voice.spoken:
        return " ".join([*marks, *figures]) + "> "
    if not update.reply:
        return ""
    # An empty line is answered with nothing else, and so asks for the whole prompt.
    known, session.figures = session.figures if update.lines else [], figures
    return " ".join([*marks, *(figure for figure in figures if figure not in known)]).rstrip(",") + "> "


def _prompt_parts(c: Change, player: Player, voice: Voice) -> tuple[list[str], list[str]]:
    """Marks such as [TURN], which ask for something; and health, purse and focus, which only inform."""
    marks: list[Line] = [Tint("R", "[TAG!]")] if player.tagged else []
    figures: list[Line] = []
    purse = _("{gold} gold", gold=Gold(player.funds.purse, exact=not voice.spoken))
    for table in map(c.table, player.tables):
        if flag := c.game(table).flag:
            (figures if mode_of(table).confines else marks).append(flag(seats.view(c, table, player.id)))
        if table.id == player.focus_table and (chips := table.seats[table.people()[player.id]].chips):
            purse = _("{gold} chips", gold=Gold(chips.purse))
    if player.options.prompt == "full":
        figures += (purse, player.focus_game)
    return [*dict.fromkeys(filter(None, map(voice.say, marks)))], [*filter(None, map(voice.say, figures))]
