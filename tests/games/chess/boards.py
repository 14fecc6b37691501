"""Games and positions that the chess tests share."""

from tests.support.sandbox import Table

FOOLS_MATE = ("f3", "e5", "g4", "Qh4")


def board(fen="", variant="alyrian", **options):
    """A table at `fen`, or else at the standard start."""
    return Table("chess", stack="518", rules={"fen": fen, "variant": variant}, **options)


def play(table, *moves):
    """Make each move for whoever is to move. Returns the last reply."""
    for move in moves:
        view = table.view()
        reply = table.do(f"{view.seats[view.to_move]}: {move}")
    return reply


def placement(table):
    return table.view().fen.split()[0]


def begin(hall, options="", players=None):
    """A standard game in a hall. Returns White and Black."""
    ann, bob = players or (hall.player("Ann"), hall.player("Bob"))
    ann.do(f"chess challenge {bob.record.name} variant=standard {options}")
    bob.do("chess challenge accept")
    return sorted((ann, bob), key=lambda one: one.view.side != "white")
