"""A party for every game, the lines that seat it, and a way to play on."""

from typing import NamedTuple

from gamehall.hall.settings import defaults

START = 100_000
"""Each player's purse, and their bank account. The fee takes from both."""
FEE = 150_000

# No clock runs out, so that only a command changes a table that a restart keeps.
SETTINGS = {"players.purse": START, "players.bank": START} | {
    name: 10**6 for name in defaults() if ".clocks." in name and not name.endswith(".tick")
}
_GIVING_UP = {"quit", "resign", "leave", "cancel", "stop", "restart", "surrender"}


class Party(NamedTuple):
    label: str
    game: str
    opening: tuple[str, ...]
    """`2: LINE` is the second player's, and `{table}` is where the first one sits."""
    kept: bool = True
    """A restart finds the game as it was."""

    @property
    def lines(self):
        return [(int(line[0]) - 1, line[3:]) if line[1] == ":" else (0, line) for line in self.opening]

    @property
    def names(self):
        return [f"{self.label.title()}{n + 1}" for n in range(max(who for who, _line in self.lines) + 1)]


PARTIES = (
    Party("cards", "blackjack", ("play blackjack", "2: play blackjack")),
    Party("punto", "baccarat", ("play baccarat", "addbot")),
    Party("dice", "craps", ("play craps", "2: play craps")),
    Party("wheel", "roulette", ("play roulette",)),
    Party("dog", "reddog", ("play reddog",)),
    Party("nine", "pan9", ("play pan9",)),
    Party("salon", "duel", ("play duel",)),
    Party("inn", "tavern", ("play tavern",)),
    Party("cup", "fnargh", ("play fnargh",)),
    Party("web", "spider", ("play spider",)),
    Party("yukon", "klondike", ("play klondike",)),
    Party("rope", "hangman", ("play hangman", "start")),
    Party("locked", "chess", ("chess start 'Locked'", "2: chess join {table}", "chess lock")),
    Party(
        "oche", "darts", ("play darts", "2: play darts", "darts start 301", "2: darts join", "darts begin")
    ),
    Party("unlocked", "chess", ("chess start 'Unlocked'", "2: chess join {table}"), kept=False),
    Party("hunt", "challenge", ("challenge bot",), kept=False),
    Party("gate", "ctf", (f"ctf start red cost={FEE} password=wait",), kept=False),
    Party(
        "flag",
        "ctf",
        (
            f"ctf start red cost={FEE} password=go",
            "2: ctf join red go",
            "3: ctf join blue go",
            "4: ctf join blue go",
        ),
        kept=False,
    ),
)


def moves(game, legal):
    """The lines on offer that carry the game on."""
    ending = _GIVING_UP | ({"draw"} if game == "chess" else set())
    return [line for line in legal if not ending & set(line.split()[:2])]


def choose(random, lines):
    """A word first, so that a hundred bets do not crowd out the one roll."""
    word = random.choice(sorted({line.split()[0] for line in lines}))
    return random.choice([line for line in lines if line.split()[0] == word])
