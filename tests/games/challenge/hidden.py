from tests.kit.arena.hidden import disguise

__all__ = ["disguise"]
