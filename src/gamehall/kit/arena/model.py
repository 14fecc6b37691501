"""Fighters, their orders, and the numbers of combat. Times are in ticks."""

from msgspec import Struct

from gamehall.kit.arena.ground import Ground, Room, position

SECOND = 4
TICK = 1 / SECOND
ROUND = 2 * SECOND

LONGEST_QUEUE = 8
MEMORY = 20 * SECOND
"""How long a sighting stays on a fighter's map."""
ECHO = 3 * SECOND
"""How long a noise does."""
TALLY = 3 * ROUND
"""How often blows are summed up."""
DANGER = 35
"""The percentage of health below which a fighter is warned."""


class Pace(Struct, frozen=True):
    ticks: int
    stamina: int


PACES = {
    "walk": Pace(4, 2),
    "ride": Pace(2, 1),
    "carry": Pace(5, 2),
    "swim": Pace(7, 3),
    "climb": Pace(12, 6),
}
PAUSE = 2
"""What a small deed takes, such as a scan."""

BLOW = (9, 14)
HIT_CHANCE = 0.85
HIT_CHANCE_IN_THE_DARK = 0.6
SURPRISE = 2
"""A blow from hiding, or on someone at rest, counts this many times."""

FLEE_CHANCE = 0.7
FLEE_CHANCE_PER_EXTRA_FOE = -0.1
FLEE_STAMINA = 6
WRONG_FOOTED = 7
"""How long those who are fled from cannot follow."""

BASH_CHANCE = 0.8
BASH_STAMINA = 12
BASH_COOLDOWN = 12 * SECOND
STUN = 3 * SECOND
STEADY = 4 * SECOND
"""After a stun or a snare ends, the same does not work again for this long, so that none can be chained."""


class Spell(Struct, frozen=True):
    mana: int
    ticks: int
    """How long it takes to cast. A bash in that time breaks it."""
    aimed: bool = False


SPELLS = {
    "bolt": Spell(14, 4, aimed=True),
    "heal": Spell(16, 6),
    "snare": Spell(10, 2, aimed=True),
    "reveal": Spell(8, 2),
    "ward": Spell(12, 2),
    "blink": Spell(14, 2),
}
BOLT = (18, 24)
HEAL = 32
SNARE = 4 * SECOND
REVEAL_REACH = 4
LIGHT = 20 * SECOND
WARD = 26
WARD_LASTS = 12 * SECOND
BLINK_REACH = 4
AIM = 3 * SECOND
"""A foe seen next door no longer ago than this can be aimed at."""

HIDING = 6
SEARCHING = 4
CALL_COOLDOWN = 5 * SECOND
EARSHOT = 2

REAGENTS = 4
MOST_REAGENTS = 8
TOKENS = 10
TOKEN_EVERY = 10 * ROUND
PRICES = {"reagent": 2, "mount": 5}
"""In arena tokens, which everyone has alike, so that a fat purse buys no edge."""

FALL = 18
FLAME = 20
VENT_CYCLE = 8 * SECOND
VENT_WARNING = 2 * SECOND
DROWNING = 4
TIDES = (0, 0, 1, 2, 2, 1)
TIDE_TURNS = 15 * SECOND


class Vitals(Struct, frozen=True):
    health: int
    mana: int
    stamina: int


RECOVERY = Vitals(1, 1, 2)
RECOVERY_AT_REST = Vitals(4, 3, 8)
"""Each round. Health returns only out of a fight."""


def prime(level: int) -> Vitals:
    """A fighter of this level, whole."""
    return Vitals(100 + level // 4, 40 + level // 8, 60 + level // 8)


class Order(Struct, frozen=True, omit_defaults=True):
    verb: str
    what: str = ""
    """A direction, a spell, a square or a ware."""
    target: int = 0

    @property
    def line(self) -> str:
        """The command that gives this order."""
        words = (self.verb * (self.verb != "step"), self.what, f"#{self.target}" * bool(self.target))
        return " ".join(word for word in words if word)


class Sighting(Struct, frozen=True):
    seat: int
    room: str
    tick: int


class Noise(Struct, frozen=True):
    room: str
    """Where it seemed to come from: the hearer's room or the next."""
    kind: str
    tick: int


class Fighter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    seat: int
    name: str
    level: int
    team: str = ""
    """Without one, everybody is a foe."""
    bot: bool = False
    kills: int = 0
    deaths: int = 0

    room: str
    health: int
    mana: int
    stamina: int
    reagents: int
    tokens: int
    mount: str = ""
    """`ridden` or `led`."""
    carrying: str = ""

    orders: tuple[Order, ...] = ()
    goal: str = ""
    """The square that they are walking to."""
    doing: Order | None = None
    """What takes effect when they are `ready`: a spell, a climb, hiding or a search."""
    target: int = 0
    """Whom they are trading blows with. Whoever is attacked has one too."""
    stance: str = ""
    """`hidden` or `resting`."""
    guarding: bool = False
    ward: int = 0

    # The ticks at which things began or will end.
    entered: int = 0
    ready: int = 0
    next_blow: int = 0
    next_bash: int = 0
    next_call: int = 0
    stunned: int = -STEADY
    snared: int = -STEADY
    held: int = 0
    warded: int = 0
    lit: int = 0
    wounded: int = 0

    known: dict[str, int] = {}
    """When they last saw into each room."""
    sightings: tuple[Sighting, ...] = ()
    noises: tuple[Noise, ...] = ()
    dealt: int = 0
    taken: int = 0
    """Damage since blows were last summed up."""
    told: tuple[int, int] = (0, 0)
    """How much of those two has been told ahead of time, at the end of a fight or in danger."""
    hurt_by: int = 0
    wound: int = 0
    """The damage of the tick in which they were last `wounded`."""

    @property
    def prime(self) -> Vitals:
        return prime(self.level)

    @property
    def percent(self) -> int:
        """Health as others judge it, rounded up so that nobody alive shows 0."""
        return max(0, -(-100 * self.health // self.prime.health))

    def opposes(self, other: "Fighter") -> bool:
        return self.seat != other.seat and (not self.team or self.team != other.team)


class Fight(Struct, frozen=True):
    ground: Ground
    fighters: dict[int, Fighter] = {}
    tick: int = 0
    banned: tuple[str, ...] = ()
    """Orders and spells that do not work here."""


def recruit(
    seat: int, name: str, level: int, room: str, *, team: str = "", bot: bool = False, vigour: float = 1
) -> Fighter:
    whole = prime(level)
    return Fighter(
        seat=seat,
        name=name,
        level=level,
        team=team,
        bot=bot,
        room=room,
        health=round(whole.health * vigour),
        mana=round(whole.mana * vigour),
        stamina=round(whole.stamina * vigour),
        reagents=REAGENTS,
        tokens=TOKENS,
    )


def seconds_until(then: int, tick: int) -> int:
    return max(0, -((tick - then) // SECOND))


def tide(tick: int) -> int:
    return TIDES[tick // TIDE_TURNS % len(TIDES)]


def flooded(room: Room, tick: int) -> bool:
    return 0 < room.terrain.floods_at <= tide(tick)


def wet(room: Room, tick: int) -> bool:
    return room.terrain.water or flooded(room, tick)


def until_flame(room: str, tick: int) -> int:
    """The ticks until a vent in this room next fires. Neighbours fire out of step."""
    x, y = position(room)
    return -(tick + (x + 2 * y) * ROUND) % VENT_CYCLE
