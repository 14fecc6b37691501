import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamehall import games
from gamehall.hall.commands.game_lines import words_of
from gamehall.hall.commands.listing import COMMANDS


def test_a_mistyped_command_gets_the_nearest_match(hall):
    assert hall.guest().refused("balnce") == 'There is no command "balnce"; did you mean "balance"?'


def test_case_and_extra_spaces_do_not_matter_and_a_unique_prefix_will_do(hall):
    ann = hall.guest()
    assert "Deposited 10.00 gold." in ann.do("  DEPO \t 10  ")
    assert "could be" in ann.refused("re")
    assert 'Type "give" in full' in ann.refused("giv 5 gold Bob")


def test_a_command_that_is_not_allowed_now_says_why_and_what_is(hall):
    ann = hall.guest()
    assert "play blackjack" in ann.refused("hit")
    ann.do("play blackjack")
    assert ann.refused("hit") == "No hand is being played: bet, then deal.\nYou can: bet AMOUNT."


@pytest.mark.parametrize(
    ("bet", "cause"),
    [("-5", "negative"), ("1000000", "largest bet"), ("9" * 40, "too large"), ("ten", "not an amount")],
)
def test_a_bad_bet_is_refused_with_its_cause(hall, bet, cause):
    ann = hall.guest()
    ann.do("play blackjack")
    assert cause in ann.refused(f"bet {bet}")


def test_there_is_help_on_every_game_command_and_topic_in_both_languages(hall):
    english, german = hall.player("Ann"), hall.player("Uwe", language="de")
    topics = [
        "game",
        "channels",
        "aliases",
        "tag",
        "solitaire",
        "rakshasa solitaire",
        "alyrian chess",
        "dartboard",
        "capture the flag",
    ]
    words = {word for name in games.NAMES for word in words_of(games.load(name)) if word.isalpha()}
    for topic in [*topics, *games.NAMES, *COMMANDS, *words]:
        assert english.do(f"help {topic}") != german.do(f"help {topic}"), topic
    assert 'did you mean "blackjack"' in english.refused("help blakjack")


def test_an_alias_takes_arguments_and_may_not_loop(hall):
    ann = hall.guest()
    assert "Deposited 7.00" in ann.do("alias stash deposit", "alias put stash", "put 7")
    assert "would loop" in ann.refused("alias deposit put")
    ann.do("unalias stash")
    assert "no command" in ann.refused("put 7")


WORDS = sorted(
    {*COMMANDS, *games.NAMES, *(word for name in games.NAMES for word in words_of(games.load(name)))}
)
HARMLESS = [
    word
    for word in WORDS
    if word not in ("quit", "logout", "coach", "odds", "bot", "alias", "register", "create")
]
ARGUMENTS = st.sampled_from(
    [
        *HARMLESS,
        "Ann",
        "Bob",
        "1",
        "2",
        "#1",
        "0",
        "-1",
        "10",
        "all",
        "9" * 30,
        "²",
        "'",
        "x=1",
        "e2e4",
        "red",
        "on",
    ]
)


@pytest.mark.parametrize("name", games.NAMES)
def test_no_line_breaks_the_command_parser(hall, name):
    """The fixture fails on any error in the hall's log, and on a ledger that does not balance."""
    players = hall.player("Ann"), hall.player("Bob")
    own = sorted(set(words_of(games.load(name))) & set(HARMLESS))
    line = st.tuples(
        st.sampled_from(own) | st.sampled_from(HARMLESS),
        st.lists(ARGUMENTS | st.text(max_size=6), max_size=3),
    )

    @settings(
        derandomize=True,
        max_examples=25,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        database=None,
    )
    @given(st.lists(st.tuples(st.sampled_from(players), line), min_size=8, max_size=8))
    def run(lines):
        for player in players:
            player.send(f"play {name}")
        for player, (word, arguments) in lines:
            replies = sum(update.reply for update in player.updates)
            player.send(" ".join([word, *arguments]))
            assert sum(update.reply for update in player.updates) == replies + 1
        assert hall.errors() == []

    run()


@pytest.mark.parametrize("focus", ["fnargh", "hangman", "spider"])
def test_the_high_scores_of_a_named_game_are_the_same_whatever_is_in_focus(hall, focus):
    ann, lines = hall.player("Ann"), ("highscores fnargh", "highscores hangman", "highscores klondike")
    before = [ann.do(line) for line in lines]
    ann.do(f"play {focus}")
    assert [ann.do(line) for line in lines] == before
