from fractions import Fraction
from functools import cache

import pytest

import gamehall
from gamehall.fronts.web.painter import paint
from gamehall.games.blackjack import rules
from gamehall.games.blackjack.odds import expectation, solver
from gamehall.games.blackjack.odds.hands import points
from gamehall.games.blackjack.odds.study import STUDY
from gamehall.games.blackjack.rules import Rules
from gamehall.kit.study.answers import readable
from gamehall.kit.text import Picture, Voice


def test_six_decks_cost_the_published_edge_by_best_play_and_by_the_chart():
    found = gamehall.odds("blackjack")
    assert found["bets"] == {"main": {"edge": pytest.approx(0.00615389, abs=1e-8), "exact": True}}
    assert found["chart_edge"] == pytest.approx(0.00618149, abs=1e-8)
    assert found["insurance_edge"] == pytest.approx(1 - 3 * 96 / 311)


def test_insuring_in_the_real_game_costs_the_exact_edge():
    """Both runs see the same cards, so they differ only by the insurance: half of each insured bet."""
    rounds, offered = 150_000, []

    def edge_when_answering(answer):
        def strategy(view):
            if view.phase == "insurance":
                offered.append(answer)
                return answer
            if view.phase == "playing":
                return "stand"
            return "deal" if view.felt.at(view.seat).bets else "bet 2"

        rules = {"penetration": 0}
        return gamehall.simulate("blackjack", rounds=rounds, strategy=strategy, rules=rules, seed=1).edge

    lost = (edge_when_answering("insure") - edge_when_answering("decline")) * rounds
    insured, ten = offered.count("insure"), 96 / 311
    error = 3 * (ten * (1 - ten) / insured) ** 0.5
    assert 2 * lost / insured == pytest.approx(gamehall.odds("blackjack")["insurance_edge"], abs=4 * error)


def test_one_deck_is_nearly_fair():
    edge = gamehall.odds("blackjack", rules={"decks": 1})["bets"]["main"]["edge"]
    assert edge == pytest.approx(0.00008735, abs=1e-8)


def test_one_deck_favours_the_player_if_the_dealer_stands_on_soft_17():
    assert gamehall.odds("blackjack", rules={"decks": 1, "soft17": "stand"})["bets"]["main"]["edge"] < -0.001


@pytest.mark.parametrize(
    ("hand", "up", "best", "actions"),
    [
        ("10 6", "10", "hit", {"stand": -0.5410, "hit": -0.5347, "double": -1.0694}),
        ("6 5", "A", "double", {"stand": -0.5951, "hit": 0.1087, "double": 0.1240}),
        ("A 7", "2", "double", {"stand": 0.1131, "hit": 0.0604, "double": 0.1163}),
        ("8 8", "10", "split", {"stand": -0.5369, "hit": -0.5354, "double": -1.0707, "split": -0.4749}),
        ("A A", "6", "split", {"stand": -0.1152, "hit": 0.1895, "double": 0.2063, "split": 0.6796}),
    ],
)
def test_each_play_of_a_hand_has_its_known_expectation(hand, up, best, actions):
    found = gamehall.odds("blackjack", hand=hand, up=up)
    assert found == {"actions": pytest.approx(actions, abs=5e-5), "best": best}


def test_the_cards_held_matter_and_not_only_their_total():
    assert gamehall.odds("blackjack", hand="10 6", up=10)["best"] == "hit"
    assert gamehall.odds("blackjack", hand="4 5 7", up=10)["best"] == "stand"


def test_a_hand_may_be_named_by_ranks_or_cards_in_any_order():
    usual = gamehall.odds("blackjack", hand="10 6", up="10")
    assert gamehall.odds("blackjack", hand="6h, ks", up="t") == usual


def test_only_the_plays_that_the_rules_allow_are_valued():
    assert gamehall.odds("blackjack", hand="2 3 4", up=5)["actions"].keys() == {"stand", "hit"}
    assert gamehall.odds("blackjack", hand="7 7 7", up=5)["actions"].keys() == {"stand"}
    assert gamehall.odds("blackjack", hand="A K", up=10) == {"actions": {"stand": 1.5}, "best": "stand"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hand": "10 6"}, "Name both"),
        ({"up": "6"}, "Name both"),
        ({"hand": "10", "up": "6"}, "at least two cards"),
        ({"hand": "", "up": "6"}, "at least two cards"),
        ({"hand": "10 6", "up": "6 6"}, "shows one card"),
        ({"hand": "10 6 K", "up": "6"}, "bust, with 26"),
        ({"hand": "10 X", "up": "6"}, '"X" is not a card'),
        ({"hand": "2 2 2 2", "up": "2", "rules": {"decks": 1}}, "does not hold so many"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_with_the_cause(options, cause):
    with pytest.raises(gamehall.Refusal, match=cause):
        gamehall.odds("blackjack", **options)


def test_the_analysis_follows_the_games_own_paytable(monkeypatch):
    def worth():
        against = expectation.Against(Rules(decks=1), 9)
        return against.round_worth(against.first_worths(lambda hand: ("stand",)))

    usual = worth()
    monkeypatch.setitem(rules.NATURAL_PAYS, "3:2", (6, 5))
    assert usual - worth() == pytest.approx((1.5 - 1.2) * 2 * 4 * 16 / (51 * 50))


def test_resplitting_agrees_with_dealing_every_card_in_its_real_order():
    """Nines against a ten from one deck, standing on every hand, by brute force and in exact fractions."""

    def draws(shoe):
        for place, left in enumerate(shoe):
            if left:
                yield place + 1, Fraction(left, sum(shoe)), (*shoe[:place], left - 1, *shoe[place + 1 :])

    @cache
    def dealer(hand, shoe, totals):
        total, soft = points(hand)
        if not rules.dealer_draws(total, soft, Rules()):
            return sum(rules.PAYS[rules.compare(mine, total)][0] for mine in totals)
        return sum(
            odds * dealer(tuple(sorted((*hand, value))), rest, totals) for value, odds, rest in draws(shoe)
        )

    def player(hole, shoe, waiting, totals, most):
        if not waiting:
            return dealer((hole, 10), shoe, tuple(sorted(totals)))
        return sum(
            odds * player(hole, rest, waiting + 1, totals, most)
            if value == 9 and waiting + len(totals) < most
            else odds * player(hole, rest, waiting - 1, (*totals, points((value, 9))[0]), most)
            for value, odds, rest in draws(shoe)
        )

    shoe = (4, 4, 4, 4, 4, 4, 4, 4, 2, 15)
    against = expectation.Against(Rules(decks=1), 10)
    for most in (2, Rules().hands):
        plan = against._split_plan(9, most)
        cases = against._follow(lambda hand: "stand", plan)
        exact = sum(odds * player(hole, rest, 2, (), most) for hole, odds, rest in draws(shoe) if hole != 1)
        assert sum(weight * cases[case] for case, weight in plan.items()) == pytest.approx(exact, abs=1e-12)


def test_the_chart_is_the_usual_one():
    chart = gamehall.odds("blackjack")["chart"]
    rows = {f"{kind} {name}": " ".join(row.values()) for kind in chart for name, row in chart[kind].items()}
    assert list(chart["hard"]["16"]) == ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
    assert rows.items() >= {
        ("hard 9", "H D D D D H H H H H"),
        ("hard 11", "D D D D D D D D D D"),
        ("hard 12", "H H S S S H H H H H"),
        ("hard 16", "S S S S S H H H H H"),
        ("soft 18", "Ds Ds Ds Ds Ds S S H H H"),
        ("soft 19", "S S S S Ds S S S S S"),
        ("pair 4", "H H H P P H H H H H"),
        ("pair 9", "P P P P P S P P S S"),
    }


def test_the_chart_is_a_picture_in_text_sentences_in_speech_and_a_table_in_the_browser():
    report, spoken = STUDY.report(Rules(), {}), Voice(spoken=True)
    pictures = [line for line in readable(report, Voice()) if isinstance(line, Picture)]
    assert "  13-16  S   S   S   S   S   H   H   H   H   H" in pictures
    sentences = [spoken.say(line) for line in readable(report, spoken)]
    assert "Hard 13 to 16: against 2 to 6, stand; against 7 to ace, hit." in sentences
    assert "A pair of aces: always split." in sentences
    assert not set(sentences) & set(pictures)
    assert "Harte Hände" in paint(report.drawing, "de")


def test_the_analysis_is_read_from_the_cache_and_worked_out_again_if_that_is_damaged(tmp_path, monkeypatch):
    whole, worked_out = solver.solution(Rules()), []
    monkeypatch.setenv("GAMEHALL_CACHE", str(tmp_path))
    monkeypatch.setattr(solver, "solve", lambda rules: worked_out.append(rules) or whole)
    as_a_new_process = solver.solution.__wrapped__
    assert as_a_new_process(Rules()) == as_a_new_process(Rules()) == whole
    assert len(worked_out) == 1
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-100])
    assert (as_a_new_process(Rules()), len(worked_out)) == (whole, 2)
