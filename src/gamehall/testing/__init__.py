"""The checks that every game must pass, ours included. In a test, call `check_game(PIG)`."""

from collections.abc import Callable, Mapping

from gamehall.kit.game import AnyGame
from gamehall.kit.plugins import Unfit
from gamehall.testing import gold, rendering, rules, saving, secrets
from gamehall.testing.play import Disguise, Subject

__all__ = ["CHECKS", "check_game"]

_CHECKS: dict[str, Callable[[Subject], None]] = {
    "play": rules.check_offers,
    "refusals": rules.check_refusals,
    "gold": gold.check_gold,
    "saving": saving.check_saving,
    "secrets": secrets.check_secrets,
    "replay": saving.check_replay,
    "rendering": rendering.check_rendering,
}
CHECKS = tuple(_CHECKS)


def check_game(
    game: AnyGame,
    *,
    rules: Mapping[str, object] | None = None,
    disguise: Disguise | None = None,
    only: str | None = None,
) -> None:
    """Play `game` at random, from fixed seeds, and raise `AssertionError` where it breaks the contract.

    `disguise(state, seat, chance)` returns a state that differs in all that this seat (None: a watcher) may
    not know, and in nothing else. `only` is one of `CHECKS`.
    """
    if only not in (None, *CHECKS):
        raise ValueError(f"there is no check {only!r}; the checks are {', '.join(CHECKS)}")
    for name in [only] if only else CHECKS:
        subject = Subject(game, rules or {}, disguise)
        try:
            _CHECKS[name](subject)
        except Exception as error:
            cause = (
                str(error)
                if isinstance(error, AssertionError | Unfit)
                else f"{type(error).__name__}: {error}"
            )
            raise AssertionError(
                f'{game.name} fails the check "{name}": {cause}\n{subject.where()}'
            ) from error
