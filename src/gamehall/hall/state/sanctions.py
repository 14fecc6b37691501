"""Mutes and bans. One that has lapsed counts for nothing from that moment, although it is swept up later."""

from gamehall.hall.state.draft import Draft
from gamehall.hall.storage.records import KeyValue, Player, Sanction, SanctionKind
from gamehall.kit.text import Line, Messages, Phrase, Refusal
from gamehall.kit.words.phrases import Duration, Joined

_ = Messages(__package__)

MUTED = _("An Immortal has muted you.")
BANNED = _("You are banned from this hall.")


def in_force(c: Draft, kind: SanctionKind, whom: int | str) -> Sanction | None:
    """`whom` is a player or an address."""
    found = c.find(Sanction, f"{kind} {whom}")
    return found if found and _holds(c, found) else None


def all_in_force(c: Draft) -> list[Sanction]:
    return [sanction for sanction in c.memory.all(Sanction) if _holds(c, sanction)]


def _holds(c: Draft, sanction: Sanction) -> bool:
    lapsed = 0 < sanction.until <= c.now
    return not lapsed and bool(sanction.address or c.find(Player, sanction.player))


def target(c: Draft, sanction: Sanction) -> str:
    return sanction.address or c.player(sanction.player).name


def with_terms(c: Draft, news: Line, sanction: Sanction) -> Phrase:
    """A sentence about a sanction, then how long it lasts, and why."""
    left = Duration(sanction.until - c.now)
    length = _("That ends in {time}.", time=left) if sanction.until else _("That lasts until it is lifted.")
    reason = [_("Reason: {reason}", reason=sanction.reason)] if sanction.reason else []
    return Joined((news, length, *reason))


def check(c: Draft, kind: SanctionKind, whom: int | str, refusal: Phrase) -> None:
    if sanction := in_force(c, kind, whom):
        raise Refusal(with_terms(c, refusal, sanction))


def lift(c: Draft, kind: SanctionKind, whom: int | str) -> bool:
    """Whether there was one. A ban of a player takes with it those of their addresses."""
    lifted = [one for one in all_in_force(c) if one.kind == kind and whom in (one.player, one.address)]
    for sanction in lifted:
        c.delete(sanction)
    return bool(lifted)


def sweep(c: Draft) -> None:
    for sanction in c.memory.all(Sanction):
        if not _holds(c, sanction):
            c.delete(sanction)


def adopt_old(c: Draft) -> None:
    """Format 1 kept a mute or a ban as a flag on the player, and an address's as a value."""
    for player in c.memory.players.values():
        if player.old_mute:
            c.put(Sanction("mute", player.id))
        if player.old_ban:
            c.put(Sanction("ban", player.id))
        if player.old_mute or player.old_ban:
            c.amend(player.id, old_mute=False, old_ban=False)
    for value in c.memory.all(KeyValue):
        if value.id.startswith("ban "):
            c.put(Sanction("ban", int(value.value or 0), value.id.removeprefix("ban ")))
            c.delete(value)
