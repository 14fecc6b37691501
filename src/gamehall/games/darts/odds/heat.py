"""A heat map of how good each aim is, as a small PNG that the browser stretches over the board."""

import struct
import zlib
from base64 import b64encode

import numpy as np

from gamehall.games.darts.odds.spread import FARTHEST_AIM, Floats, Grid

PIXELS = 128
SHADES = 48
SCALE = ((0x1B, 0x12, 0x38), (0x62, 0x1F, 0x74), (0xBD, 0x3A, 0x55), (0xF2, 0x8B, 0x30), (0xFD, 0xF3, 0xA8))
"""From the worst aim to the best. It brightens all the way, so it can be read without telling hues apart."""


def heat_map(grid: Grid, worth: Floats) -> str:
    """A data URI of the square that reaches `FARTHEST_AIM` from the centre. More `worth` is better."""
    millimetres = ((np.arange(PIXELS) + 0.5) / PIXELS * 2 - 1) * FARTHEST_AIM
    x, y = np.meshgrid(millimetres, -millimetres)
    rings = np.interp(np.hypot(x, y), grid.radii, np.arange(len(grid.radii))).round().astype(int)
    spokes = (np.arctan2(x, y) / (2 * np.pi) * len(grid.rays)).round().astype(int) % len(grid.rays)
    share = (worth - worth.min()) / (np.ptp(worth) or 1)
    # Good aims differ little from each other, and cubing gives them most of the shades.
    shades = (share[rings * len(grid.rays) + spokes] ** 3 * (SHADES - 1)).round().astype(np.uint8)
    return "data:image/png;base64," + b64encode(_png(shades.tobytes())).decode()


def _png(pixels: bytes) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return (
            struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        )

    stops = np.linspace(0, SHADES - 1, len(SCALE))
    palette = np.stack(
        [np.interp(range(SHADES), stops, channel) for channel in zip(*SCALE, strict=True)], axis=1
    )
    rows = b"".join(b"\0" + pixels[at : at + PIXELS] for at in range(0, len(pixels), PIXELS))
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", PIXELS, PIXELS, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", palette.astype(np.uint8).tobytes())
        + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b"")
    )
