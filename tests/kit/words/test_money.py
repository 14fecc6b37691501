import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehall.kit.text import Refusal, Voice
from gamehall.kit.words.money import Gold, decimal, read_amount


@pytest.mark.parametrize(
    "typed",
    [
        "1000",
        "1,000",
        "1.000",
        "1 000",
        "1'000",
        "1k",
        "1K",
        "$1000",
        "1000g",
        "1000 gold",
        "1,000.00",
        "1.000,00",
        "１０００",
        "0.001M",
    ],
)
def test_a_thousand_is_a_thousand_however_it_is_typed(typed):
    assert read_amount(typed, 0) == 100_000


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("-5", "negative"),
        ("0", "at least 1"),
        ("10.50", "whole gold"),
        ("1,5", "whole gold"),
        ("1.500k", "two amounts"),
        ("1,00", "two amounts"),
        ("1e9", "not an amount"),
        ("1,00,0", "not an amount"),
        ("nan", "not an amount"),
        ("9" * 5000, "far too large"),
        ("", "Name an amount"),
    ],
)
def test_a_bad_amount_is_refused_with_its_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_amount(typed, 100)


def test_all_is_everything_and_a_scaled_amount_may_have_a_fraction():
    assert read_amount("5M", 0) == 500_000_000
    assert read_amount("ALL", 1234) == 1234
    assert read_amount("1.5k", 0) == read_amount("1,5k", 0) == 150_000


def test_gold_is_written_in_the_readers_format():
    assert [Gold(1_000_050).say(Voice(language)) for language in ("en", "de")] == ["10,000.50", "10.000,50"]
    assert decimal(-197_000) == "-1970.00"


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**12), st.sampled_from(["en", "de"]))
def test_whatever_the_hall_prints_can_be_typed_back(gold, language):
    assert read_amount(Gold(gold * 100).say(Voice(language)), 0) == gold * 100
