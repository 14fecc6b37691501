"""How wide text is in a terminal, where a Japanese letter takes two columns and a colour code none."""

from rich.cells import cell_len

from gamehall.kit.words.phrases import COLOR_CODE


def columns(text: str) -> int:
    plain = COLOR_CODE.sub("", text) if "\x1b" in text else text
    return len(plain) if plain.isascii() else cell_len(plain)
