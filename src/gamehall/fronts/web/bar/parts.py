"""The bar: where the player is, the tools of that place, and their purse."""

from collections.abc import Iterator

from gamehall.fronts.web.menu import parts as menu
from gamehall.hall.api import (
    BROKE_BELOW,
    GameScene,
    Hall,
    Player,
    TableScene,
    Update,
    links,
    mode_of,
    showing,
)
from gamehall.kit.drawing import Drawing, Part
from gamehall.kit.words.money import GOLD

draw = Drawing(__package__)

WITHDRAWAL = 1000 * GOLD


def place(hall: Hall, update: Update) -> Iterator[Part]:
    """The left of the bar."""
    scene = update.scene
    if isinstance(scene, TableScene):
        table, shared = scene.table, _is_shared(scene)
        title = showing.title_at(hall.change(), table)
        yield draw("bar", "table_bar", title, shared and table.id, _tools(update))
        if shared and scene.seat:
            link = hall.context.url + links.path_of(table)
            yield draw("invite", "invite", link, bool(scene.game.bot and scene.game.bot.companion))
    elif isinstance(scene, GameScene):
        yield draw("bar", "table_bar", scene.game.title, 0, _tools(update))
    else:
        yield draw("brand", "brand", hall.settings.name)


def own(hall: Hall, update: Update) -> Iterator[Part]:
    """The right of the bar."""
    player, scene = update.player, update.scene
    if player:
        chips = (
            scene.seat.purse
            if isinstance(scene, TableScene) and scene.seat and scene.table.seats[scene.seat.number].chips
            else None
        )
        yield draw("purse", "purse", player.funds.purse, chips, player.tagged)
    yield draw("talk", "talk")
    if player:
        yield menu.menu(player, update.voice.spoken, _tools(update))
        if player.guest:
            yield menu.guest_forms(hall, player)


def way_on(hall: Hall, update: Update) -> Iterator[Part]:
    """For someone who cannot play as things stand: a seat, a field for the password, or gold."""
    scene, player = update.scene, update.player
    if isinstance(scene, TableScene) and player and scene.table.refereed:
        barred, ended = scene.game.competition.barred, scene.table.over and scene.table.refereed != "match"
        barred += (f"{scene.game.name} ", "play ") * scene.table.over
        yield draw("way", "refereed", showing.strip(hall.change(), scene.table, player), barred, ended)
        return
    if not (isinstance(scene, TableScene) and player) or scene.table.over:
        return
    game, table = scene.game, scene.table
    if scene.seat is None:
        bots_give_way = game.bot and game.bot.companion and any(one.bot for one in table.seats.values())
        full = table.locked or (len(table.seats) >= game.seating.seats and not bots_give_way)
        password = bool(table.password) and player.id not in table.invited
        yield draw("way", "watching", table.id, game.name, full, password)
    elif _is_broke(scene, player):
        bank = player.funds.bank
        stipend = player.funds.purse + bank < BROKE_BELOW
        yield draw("way", "broke", min(bank, WITHDRAWAL) // GOLD, stipend)


def _is_broke(scene: TableScene, player: Player) -> bool:
    table = scene.table
    least: int = getattr(table.rules, "min_bet", 0) or getattr(table.rules, "ante", 0)
    staked = table.seats[table.people()[player.id]].held.total
    return player.funds.purse < least * GOLD and not staked and not table.house_rules


def _is_shared(scene: TableScene) -> bool:
    return scene.game.seating.seats > 1 and mode_of(scene.table).listed and not scene.table.refereed


def _tools(update: Update) -> Part | None:
    scene = update.scene
    if isinstance(scene, GameScene):
        return draw("tools", "game_tools", scene.game.name, bool(scene.game.boards))
    if not isinstance(scene, TableScene):
        return None
    game, seated = scene.game, scene.seat is not None
    return draw(
        "tools",
        "table_tools",
        game.name,
        seated,
        _is_shared(scene),
        game.study is not None and not scene.table.refereed,
        bool(game.boards),
        game.house_rules is not None and not scene.table.refereed,
    )
