"""What the operator is told when the hall cannot start, or an admin command cannot be done."""


class StartError(Exception):
    """Its one sentence names the cause."""
