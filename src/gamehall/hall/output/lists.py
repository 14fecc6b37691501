"""What `games`, `tables` and `tournaments` list, as data for programs. It goes with the reply, over `/ws`."""

from collections.abc import Iterable, Sequence

from gamehall.hall.output import scenes
from gamehall.hall.state.change import Change
from gamehall.hall.storage.records import Table
from gamehall.hall.storage.tournaments import Tournament
from gamehall.hall.tables import seats
from gamehall.kit.game import AnyGame
from gamehall.kit.words.money import decimal

MOST_LISTED = 200


def attach_games(c: Change, games: Iterable[AnyGame]) -> None:
    playing = scenes.overview(c).playing
    c.outbox.data["games"] = [
        {
            "name": game.name,
            "title": c.voice.say(game.title),
            "blurb": c.voice.say(game.blurb),
            "seats": game.seating.seats,
            "rules": c.settings.games[game.name].rules,
            "playing": len(playing.get(game.name, ())),
        }
        for game in games
    ]


def attach_tables(c: Change, tables: Sequence[Table]) -> None:
    c.outbox.data["tables"] = [
        {
            "id": table.id,
            "game": table.game,
            "title": table.title,
            "rules": table.rules,
            "seats": c.game(table).seating.seats,
            "names": seats.names(c, table),
            "private": bool(table.key),
            "password": bool(table.password),
            "locked": table.locked,
        }
        for table in tables[:MOST_LISTED]
    ]


def attach_tournaments(c: Change, tournaments: Sequence[Tournament]) -> None:
    c.outbox.data["tournaments"] = [
        {
            "id": int(tournament.id),
            "name": tournament.name,
            "game": tournament.game,
            "format": tournament.format,
            "state": tournament.state,
            "fee": decimal(tournament.fee),
            "password": bool(tournament.password),
            "entrants": len(tournament.entrants),
            "entered": tournament.side_of(c.actor) is not None,
        }
        for tournament in tournaments[:MOST_LISTED]
    ]
