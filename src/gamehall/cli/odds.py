"""`gamehall odds`."""

from typing import Annotated

import msgspec
import typer

from gamehall.cli.common import GameName, JsonFlag, RuleOptions
from gamehall.kit.text import Voice
from gamehall.kit.words.options import read_pairs


def odds(
    game: GameName,
    hand: Annotated[str | None, typer.Option(metavar="CARDS", help='Blackjack: such as "10 6".')] = None,
    up: Annotated[str | None, typer.Option(metavar="CARD", help="Blackjack: the dealer's card.")] = None,
    removed: Annotated[
        str | None, typer.Option(metavar="CARDS", help='Blackjack: gone from the shoe, such as "5 5 6 K".')
    ] = None,
    dice: Annotated[str | None, typer.Option(metavar="FACES", help="Fnargh: a game's first roll.")] = None,
    sigma: Annotated[str | None, typer.Option(metavar="MM", help="Darts: the thrower's error.")] = None,
    score: Annotated[str | None, typer.Option(metavar="N", help="Darts: the points left.")] = None,
    rule: RuleOptions = None,
    json: JsonFlag = False,
) -> None:
    """Show the house's edge on each bet, and the best play."""
    from gamehall.lab.odds import report

    given = {"hand": hand, "up": up, "removed": removed, "dice": dice, "sigma": sigma, "score": score}
    answer = report(game, read_pairs(rule or ()), {name: v for name, v in given.items() if v is not None})
    if json:
        print(msgspec.json.encode(answer.data).decode())
    else:
        print("\n".join(Voice().say(line) for line in answer.lines))
