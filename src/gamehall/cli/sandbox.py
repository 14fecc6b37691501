"""`gamehall sandbox`."""

import re
import sys
from typing import Annotated

import msgspec
import typer

from gamehall.cli.common import GameName, JsonFlag, Mistake, RuleOptions
from gamehall.kit.chance import StackError
from gamehall.kit.words.options import read_pairs

_SPEAKER = re.compile(r"\s*(?:([0-9]{1,3})\s*:)?(.*)", re.DOTALL)


def sandbox(
    game: GameName,
    seats: Annotated[int | None, typer.Option(help="How many people sit at the table.")] = None,
    purse: Annotated[int, typer.Option(min=0, max=10**12, help="Each seat's gold.")] = 10_000,
    seed: Annotated[int, typer.Option(help="Decides whatever --stack does not.")] = 0,
    stack: Annotated[str, typer.Option(help='The next outcomes of chance, such as "AS 9D KH".')] = "",
    rule: RuleOptions = None,
    json: JsonFlag = False,
) -> None:
    """Play one game from standard input, with no hall and nothing saved.

    "2: hit" speaks for seat 2, "0: look" for a watcher, and "wait" lets the running clock expire.
    "help" lists the commands.
    """
    from gamehall.lab.sandbox import Reply, Sandbox

    def show(reply: Reply) -> None:
        print(msgspec.json.encode(reply).decode() if json else reply.text, flush=True)

    try:
        table = Sandbox(game, rules=read_pairs(rule or ()), seats=seats, purse=purse, seed=seed, stack=stack)
        show(table.play("look"))
        for raw in sys.stdin.buffer:
            spoken = _SPEAKER.fullmatch(raw.decode("utf-8-sig", "replace"))
            assert spoken
            show(table.play(spoken[2].strip(), int(spoken[1] or 1)))
    except StackError as error:
        raise Mistake(f"--stack: {error}.") from None
