"""The rules of combat in words, made from its numbers."""

from gamehall.kit.arena import model
from gamehall.kit.arena.model import PACES, PRICES, SECOND, SPELLS
from gamehall.kit.text import Lines, Messages
from gamehall.kit.words.phrases import Duration, Percent, Series
from gamehall.kit.words.sections import Section

_ = Messages(__package__)


def explain() -> Lines:
    def seconds(ticks: int) -> Duration:
        return Duration(ticks / SECOND)

    yield Section(
        "fighting",
        _(
            'Fighting: "attack" starts trading blows, a round every {round}, and "guard" attacks any foe '
            'you meet at once. A step out of a fight is a "flee", which works {flee} of the time, and '
            'always if your foe is stunned. "bash" stuns for {stun} and breaks a spell; it is ready again '
            "after {cooldown}. Health, mana and stamina grow a little with level. A death costs no gold, "
            "item or experience.",
            round=seconds(model.ROUND),
            flee=Percent(model.FLEE_CHANCE, 0),
            stun=seconds(model.STUN),
            cooldown=seconds(model.BASH_COOLDOWN),
        ),
        ("health", "stun", "round", "death", "levels"),
    )
    yield Section(
        "spells",
        _(
            'Spells: "cast" takes a moment, one reagent and mana: {costs}. Bolt does {low} to {high} '
            "damage, and snare holds a foe for {snare}; both reach a foe just seen next door. Heal gives "
            "back {heal}, ward stops {ward} damage and snares, reveal finds foes within {reach} rooms and "
            "gives light, and blink throws you a few rooms away.",
            costs=Series(tuple(f"{name} {spell.mana}" for name, spell in SPELLS.items())),
            low=model.BOLT[0],
            high=model.BOLT[1],
            snare=seconds(model.SNARE),
            heal=model.HEAL,
            ward=model.WARD,
            reach=model.REVEAL_REACH,
        ),
        ("mana", "reagents", "bolt", "heal", "snare", "ward", "reveal", "blink"),
    )
    yield Section(
        "moving",
        _(
            "Moving: orders wait in a queue, and a step takes {step} and some stamina, however fast you "
            'type. Water and climbing are slower, and a mount is faster outdoors. "go" walks to a square '
            'or a fighter. Stamina returns by itself, and faster with "rest".',
            step=seconds(PACES["walk"].ticks),
        ),
        ("stamina", "orders", "mounts", "terrain", "water", "climbing"),
    )
    yield Section(
        "seeing",
        _(
            'Seeing: you see your own room, and hear foes up to {n} rooms away. "scan" looks into the '
            'next rooms, and "where" gives the way to whatever you know of. "hide" conceals you until you '
            'act or are found by "search" or reveal. A blow from hiding, or on someone at rest, counts '
            "double.",
            n=model.EARSHOT,
        ),
        ("hiding", "lookouts"),
    )
    yield _(
        '"hint" says what you might do next. If every person in the arena has "set slow on", the whole '
        "fight runs at a third of the pace."
    )
    yield Section(
        "shops",
        _(
            "Shops: you enter with {reagents} reagents and {tokens} arena tokens, and spent tokens slowly "
            "come back. A reagent costs {reagent} tokens, and a mount {mount}.",
            reagents=model.REAGENTS,
            tokens=model.TOKENS,
            reagent=PRICES["reagent"],
            mount=PRICES["mount"],
        ),
        ("tokens", "arena tokens", "reagents", "mounts"),
    )
