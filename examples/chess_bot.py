"""A chess bot over the JSON form of /ws. Usage: python chess_bot.py http://127.0.0.1:8000 [NAME PASSWORD]

It takes the empty side of an open game, or opens one and waits, and plays that game to its end.
"""

import asyncio
import random
import sys

import aiohttp
import chess

WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
MATE = 100


def lead(board: chess.Board, depth: int) -> int:
    """How far the side to move is ahead in material, after `depth` more moves of best play."""
    if board.is_checkmate():
        return -MATE
    if not depth:
        ours, theirs = board.turn, not board.turn
        return sum(n * (len(board.pieces(p, ours)) - len(board.pieces(p, theirs))) for p, n in WORTH.items())
    return max((gain(board, move, depth - 1) for move in list(board.legal_moves)), default=0)


def gain(board: chess.Board, move: chess.Move, depth: int) -> int:
    board.push(move)
    result = -lead(board, depth)
    board.pop()
    return result


def choose(view: dict) -> str:
    """The hall lists the legal moves. Castling differs by variant, so it is judged as a pass."""
    board = chess.Board(view["fen"], chess960=True)

    def merit(option: dict) -> float:
        origin, target = chess.parse_square(option["origin"]), chess.parse_square(option["target"])
        piece = chess.PIECE_NAMES.index(option["promotion"]) if "promotion" in option else None
        move = chess.Move.null() if "landing" in option else chess.Move(origin, target, piece)
        return gain(board, move, 1) + random.random()

    return max(view["options"], key=merit)["line"]


async def say(socket: aiohttp.ClientWebSocketResponse, line: str) -> dict:
    """Send a line and return its reply, which holds the table as it is by then."""
    await socket.send_json({"line": line})
    while not (update := await socket.receive_json())["reply"]:
        pass
    return update


async def insist(socket: aiohttp.ClientWebSocketResponse, line: str) -> dict:
    update = await say(socket, line)
    if not update["ok"]:
        sys.exit(update["lines"][0]["text"])
    return update


async def sit_down(socket: aiohttp.ClientWebSocketResponse) -> dict:
    update = await say(socket, "focus chess")
    if update["ok"] and update["table"] and not update["table"]["over"]:
        return update  # a game from before
    for table in (await insist(socket, "chess list"))["tables"]:
        if len(table["names"]) == 1 and not (table["password"] or table["locked"]):
            update = await say(socket, f"chess join {table['id']}")
            if update["ok"]:  # someone else may have been quicker
                return update
    return await insist(socket, "chess start 'A bot waits'")


async def play(url: str, account: list[str]) -> None:
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{url}/ws") as socket:
        await socket.receive()  # the greeting
        await insist(socket, " ".join(["connect", *account]) if account else "guest")
        name = (await insist(socket, "set bot on"))["player"]["name"]
        table = (await sit_down(socket))["table"]
        print(f"{name} sits at {url}/table/{table['id']}", flush=True)
        while table and not table["over"]:
            view = table["view"]
            if view["begun"] and view["to_move"] == view["side"]:
                update = await say(socket, choose(view))
                await asyncio.sleep(0 if update["ok"] else 1)
            else:
                update = await socket.receive_json()
            table = update["table"]
        print(f"The result is {table['view']['result']}." if table else "The table was closed.")


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1], sys.argv[2:]))
