"""The gold that a change moves, and the check that its records have moved by just as much."""

from collections import Counter

from msgspec.structs import replace

from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import HOUSE, Player, Transfer, accounts
from gamehall.kit.text import Messages, Refusal
from gamehall.kit.words.money import GOLD, Gold

_ = Messages(__package__)


class Ledger:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def book(self, reason: str, source: str, target: str, amount: int) -> None:
        """Enter a movement whose records the caller changes. A negative amount goes the other way."""
        if amount < 0:
            source, target, amount = target, source, -amount
        if amount:
            self._draft.writes.ledger.append(Transfer(self._draft.now, reason, source, target, amount))

    def transfer(
        self, reason: str, source: tuple[str, int] | None, target: tuple[str, int] | None, amount: int
    ) -> None:
        """Move gold between purses and banks, each given as `("purse", player)`. None is the house."""
        for side, gain in ((source, -amount), (target, amount)):
            if side:
                funds = self._draft.player(side[1]).funds
                balance = getattr(funds, side[0]) + gain
                if gain > 0:
                    self.check_room(balance)
                self._draft.amend(side[1], funds=replace(funds, **{side[0]: balance}))
        names = [f"{side[0]}:{side[1]}" if side else HOUSE for side in (source, target)]
        self.book(reason, names[0], names[1], amount)

    def check_room(self, balance: int) -> None:
        most = self._draft.settings.limits.gold * GOLD
        if balance > most:
            raise Refusal(_("The limit is {most} gold in one account.", most=Gold(most)))

    def check(self) -> None:
        """Every account has moved by just what the ledger says, and no purse or bank is below zero."""
        moved = Counter[str]()
        for transfer in self._draft.writes.ledger:
            moved[transfer.source] += transfer.amount
            moved[transfer.target] -= transfer.amount
        for (kind, key), record in self._draft.writes.records.items():
            if isinstance(record, Player) and (record.funds.purse < 0 or record.funds.bank < 0):
                raise ValueError(f"player {key} would have less than no gold")
            for account, balance in accounts(record).items():
                moved[account] += balance
            for account, balance in accounts(self._draft.memory.by_kind[kind].get(key)).items():
                moved[account] -= balance
        moved.pop(HOUSE, 0)
        if any(moved.values()):
            raise ValueError(f"the records and the ledger differ by {+moved or -moved}")
