"""The flags and the gargoyles: all that this game adds to a tick of combat."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.kit.arena.combat.draft import FightDraft
from gamehall.kit.arena.events import Arrived, Did
from gamehall.kit.arena.ground import Ground, Room
from gamehall.kit.arena.model import SECOND, Fighter, Order
from gamehall.kit.events import Event

Team = Literal["red", "blue"]
Happening = Literal["stolen", "taken", "dropped", "returned", "faded", "captured"]
TEAMS: tuple[Team, Team] = ("red", "blue")
GET, DROP = Order("get", "flag"), Order("drop", "flag")
CRY = 5 * SECOND
"""How often the announcer says where a carried flag has got to."""


class Flag(Struct, frozen=True):
    """All of this is public."""

    team: Team
    room: str
    """Where it lies, or with a carrier, where it was last said to be."""
    state: Literal["home", "carried", "dropped"] = "home"
    carrier: int = 0
    since: int = 0
    captures: int = 0
    """How often the other team has captured it."""


Flags = dict[Team, Flag]


class FlagNews(Event, frozen=True):
    sound: ClassVar[str] = "turn"
    what: Happening
    team: Team
    """Whose flag."""
    seat: int
    room: Room
    score: tuple[int, int]


class Cried(Event, frozen=True):
    team: Team
    room: Room


class FlagHere(Event, frozen=True):
    team: Team


class NoFlag(Event, frozen=True):
    """Someone else was quicker."""

    verb: str


class Alarm(Event, frozen=True):
    sound: ClassVar[str] = "turn"
    seat: int


def rival(team: str) -> Team:
    return "blue" if team == "red" else "red"


def chamber(ground: Ground, team: str) -> str:
    return ground.find("chamber", team).id


def score(flags: Flags) -> tuple[int, int]:
    """Red's, then blue's."""
    return flags["blue"].captures, flags["red"].captures


def within_reach(flags: Flags, me: Fighter) -> list[Flag]:
    """The flags that `get flag` would pick up."""
    here = [flag for flag in flags.values() if flag.room == me.room]
    return [
        flag for flag in here if flag.state == "dropped" or (flag.state == "home" and flag.team != me.team)
    ]


class Field:
    """The flags during one step, beside the draft that carries them."""

    def __init__(self, draft: FightDraft, flags: Flags) -> None:
        self.draft, self.flags = draft, dict(flags)

    def play(self, lies_for: int) -> None:
        draft = self.draft
        for event in list(draft.out):
            if isinstance(event, Did) and event.deed == "climb":
                self._watch(event.seat)
            elif isinstance(event, Arrived) and event.only:
                self._point_out(event.room.id, event.only)
        for seat, order in draft.deeds:
            if order == GET and (found := within_reach(self.flags, draft[seat])):
                for flag in found:
                    self._get(seat, flag)
            elif order == DROP and draft[seat].carrying:
                self._plant(seat)
            else:
                draft.tell([seat], NoFlag(order.verb))
        for flag in list(self.flags.values()):
            waited = draft.tick - flag.since
            if flag.state == "dropped" and waited >= lies_for:
                self._send_home(flag, "faded", 0)
            elif flag.state == "carried" and waited % CRY == 0 and draft[flag.carrier].room != flag.room:
                self.flags[flag.team] = replace(flag, room=draft[flag.carrier].room)
                draft.out.append(Cried(flag.team, draft.room(flag.carrier), but=(flag.carrier,)))

    def _point_out(self, room: str, seats: tuple[int, ...]) -> None:
        for flag in self.flags.values():
            if flag.room == room and flag.state != "carried":
                self.draft.tell(seats, FlagHere(flag.team))

    def _watch(self, seat: int) -> None:
        draft = self.draft
        side = draft.room(seat).side
        if side != draft[seat].team:
            defenders = [one.seat for one in draft.fighters.values() if one.team == side]
            for defender in defenders:
                draft.note(defender, [draft[seat]])
            draft.tell(defenders, Alarm(seat))

    def _get(self, seat: int, flag: Flag) -> None:
        me = self.draft[seat]
        if flag.team == me.team:
            self._send_home(flag, "returned", seat)
            return
        self.draft.change(seat, carrying=flag.team, mount=me.mount and "led")
        self.flags[flag.team] = replace(flag, state="carried", carrier=seat, since=self.draft.tick)
        self._report("stolen" if flag.state == "home" else "taken", flag.team, seat, me.room)

    def _plant(self, seat: int) -> None:
        me = self.draft[seat]
        if me.room != chamber(self.draft.ground, me.team):
            self.let_fall(seat)
            return
        flag = self.flags[rival(me.team)]
        self.draft.change(seat, carrying="")
        self._send_home(replace(flag, captures=flag.captures + 1), "captured", seat)

    def let_fall(self, seat: int) -> None:
        me = self.draft[seat]
        if me.carrying:
            team = rival(me.team)
            self.draft.change(seat, carrying="")
            self.flags[team] = replace(
                self.flags[team], room=me.room, state="dropped", carrier=0, since=self.draft.tick
            )
            self._report("dropped", team, seat, me.room)

    def _send_home(self, flag: Flag, why: Happening, seat: int) -> None:
        self.flags[flag.team] = Flag(flag.team, chamber(self.draft.ground, flag.team), captures=flag.captures)
        self._report(why, flag.team, seat, flag.room)

    def _report(self, what: Happening, team: Team, seat: int, room: str) -> None:
        self.draft.out.append(FlagNews(what, team, seat, self.draft.ground.at[room], score(self.flags)))
