import pytest
from msgspec.structs import replace

from gamehall.kit.engine import journal
from tests.support.sandbox import Table


def hand_of_five():
    table = Table("blackjack", seats=5, seed=3)
    for line in ("bet 10", "deal"):
        for seat in range(1, 6):
            table.play(line, seat)
    while not table.state.felt.open:
        for seat in range(1, 6):
            table.play("stand", seat)
    return table, table._last_round[1]


def test_a_hand_of_blackjack_at_a_table_of_five_packs_into_under_a_kilobyte():
    _table, written = hand_of_five()
    assert len(written.entries) >= 4
    assert len(journal.pack(written)) < 1000


def test_a_round_begins_with_the_deal_and_the_next_one_starts_afresh():
    table = Table("blackjack", stack="10S 9D 9H 8C  10D 9C 8H 8S")
    for line in ("bet 10", "deal", "stand") * 2:
        table.do(line)
    assert [entry.given.line for entry in table._last_round[1].entries] == ["deal", "stand"]
    assert table._last_round[1].entries[0].outcomes == ("10D", "9C", "8H", "8S")


def test_a_damaged_journal_says_so():
    table, written = hand_of_five()
    with pytest.raises(ValueError, match="damaged"):
        journal.unpack(table.game, journal.pack(written)[:-9])


@pytest.mark.parametrize("spoil", [lambda drawn: drawn[:-1], lambda drawn: (*drawn, "AS")])
def test_rules_that_draw_more_or_less_than_was_drawn_stop_the_replay(spoil):
    table, written = hand_of_five()
    deal = replace(written.entries[0], outcomes=spoil(written.entries[0].outcomes))
    frames = journal.frames(table.game, replace(written, entries=(deal,)))
    assert next(frames).state == written.state
    with pytest.raises(ValueError, match="drawn"):
        next(frames)
