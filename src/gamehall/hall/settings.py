"""The hall's settings: a TOML file and `--set NAME=VALUE`, checked before anything starts."""

import ipaddress
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from msgspec import Meta, Struct, field
from yarl import URL

from gamehall import games
from gamehall.hall.errors import StartError
from gamehall.kit.commands import nearest
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Refusal
from gamehall.kit.words.options import amend, convert

Count = Annotated[int, Meta(ge=1)]
WholeGold = Annotated[int, Meta(ge=0, le=10**12)]
Seconds = Annotated[float, Meta(gt=0)]


class Players(Struct, frozen=True):
    purse: WholeGold = 10_000
    bank: WholeGold = 0
    level: Annotated[int, Meta(ge=1, le=241)] = 61
    daily_experience: Annotated[int, Meta(ge=0)] = 1000
    first_week_gifts: WholeGold = 1000
    guest_days: Count = 30
    replay_days: Count = 90
    reset_hours: Count = 24


class Limits(Struct, frozen=True):
    enabled: bool = True
    line_bytes: Count = 4096
    message_bytes: Count = 16_384
    commands_per_second: Count = 20
    command_burst: Count = 100
    unread_bytes: Count = 262_144
    login_seconds: Seconds = 60.0
    connections: Count = 50
    new_players_per_hour: Count = 20
    wrong_passwords_per_minute: Count = 5
    aliases: Count = 100
    shares: Count = 1000
    alias_depth: Count = 10
    tournaments: Count = 2
    tournaments_a_day: Count = 50
    entrants: Annotated[int, Meta(ge=2)] = 128
    devices: Count = 20
    deserted_games: Count = 5
    deserted_games_in_all: Count = 200
    fights_with_bots: Count = 40
    mail: Count = 50
    mail_from_one: Count = 20
    mail_per_day: Count = 200
    reports: Count = 5
    gold: Annotated[int, Meta(ge=1, le=10**15)] = 10**12


class ClockSettings(Struct, frozen=True):
    speed: Seconds = 1.0


class Network(Struct, frozen=True):
    certificate: str = ""
    key: str = ""
    telnet_tls_port: Annotated[int, Meta(ge=0, le=65535)] = 0
    proxies: tuple[str, ...] = ()
    metrics: Literal["loopback", "public", "off"] = "loopback"


class GameSettings(Struct, frozen=True):
    rules: Any
    clocks: dict[str, float]
    daily_winnings: int


class Settings(Struct, frozen=True):
    name: str = "gamehall"
    public_url: str = ""
    registration: Literal["open", "code", "closed"] = "open"
    registration_code: str = ""
    timezone: str = "UTC"
    world: str = ""
    barred_words: tuple[str, ...] = ()
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    players: Players = Players()
    limits: Limits = Limits()
    clock: ClockSettings = ClockSettings()
    network: Network = Network()
    games: dict[str, GameSettings] = field(default_factory=dict)
    """Those on offer. In the file each game has a section of its own name."""

    @property
    def offered(self) -> list[AnyGame]:
        return [games.load(name) for name in self.games]


_SECTIONS = ("players", "limits", "clock", "network")
_PATHS = ("world", "network.certificate", "network.key")


def read_toml(path: Path) -> dict[str, Any]:
    """Also reads what Windows editors save, and the no-break spaces of text pasted from a page."""
    try:
        raw = path.read_bytes()
        encoding = "utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        return tomllib.loads(
            raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
        )
    except OSError as error:
        raise StartError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise StartError(f"{path}: line {line} is not UTF-8; save the file as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise StartError(f"{path}: {error}.") from None


def load_settings(file: Path | None = None, overrides: Mapping[str, object] | None = None) -> Settings:
    given: dict[str, object] = {}
    if file:
        given = dict(_flatten(read_toml(file)))
        for name in _PATHS:
            if isinstance(path := given.get(name), str) and path:
                given[name] = str(file.parent / Path(path).expanduser())
    overrides = overrides or {}
    given |= {name: _as_in_the_file(value) for name, value in overrides.items()}
    try:
        return _build(given)
    except (Refusal, StartError) as refusal:
        raise StartError(f"{file}: {refusal}" if file and not overrides else str(refusal)) from None


def _as_in_the_file(value: object) -> object:
    """`--set` also takes a text in its quotes and a number with underscores, as the guide writes them."""
    if isinstance(value, str) and re.fullmatch(r'"[^"]*"', value):
        return value[1:-1]
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,3}(_[0-9]{3})+", value):
        return value.replace("_", "")
    return value


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterable[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key.lower()}.")
        else:
            yield prefix + key.lower(), value


def _configurable() -> tuple[str, ...]:
    """A game's section cannot have the name of one of the hall's own settings."""
    return tuple(name for name in games.NAMES if name not in Settings.__struct_fields__)


def defaults(names: Iterable[str] | None = None) -> dict[str, tuple[Any, Any]]:
    """Every setting by its dotted name, with its type and default."""
    base = Settings()
    found: dict[str, tuple[Any, Any]] = {"games": (tuple[str, ...], _configurable())}

    def add(prefix: str, struct: Struct) -> None:
        for entry in msgspec.structs.fields(struct):
            if prefix or entry.name not in (*_SECTIONS, "games"):
                found[prefix + entry.name] = (entry.type, getattr(struct, entry.name))

    add("", base)
    for section in _SECTIONS:
        add(f"{section}.", getattr(base, section))
    for game in map(games.load, _configurable() if names is None else names):
        add(f"{game.name}.", game.rules())
        found |= {f"{game.name}.clocks.{clock}": (Seconds, seconds) for clock, seconds in game.clocks.items()}
        if game.seating.daily_winnings:
            found[f"{game.name}.daily_winnings"] = (WholeGold, game.seating.daily_winnings)
    return found


def _build(given: Mapping[str, object]) -> Settings:
    names, unfit = _configurable(), games.left_out()
    listed = convert("games", given.get("games", names), tuple[str, ...])
    for name in listed:
        if name not in (*games.NAMES, *unfit):
            raise _unknown("game", name, names)
    offered = [name for name in listed if name in names]
    known = defaults(
        name for name in names if name in offered or any(key.startswith(f"{name}.") for key in given)
    )
    values = {name: default for name, (_kind, default) in known.items()}
    for name, value in given.items():
        if name in known:
            values[name] = convert(name, value, known[name][0])
        elif name.partition(".")[0] not in unfit:
            raise _unknown("setting", name, defaults())

    def section(prefix: str) -> dict[str, Any]:
        found = {
            name.removeprefix(prefix): value for name, value in values.items() if name.startswith(prefix)
        }
        return {name: value for name, value in found.items() if "." not in name}

    top = section("") | {name: amend(getattr(Settings(), name), section(f"{name}.")) for name in _SECTIONS}
    top["games"] = {}
    for name in offered:
        rules = section(f"{name}.")
        winnings = rules.pop("daily_winnings", 0)
        top["games"][name] = GameSettings(
            games.load(name).rules(**rules), section(f"{name}.clocks."), winnings
        )
    settings = Settings(**top)
    if settings.registration == "code" and not settings.registration_code:
        raise StartError('registration = "code" needs a registration_code.')
    if settings.public_url:
        _check_url(settings.public_url)
    if (settings.network.telnet_tls_port or settings.network.key) and not settings.network.certificate:
        raise StartError("network.key and network.telnet_tls_port need a network.certificate.")
    try:
        ZoneInfo(settings.timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise StartError(
            f'timezone takes a name such as "Europe/Berlin", not "{settings.timezone}".'
        ) from None
    for proxy in settings.network.proxies:
        try:
            ipaddress.ip_network(proxy, strict=False)
        except ValueError:
            raise StartError(f'network.proxies takes addresses and networks, not "{proxy}".') from None
    return settings


def _check_url(given: str) -> None:
    if not given.startswith(("http://", "https://")):
        raise StartError("public_url must begin with http:// or https://.")
    try:
        url = URL(given)
    except ValueError as error:
        raise StartError(f"public_url is no address: {error}.") from None
    if not url.host or not re.fullmatch(r"https?://[^/?#@]+(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*/?", given):
        raise StartError(
            'public_url takes a host and perhaps a plain path, as in "https://example.org/games".'
        )


def _unknown(what: str, name: str, known: Iterable[str]) -> StartError:
    known = list(known)
    moved = [other for other in known if other.rpartition(".")[2] == name.rpartition(".")[2]]
    near = nearest(name, moved) or (moved[0] if moved else nearest(name, known))
    return StartError(f'There is no {what} "{name}"' + (f'; did you mean "{near}"?' if near else "."))
