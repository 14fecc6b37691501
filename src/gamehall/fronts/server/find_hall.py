"""Reaching the hall of a data folder: the one that is running, else one opened for the purpose."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import msgspec

from gamehall.fronts import run_file
from gamehall.fronts.server.listeners import Listeners
from gamehall.hall.api import FolderInUse, Hall, Order, Outcome, Settings, StartError, schema


def _no_answer(folder: Path) -> StartError:
    return StartError(f"The data folder {folder} is locked by a gamehall that does not answer.")


@asynccontextmanager
async def hall_of(folder: Path, settings: Settings) -> AsyncIterator[run_file.Running]:
    try:
        own = Listeners(Hall(folder, settings), {}, "127.0.0.1")
    except FolderInUse:
        own = None
    try:
        if own:
            await own.open()
        if (note := run_file.read(folder)) is None:
            raise _no_answer(folder)
        yield note
    finally:
        if own:
            await own.close()


async def send_order(folder: Path, settings: Settings, order: Order) -> Outcome:
    schema.require_database(folder / schema.FILE)
    async with hall_of(folder, settings) as hall, aiohttp.ClientSession(raise_for_status=True) as http:
        try:
            answer = await http.post(
                f"{hall.url}/admin", data=msgspec.json.encode(order), headers={run_file.HEADER: hall.key}
            )
            return msgspec.json.decode(await answer.read(), type=Outcome)
        except aiohttp.ClientError:
            raise _no_answer(folder) from None
