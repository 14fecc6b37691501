"""zlib with a preset dictionary. A round is so short that most of it would be the names of its fields."""

import zlib
from importlib.resources import files

_DICTIONARY = (files(__package__) / "compression.dictionary").read_bytes()
"""A pack of cards and a typical journal. Stored journals need exactly these bytes, so they never change.

zlib's header names its dictionary by a checksum, so a later release can add another.
"""


def compress(data: bytes) -> bytes:
    packer = zlib.compressobj(zdict=_DICTIONARY)
    return packer.compress(data) + packer.flush()


def decompress(packed: bytes) -> bytes:
    """Raises `zlib.error` if it is damaged."""
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    data = unpacker.decompress(packed)
    if not unpacker.eof:
        raise zlib.error("its end is missing")
    return data
