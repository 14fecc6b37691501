"""Looking at, and meddling with, a fight in a real hall."""

from msgspec.structs import replace


def amend(client, **fields):
    client.hall.change(lambda c: c.amend(client.id, **fields))


def fighter(client):
    return client.table.state.fight.fighters[client.table.seat_of(client.id)]


def put(client, **fields):
    one, state = replace(fighter(client), **fields), client.table.state
    one = replace(one, known=one.known | {one.room: state.fight.tick})
    fight = replace(state.fight, fighters=state.fight.fighters | {one.seat: one})
    table = replace(client.table, state=replace(state, fight=fight))
    client.hall.change(lambda c: c.put(table))


def slay(killer, victim):
    put(victim, room=fighter(killer).room, health=1, stance="resting")
    killer.do("attack")
    killer.hall.advance(0.25)


def only_table(hall):
    (table,) = hall.memory.tables.values()
    return table


def press(hall, page, line):
    """Use the control for a line, by its key or on a phone by touch, and wait until the hall has it."""
    control = page.locator(f'#table button[data-line="{line}"][aria-disabled="false"]')
    key, before = control.get_attribute("aria-keyshortcuts"), dict(hall.memory.tables)
    if page.viewport_size["width"] > 640:
        page.keyboard.press(key)
    else:
        control.tap()
    for _frame in range(1200):
        if hall.call(lambda: hall.memory.tables != before):
            return
        page.evaluate("new Promise(requestAnimationFrame)")
    raise AssertionError(f"The hall never gets {line!r}")
