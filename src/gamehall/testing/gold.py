"""Results say just what was paid, players mint no gold between them, and none stays on a deserted table."""

from gamehall.kit.events import Out, Pay, Refund, Result
from gamehall.kit.game import AnyGame
from gamehall.testing.play import Subject, people, require


def check_gold(subject: Subject) -> None:
    for move in subject.moves():
        table = move.forked().play()
        _check_payments(table.game, table.out)
        require(all(funds.purse >= 0 for funds in table.funds.values()), "a purse holds less than nothing")
        all_left = True
        for number in people(table):
            if number in table.seated:
                all_left &= table.play("leave", number).ok
                _check_payments(table.game, table.out)
        if table.seated & table.bots and not table.game.over(table.state):
            continue  # The bots play on for the pot.
        left_behind = {n: held.total for n, held in table.held.items() if held.total and n not in table.bots}
        require(not (all_left and left_behind), f"all have left, and these seats' gold stays: {left_behind}")


def _check_payments(game: AnyGame, out: Out) -> None:
    pays = [effect for effect in out if isinstance(effect, Pay)]
    results = [effect for effect in out if isinstance(effect, Result)]
    for seat in {pay.seat for pay in pays} | {result.seat for result in results}:
        own_pays = [pay for pay in pays if pay.seat == seat]
        own_results = [result for result in results if result.seat == seat]
        settled, gained = sum(e.stake for e in own_pays), sum(e.amount - e.stake for e in own_pays)
        refunded = sum(e.amount for e in out if isinstance(e, Refund) and e.seat == seat)
        reported = f"{own_results} is reported, but {own_pays} is paid"
        require(sum(e.paid - e.staked for e in own_results) == gained, reported)
        require(settled <= sum(e.staked for e in own_results) <= settled + refunded, reported)
    for result in results:
        require(result.outcome != "win" or result.paid >= result.staked, f"{result} loses gold")
        require(result.outcome == "win" or result.paid <= result.staked, f"{result} wins gold")
    if game.match or game.seating.kind == "arena":
        require(not sum(e.amount - e.stake for e in pays), f"{pays} do not come to zero between the players")
