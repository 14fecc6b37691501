"""An update as plain data: the JSON form of `/ws`, which GMCP shares."""

from typing import Any

from gamehall.hall.api import TableScene, Update
from gamehall.kit.words.money import decimal


def table_data(scene: TableScene) -> dict[str, Any]:
    game, table = scene.game, scene.table
    offers = scene.offers
    return {
        "id": table.id,
        "game": game.name,
        "seat": scene.reader.seat,
        "turn": game.turn(table.state),
        "over": table.over,
        "names": scene.reader.names,
        "view": scene.view,
        "offers": offers,
        "legal": [offer.example for offer in offers],
    }


def told(update: Update) -> dict[str, Any]:
    """What was said, and what is asked."""
    return {
        "reply": update.reply,
        "ok": update.ok,
        "serial": update.serial,
        "lines": [line._asdict() for line in update.lines],
        "choices": [{"label": label, "line": line} for label, line in update.choices],
        "secret": update.secret,
        "closing": update.closing,
        "returning": update.returning,
    }


def update_data(update: Update) -> dict[str, Any]:
    player, scene = update.player, update.scene
    return told(update) | {
        "prompt": update.prompt,
        "player": player
        and {
            "name": player.name,
            "purse": decimal(player.funds.purse),
            "bank": decimal(player.funds.bank),
            "bot": player.options.bot,
        },
        "table": table_data(scene) if isinstance(scene, TableScene) else None,
        "events": update.events,
        **(update.data or {}),
    }
