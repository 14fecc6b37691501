"""Tables with the cards dealt. A stack runs: each seat, the up card, each seat again, the dealer, draws."""

from tests.support.sandbox import Table


def dealt(mine, dealers, draws="", bet=10, **options):
    (first, second), (up, hole) = mine.split(), dealers.split()
    table = Table("blackjack", f"{first} {up} {second} {hole} {draws}", **options)
    table.do(f"bet {bet}", "deal")
    return table


def two_seats(first, second, dealers, draws=""):
    cards = [
        card for turn in zip(first.split(), second.split(), dealers.split(), strict=True) for card in turn
    ]
    table = Table("blackjack", f"{' '.join(cards)} {draws}", seats=2)
    table.do("bet 10", "2: bet 20", "deal", "2: deal")
    return table
