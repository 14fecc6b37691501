"""A table's life: it is opened, given one input after another, and closed."""

from typing import Any

from msgspec.structs import replace

from gamehall import games
from gamehall.hall.replays import fairness
from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import mode_of
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import quotas, seats, stakes
from gamehall.hall.tables.driver import TableDriver, unlink
from gamehall.kit.chance import Chance
from gamehall.kit.engine.inputs import Act, Close, Input, Join, Presence, advance, begin
from gamehall.kit.engine.keyed import Key, Keyed
from gamehall.kit.game import AnyGame, Step, WhyClosed
from gamehall.kit.text import Line, Messages, Refusal
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Joined

_ = Messages(__package__)


def open_table(
    c: Change, game: AnyGame, rules: Any, room: str, key_chance: Key | None = None, **fields: Any
) -> Table:
    """With `key_chance` the table draws from a keyed source. `fields` are those of `Table`."""
    if c.actor and not fields.get("match"):
        quotas.check_opening(c, game)
    keyed = Keyed(key_chance) if key_chance else None
    state = begin(game, rules, keyed or c.chance)
    table = Table(c.next_id("table"), game.name, rules, state, room, c.now, game.version, **fields)
    c.put(table := replace(table, chance=keyed.key if keyed else None))
    return table


def step(c: Change, id: int, given: Input) -> None:
    """Advance the game, let bots answer, and close the table if that leaves it deserted."""
    driver = TableDriver(c, id)
    if driver.table.over and mode_of(driver.table).refereed and isinstance(given, Act):
        raise Refusal(_("That game is over, and its result stands."))
    driver.advance(given)
    _carry_on(c, driver)


def act(c: Change, id: int, number: int, action: object) -> None:
    """An action that no line stands for."""
    step(c, id, Act(seats.seat(c, c.table(id), number), action))


def bot_step(c: Change, id: int, number: int, line: str | None = None) -> bool:
    driver = TableDriver(c, id)
    if played := driver.play_for_bot(number, line):
        _carry_on(c, driver)
    return played


def trial(c: Change, table: Table, given: Input) -> Step[Any]:
    """What an input would do. Nothing comes of it, and it takes nothing from the table's chance."""
    return advance(c.game(table), table.state, given, Chance(0))


def presence(c: Change, id: int, player: int, present: bool) -> None:
    table = c.table(id)
    c.touched.add(id)
    given = Presence(seats.seat(c, table, table.people()[player]), present)
    c.stepping = id
    state, out = trial(c, table, given)
    c.stepping = 0
    if state is not table.state or out:
        step(c, id, given)


def _carry_on(c: Change, driver: TableDriver) -> None:
    driver.let_bots_play()
    table = driver.table
    deserted = not (table.over or table.seats or table.key)
    waits_for_players = deserted and driver.game.seating.lifetime and driver.game.turn(table.state)
    seating_bots_first = table.id not in c.memory.tables and table.seats
    match_of_bots = table.match and not table.over and table.seats
    if not (table.people() or waits_for_players or seating_bots_first or match_of_bots):
        close(c, table.id, "stopped")
    elif waits_for_players:
        for oldest in quotas.deserted(c, driver.game)[: -c.settings.limits.deserted_games_in_all]:
            close(c, oldest.id, "stopped")


def close(c: Change, id: int, why: WhyClosed, ask_game: bool = True) -> None:
    table = c.table(id)
    title = games.title(table.game)
    away = {
        sitter.player: _worth(c, sitter.player)
        for sitter in table.seats.values()
        if sitter.player and not c.online(sitter.player) and not table.over
    }
    if ask_game and table.state is not None and not table.over:
        TableDriver(c, id).advance(Close(why))
        table = c.table(id)
    for refund in stakes.refunds(table):
        stakes.move_gold(c, table, table.seats[refund.seat], refund)
    there = [*table.people(), *table.watchers]
    if not table.over:
        c.outbox.tell(there, "table", [_("Table {number} ({game}) is closed.", number=id, game=title)])
        if table.match:
            c.ended_matches.append(table)
    for player in there:
        unlink(c, player, id)
    for player, before in away.items():
        people.leave_notice(c, player, _what_became(id, title, why, _worth(c, player) - before))
    fairness.enter(c, table, table.dealt)
    c.delete(table)


def _worth(c: Change, player: int) -> int:
    funds = c.player(player).funds
    return funds.purse + funds.bank - funds.tab + sum(funds.vouchers)


def _what_became(id: int, title: Line, why: WhyClosed, returned: int) -> Line:
    end = {
        "restart": _(
            "A restart of the hall ended your game at table {number}: {game}.", number=id, game=title
        ),
        "lapsed": _("Your game at table {number} lapsed while you were away: {game}.", number=id, game=title),
        "stopped": _("Table {number} ({game}) is closed.", number=id, game=title),
    }[why]
    return Joined((end, _("You have your {gold} gold back.", gold=Gold(returned)))) if returned > 0 else end


def void_round(c: Change, id: int) -> None:
    """After a fault in a game: return every stake, and start the table afresh with those who sit there."""
    table = c.table(id)
    notice = _("Something went wrong at this table. The round is void, and every stake is returned.")
    c.outbox.tell([*table.people(), *table.watchers], "table", [notice])
    if mode_of(table).confines:
        close(c, id, "stopped", ask_game=False)
        return
    driver = TableDriver(c, id)
    driver.start_afresh()
    for number in driver.table.seats:
        driver.advance(Join(driver.seat(number)))
