from msgspec.structs import replace

from gamehall.kit.arena.model import Order
from gamehall.kit.arena.sight import figures


def disguise(state, seat, chance):
    """What is in others' heads and pouches, all about those who are out of sight, and unseen rooms."""
    fight, random = state.fight, chance.random
    ground, me = fight.ground, fight.fighters.get(seat)
    in_sight = {figure.seat for figure in figures(fight, me)} if me else set()
    elsewhere = [room.id for room in ground.rooms if not me or room.id != me.room]

    def disguised(other):
        other = replace(other, mana=random.randrange(40), stamina=1, reagents=7, tokens=3, guarding=True)
        other = replace(other, orders=(Order("scan"),), goal="A1", known={}, sightings=(), noises=())
        if other.seat in in_sight:
            return other
        return replace(
            other, room=random.choice(elsewhere), health=5, wound=9, stance="resting", mount="ridden"
        )

    fighters = {number: one if one is me else disguised(one) for number, one in fight.fighters.items()}
    if not ground.charted:
        known = me.known if me else {}
        rooms = [room if room.id in known else replace(room, kind="pit", exits=()) for room in ground.rooms]
        ground = replace(ground, rooms=tuple(rooms))
    return replace(state, fight=replace(fight, ground=ground, fighters=fighters))
