"""`gamehall play`: a client of the JSON form of `/ws`, with history, completion and a line of its own."""

import asyncio
import os
import re
import secrets
import shutil
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp
from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.shortcuts import CompleteStyle

from gamehall.fronts import run_file
from gamehall.fronts.as_text import locale_of, rows
from gamehall.fronts.server.find_hall import hall_of
from gamehall.hall.api import Said, Settings, StartError, digest, may_hold_password, unwritable
from gamehall.kit.text import Messages, Voice

_ = Messages(__package__)


class _History(FileHistory):
    def __init__(self, path: Path, secret: Callable[[], bool]) -> None:
        super().__init__(path)
        self._secret = secret

    def append_string(self, string: str) -> None:
        if not self._secret() and not may_hold_password(string):
            super().append_string(string)

    def forget(self) -> None:
        self._loaded_strings.clear()
        Path(os.fsdecode(self.filename)).unlink(missing_ok=True)


class Terminal(Completer):
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, voice: Voice) -> None:
        self._socket, self._voice = socket, voice
        self._prompt, self._secret = "", False
        self._words: list[str] = []
        self._legal: list[str] = []
        self._answered = asyncio.Event()
        self._redraw: Callable[[], None] = lambda: None
        self._history: _History | None = None
        self._logged_in = False

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor.lstrip()
        lines = [*self._legal, *(f"{verb} {word}" for verb in ("play", "help") for word in self._words)]
        for line in dict.fromkeys(lines if " " in typed else self._words):
            if line.lower().startswith(typed.lower()) and not self._secret:
                yield Completion(line, -len(typed))

    async def listen(self) -> bool:
        """Print what comes until the hall hangs up. False if it was lost without a goodbye."""
        async for message in self._socket:
            if message.type is aiohttp.WSMsgType.TEXT and self._show(message.json()):
                return True
        return False

    def _show(self, update: Mapping[str, Any]) -> bool:
        voice = Voice(color=self._voice.color, width=shutil.get_terminal_size().columns)
        if update["lines"]:
            print(*rows([Said(**line) for line in update["lines"]], voice), sep="\n", flush=True)
        self._prompt, self._secret = update["prompt"], update["secret"]
        if update["ok"]:
            if self._history and self._logged_in and not update["player"]:
                self._history.forget()  # it holds tells, and the next player may be someone else
            self._logged_in = bool(update["player"])
        self._words = update.get("words", self._words)
        offers = update["table"]["offers"] if update["table"] else ()
        self._legal = [offer["line"] for offer in offers]
        self._redraw()
        if update["reply"]:
            self._answered.set()
        return bool(update["closing"])

    async def send(self, line: str) -> None:
        self._answered.clear()
        await self._socket.send_json(
            {"line": line, "width": max(20, min(1000, shutil.get_terminal_size().columns))}
        )
        await self._answered.wait()

    async def type_lines(self, first: str, history: Path) -> None:
        await self._answered.wait()
        if first:
            await self.send(first)
        await (
            self._from_keyboard(history) if sys.stdin.isatty() and sys.stdout.isatty() else self._from_pipe()
        )

    async def _from_keyboard(self, history: Path) -> None:
        self._history = _History(history, lambda: self._secret)
        session = PromptSession[str](
            lambda: ANSI(self._prompt),
            history=self._history,
            completer=self,
            complete_style=CompleteStyle.READLINE_LIKE,
            is_password=Condition(lambda: self._secret),
        )
        self._redraw = session.app.invalidate
        with patch_stdout(raw=True), suppress(EOFError, KeyboardInterrupt):
            while True:
                await self.send(await session.prompt_async())

    async def _from_pipe(self) -> None:
        lines, loop = asyncio.Queue[str | None](), asyncio.get_running_loop()

        def read() -> None:
            # Its own file object: a daemon thread that holds the lock of sys.stdin would abort the exit.
            with (
                open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as stream,
                suppress(RuntimeError),
            ):
                for line in stream:
                    loop.call_soon_threadsafe(lines.put_nowait, line)
                loop.call_soon_threadsafe(lines.put_nowait, None)

        threading.Thread(target=read, daemon=True).start()
        while (line := await lines.get()) is not None:
            await self.send(line)


def _token(folder: Path, hall: str) -> str:
    """A secret for each hall, so that none can pass as this player at another."""
    path = folder / "terminal" / digest(hall)[:16]
    try:
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            run_file.write_private(path, secrets.token_urlsafe(32).encode())
        return path.read_text(encoding="ascii").strip()
    except OSError as error:
        raise unwritable(folder, error) from None


async def _play_at(url: str, headers: dict[str, str], folder: Path, game: str) -> None:
    language, unicode = locale_of(os.environ)
    voice = Voice(language, color=sys.stdout.isatty() and not os.environ.get("NO_COLOR"))
    query = {"language": language} | ({"color": ""} if voice.color else {})
    query |= {} if unicode or sys.platform == "win32" else {"ascii": ""}
    async with aiohttp.ClientSession(headers=headers) as http:
        try:
            socket = await http.ws_connect(f"{url}/ws", params=query, heartbeat=30)
        except (aiohttp.ClientError, ValueError, TimeoutError) as error:
            cause = (
                os.strerror(error.errno or 0)
                if isinstance(error, OSError) and (error.errno or 0) > 0
                else error
            )
            raise StartError(f"No hall answers at {url}: {cause}.") from None
        terminal = Terminal(socket, voice)
        listening = asyncio.create_task(terminal.listen())
        typing = asyncio.create_task(
            terminal.type_lines(game and f"play {game}", folder / "terminal" / "history")
        )
        await asyncio.wait([listening, typing], return_when=asyncio.FIRST_COMPLETED)
        lost = listening.done() and not listening.result()
        typing.cancel()
        await asyncio.gather(typing, socket.close(), listening, return_exceptions=True)
        if lost:
            raise StartError(_("The connection to the hall is lost.").say(voice))


async def play(folder: Path, settings: Settings, url: str, game: str) -> None:
    if url:
        url = re.sub(r"^ws", "http", url if "://" in url else f"http://{url}").rstrip("/").removesuffix("/ws")
        await _play_at(url, {"Authorization": f"Bearer {_token(folder, url)}"}, folder, game)
        return
    async with hall_of(folder, settings) as hall:
        await _play_at(
            hall.url,
            {"Authorization": f"Bearer {_token(folder, '')}", run_file.HEADER: hall.key},
            folder,
            game,
        )
