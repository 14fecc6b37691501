"""An arena in the sandbox, with its fighters put where a test wants them."""

from random import Random

from msgspec.structs import replace

from gamehall.kit.arena.ground import Exit, Ground, Room
from gamehall.kit.arena.model import SECOND
from gamehall.kit.words.narration import narrate, visible
from tests.support.sandbox import Table


class Rigged(Random):
    """Every chance comes up `luck` (0 always succeeds, 0.99 never), and every range at its lowest."""

    luck = 0.0

    def random(self):
        return self.luck

    def getrandbits(self, k):
        return super().getrandbits(k)

    def randint(self, a, b):
        return a


class Ring(Table):
    def __init__(self, game, seats, luck=0.0, **options):
        super().__init__(game, seats=seats, **options)
        if luck is not None:
            self.chance.random = Rigged(options.get("seed", 0))
            self.chance.random.luck = luck
        self.log = list(self.out)

    def __getitem__(self, seat):
        return self.state.fight.fighters[seat]

    def put(self, seat, **fields):
        self.rearrange(fighters=self.state.fight.fighters | {seat: replace(self[seat], **fields)})
        return self

    def rearrange(self, **fields):
        self.state = replace(self.state, fight=replace(self.state.fight, **fields))

    def do(self, *lines):
        reply = None
        for line in lines:
            reply = super().do(line)
            self.log += self.out
        return reply

    def wait(self, seconds):
        self.do(*["0: wait"] * round(seconds * SECOND))

    def order(self, *lines, seconds=0.25):
        """Forget what was said so far, give the orders, and let time pass."""
        self.log = []
        self.do(*lines)
        self.wait(seconds)

    def told(self, seat):
        lines = narrate(self.game, visible(self.log, seat or None), self.reader(seat))
        return "\n".join(map(self.voice.say, lines))

    def effects(self, kind):
        return [effect for effect in self.log if isinstance(effect, kind)]


def row(*kinds, at=("A1", "A1"), **options):
    """A challenge in a row of rooms, from A1 eastwards."""
    names = [f"{chr(65 + x)}1" for x in range(len(kinds))]
    rooms = tuple(
        Room(
            name,
            kind,
            (
                *[Exit("east", to) for to in names[x + 1 : x + 2]],
                *[Exit("west", to) for to in names[max(0, x - 1) : x]],
            ),
        )
        for x, (name, kind) in enumerate(zip(names, kinds, strict=True))
    )
    perils = tuple({room.terrain.peril for room in rooms} - {None})
    ring = Ring("challenge", 2, **options)
    ring.rearrange(ground=Ground("caverns", len(kinds), 1, rooms, perils))
    for seat, room in enumerate(at, 1):
        ring.put(seat, room=room, known={room: 0})
    return ring


def caves(*at, **options):
    return row(*["cave"] * 8, at=at or ("D1", "D1"), **options)
