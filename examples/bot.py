"""A blackjack bot over the JSON form of /ws. Usage: python bot.py http://127.0.0.1:8000 [ROUNDS]"""

import asyncio
import sys

import aiohttp


def choose(table: dict) -> str | None:
    legal, view = table["legal"], table["view"]
    if "hit" in legal:
        return "hit" if view["hands"][view["current"]]["total"] < 17 else "stand"
    if "undo" in legal:  # our bet is down: say that we are ready, once
        return "deal" if "deal" in legal else None
    return "decline" if "decline" in legal else next((line for line in legal if line.startswith("bet")), None)


async def play(url: str, rounds: int) -> None:
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{url}/ws") as socket:
        for line in ("guest", "play blackjack"):
            await socket.send_json({"line": line})
        unanswered = 3  # the greeting is a reply too
        async for message in socket:
            update = message.json()
            unanswered -= update["reply"]
            table = update["table"]
            rounds -= sum(e["event"] == "Settled" and e["seat"] == table["seat"] for e in update["events"])
            if not rounds:
                print(f"{update['player']['name']} leaves with {update['player']['purse']} gold.")
                return
            if table and not unanswered and (line := choose(table)):
                await socket.send_json({"line": line, "table": table["id"], "turn": table["turn"]})
                unanswered += 1


asyncio.run(play(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 10))
