"""What every game must do, by being in the list.

A game with secrets has `tests/games/NAME/hidden.py`, whose `disguise(state, seat, chance)` returns a state
that differs in all that this seat (None: a watcher) may not know, and in nothing else.
"""

import copy
import re
from importlib import import_module
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from gamehall import games
from gamehall.fronts.web.painter import paint
from gamehall.kit.chance import Chance
from gamehall.kit.engine import journal
from gamehall.kit.engine.inputs import Act, advance
from gamehall.kit.events import Pay, Refund, Result
from gamehall.kit.game import Question
from gamehall.kit.text import Picture, Refusal, Voice
from gamehall.kit.words.narration import narrate, visible
from gamehall.kit.words.reader import Reader
from tests.support.sandbox import Table

NOTHING_HIDDEN = {"baccarat", "craps", "roulette", "reddog", "fnargh", "chess", "darts"}
STEPS = 120
VOICES = [
    Voice("en"),
    Voice("de", color=True, unicode=True),
    Voice("en", spoken=True),
    Voice("de", spoken=True),
]
NONSENSE = ["", "-1", "0", "99999999999999999999", "x", "1 2 3 4 5 6 7", "<b>", "1.5", "²"]
PICTURE_CHARACTERS = re.compile(r"[|_\\~^=*#\x1b\u2190-\u2bff]|--|\?\?|   ")

every_game = pytest.mark.parametrize("name", games.NAMES)


def sit_down(name, seed, kind):
    game = games.load(name)
    people = 1 if game.seating.item else min(game.seating.seats, max(game.rehearsal.seats, 1 + seed % 3))
    rules = {"arena": "quarry"} if name == "challenge" and people > 2 else {}
    if name == "ctf" and people > 1 and not seed % 2:
        rules = {"cost": 100}
    return kind(name, rules=rules, seats=people, seed=seed, purse=[10_000, 300][seed % 2])


def random_play(name, seeds=(0, 1, 2), kind=Table):
    """Yield (table, seat, line) before each step of seeded random play, which the loop then takes."""
    for seed in seeds:
        random, table = Random(seed), sit_down(name, seed, kind)
        for step in range(STEPS):
            if table.game.over(table.state) or not table.seated - table.bots:
                table = sit_down(name, seed + 6 * (step + 1), kind)
            seat = random.choice(sorted(table.seated - table.bots))
            offers = table.game.offers(table.view(seat))
            line = "wait"
            if offers and random.random() > (0.5 if table.game.seating.kind == "arena" else 0.1):
                word = random.choice(sorted({offer.line.split()[0] for offer in offers}))
                offer = random.choice([offer for offer in offers if offer.line.split()[0] == word])
                amount = random.choice(
                    [offer.low, offer.low, min(offer.high, offer.low + 9 * offer.step), offer.high]
                )
                line = f"{offer.line} {amount}" if offer.high else offer.line
            yield table, seat, line
            table.do(f"{seat}: {line}")


def fork(table):
    twin = copy.copy(table)
    twin.chance, twin.records, twin.seated = (
        copy.deepcopy(table.chance),
        dict(table.records),
        set(table.seated),
    )
    return twin


def viewers(table):
    return [0, *sorted(table.seated)[:3]]


@every_game
def test_whatever_is_offered_is_accepted(name):
    random, tried = Random(0), 0
    for table, seat, _line in random_play(name):
        game, view = table.game, table.view(seat)
        offers = game.offers(view)
        for offer in random.sample(list(offers), min(6, len(offers))):
            for line in {offer.example, f"{offer.line} {offer.high}" if offer.high else offer.line}:
                if not isinstance(action := game.parse(line, view), Question):
                    advance(game, table.state, Act(table.seat(seat), action), Chance(0))
                    tried += 1
    assert tried > STEPS


@every_game
def test_a_refusal_changes_nothing_not_even_chance(name):
    random, refusals = Random(0), 0
    for table, seat, _line in random_play(name):
        twin = fork(table)
        saved = msgspec.json.encode(twin.state)
        reply = twin.play(f"{random.choice(sorted(table.game.words))} {random.choice(NONSENSE)}", seat)
        if not reply.ok:
            refusals += 1
            assert reply.text
            assert (msgspec.json.encode(twin.state), twin.funds, twin.held) == (
                saved,
                table.funds,
                table.held,
            )
            assert twin.chance.random.getstate() == table.chance.random.getstate()
    assert refusals


def check_payments(game, out):
    """What one line led to: its results say just what was paid, and between players nobody mints gold."""
    pays = [effect for effect in out if isinstance(effect, Pay)]
    results = [effect for effect in out if isinstance(effect, Result)]
    for seat in {effect.seat for effect in (*pays, *results)}:
        own_pays, own_results = ([e for e in effects if e.seat == seat] for effects in (pays, results))
        settled, gained = sum(e.stake for e in own_pays), sum(e.amount - e.stake for e in own_pays)
        refunded = sum(e.amount for e in out if isinstance(e, Refund) and e.seat == seat)
        reported = f"{own_results} is reported, but {own_pays} is paid"
        assert sum(e.paid - e.staked for e in own_results) == gained, reported
        assert settled <= sum(e.staked for e in own_results) <= settled + refunded, reported
    for result in results:
        assert not (result.outcome == "win" and result.paid < result.staked), f"{result} loses gold"
        assert result.outcome == "win" or result.paid <= result.staked, f"{result} wins gold"
    if game.match or game.seating.kind == "arena":
        assert sum(e.amount - e.stake for e in pays) == 0, f"{pays} do not come to zero between the players"


def check_gold(name, kind=Table):
    for table, seat, line in random_play(name, kind=kind):
        twin = fork(table)
        twin.do(f"{seat}: {line}")
        check_payments(twin.game, twin.out)
        assert all(funds.purse >= 0 for funds in twin.funds.values())
        all_left = True
        for number in sorted(twin.seated - twin.bots):
            all_left &= twin.play("leave", number).ok
            check_payments(twin.game, twin.out)
        if all_left:
            assert not any(twin.held[number].total for number in twin.held.keys() - twin.bots)


@every_game
def test_results_say_what_was_paid_and_no_gold_stays_on_a_table_that_all_have_left(name):
    check_gold(name)


@pytest.mark.parametrize(
    ("name", "also_reports", "complaint"),
    [("roulette", False, "is reported"), ("ctf", False, "is reported"), ("ctf", True, "come to zero")],
)
def test_a_game_that_pays_a_thousand_times_over_breaks_the_contract(name, also_reports, complaint):
    def inflated(effect):
        if isinstance(effect, Pay):
            return replace(effect, amount=1000 * effect.amount)
        if isinstance(effect, Result) and also_reports:
            return replace(effect, paid=1000 * effect.paid)
        return effect

    class Generous(Table):
        def _apply(self, given, state, out):
            return super()._apply(given, state, [inflated(effect) for effect in out])

    with pytest.raises(AssertionError, match=complaint):
        check_gold(name, Generous)


@every_game
def test_state_survives_saving_and_loading_at_every_step(name):
    for table, _seat, _line in random_play(name):
        loaded = msgspec.json.decode(msgspec.json.encode(table.state), type=table.game.state)
        assert loaded == table.state
        table.state = loaded


@every_game
def test_the_journal_of_a_round_gives_every_viewer_the_views_that_they_had(name):
    class Watched(Table):
        def _finish(self, finished, written, round_over):
            if written:
                del live[: len(live) - len(written.entries) + 1]
                live.append({viewer: self.view(viewer) for viewer in (0, *self.seated)})
                if finished or len(live) % 20 == 1:
                    check(self.game, written)

        def _advance(self, given):
            self._keeps_journal = True
            super()._advance(given)

    def check(game, written):
        _first, *frames = journal.frames(game, journal.unpack(game, journal.pack(written)))
        assert [
            {viewer: frame.view(game, viewer) for viewer in (0, *frame.seats)} for frame in frames
        ] == live
        checked.append(len(frames))

    live, checked = [], []
    for _step in random_play(name, [1, 2], Watched):
        pass
    assert sum(checked) > 10


@every_game
def test_no_view_shows_what_is_hidden(name):
    if name in NOTHING_HIDDEN:
        assert not any(getattr(e, "only", None) for table, _, _ in random_play(name, [2]) for e in table.out)
        return
    disguise = import_module(f"tests.games.{games.load(name).picture.package.split('.')[-1]}.hidden").disguise
    chance, disguised = Chance(0), 0
    for table, _seat, _line in random_play(name):
        for viewer in viewers(table):
            twin = copy.copy(table)
            twin.state = disguise(table.state, viewer or None, chance)
            disguised += twin.state != table.state
            assert twin.view(viewer) == table.view(viewer)
    assert disguised


class OneCardOff(Chance):
    """Draws what `chance` would have drawn, except for one card."""

    def __init__(self, chance, which):
        super().__init__(0)
        self.random, self.which = copy.deepcopy(chance.random), which

    def card(self, cards, dealers=False):
        self.which -= 1
        return super().card(cards[::-1] if self.which == -1 else cards)


@every_game
def test_no_event_shows_a_card_that_the_view_hides(name):
    for table, seat, line in random_play(name, [1, 2]):
        played = fork(table)
        played.do(f"{seat}: {line}")
        for which in range(8):
            other = fork(table)
            other.chance = OneCardOff(table.chance, which)
            other.do(f"{seat}: {line}")
            if other.chance.which >= 0:
                break
            for viewer in viewers(table):
                if other.view(viewer) == played.view(viewer):
                    assert visible(other.out, viewer or None) == visible(played.out, viewer or None)


@every_game
def test_every_view_renders_in_text_speech_and_html_in_both_languages(name):
    for step, (table, seat, _line) in enumerate(random_play(name, [1, 2])):
        game, voice, viewer = table.game, VOICES[step % len(VOICES)], seat if step % 5 else 0
        view, events = table.view(viewer), visible(table.out, viewer or None)
        reader = Reader(voice, viewer or None, dict.fromkeys(table.funds, "<i>Ann"))
        lines = [
            *game.describe(view, reader),
            *narrate(game, events, reader),
            *game.recap(view, events, reader),
        ]
        assert lines
        for question in game.questions:
            try:
                lines += question.run("", view, reader)
            except Refusal as refusal:
                lines.append(refusal.reason)
        for line in lines:
            text = voice.say(line)
            assert not re.search(r"\{\w+\}|\bNone\b", text), text
            if voice.spoken:
                assert not isinstance(line, Picture) and not PICTURE_CHARACTERS.search(text), text
            elif isinstance(line, Picture) and not voice.color:
                assert len(text) <= 80 and text.isascii(), text
        parts = list(game.parts(view, reader))
        assert len({part.id for part in parts}) == len(parts) > 0
        assert "<i>Ann" not in "".join(paint(part, voice.language) for part in parts)


@every_game
def test_help_and_the_lobby_picture_render_in_both_languages(name):
    game = games.load(name)
    english, german = ([voice.say(line) for line in game.explain(game.rules())] for voice in VOICES[:2])
    assert english and english != german
    assert paint(game.picture, "en") and paint(game.picture, "de")
