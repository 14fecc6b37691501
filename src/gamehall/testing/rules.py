"""Whatever is offered is accepted, and whatever is refused changes nothing."""

from random import Random

from gamehall.kit.chance import Chance
from gamehall.kit.engine.inputs import Act, advance
from gamehall.kit.game import Question
from gamehall.kit.text import Refusal
from gamehall.testing.play import Subject, require

NONSENSE = ("", "-1", "0", "99999999999999999999", "x", "1 2 3 4 5 6 7", "<b>", "1.5", "²")
OFFERS_TRIED = 6


def check_offers(subject: Subject) -> None:
    game, random, tried = subject.game, Random(0), 0
    for table, seat, _line in subject.moves():
        view, before = table.view(seat), repr(table.state)
        offers = list(game.offers(view))
        for offer in random.sample(offers, min(OFFERS_TRIED, len(offers))):
            for line in {offer.example, f"{offer.line} {offer.high}" if offer.high else offer.line}:
                try:
                    if not isinstance(action := game.parse(line, view), Question):
                        advance(game, table.state, Act(table.seat(seat), action), Chance(0))
                        tried += 1
                except Refusal as refusal:
                    raise AssertionError(f'"{line}" is on offer, but was refused: {refusal}') from None
        require(
            repr(table.state) == before, "act changed the state that it was given; it must return a new one"
        )
    require(tried, "no move was ever on offer")


def check_refusals(subject: Subject) -> None:
    random, words = Random(0), sorted(subject.game.words)
    for move in subject.moves():
        table = move.table
        before = repr(table.state), table.funds, table.held
        for line in (random.choice(words), f"{random.choice(words)} {random.choice(NONSENSE)}"):
            twin = move.forked().table
            try:
                reply = twin.play(line, move.seat)
            except Exception as error:
                raise AssertionError(f'"{line}" raised {error!r}, where a Refusal was due') from error
            if not reply.ok:
                require(reply.text, f'"{line}" was refused without a reason')
                after = repr(twin.state), twin.funds, twin.held
                require(after == before, f'"{line}" was refused, but changed the table')
                undrawn = twin.chance.random.getstate() == table.chance.random.getstate()
                require(undrawn, f'"{line}" was refused only after chance had been drawn')
