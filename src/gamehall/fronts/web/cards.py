"""The pack, drawn: one SVG with a symbol for each card, 100 by 140, and one for the back.

Rank and suit stand down the left edge and along the top, so that a card can be read in a fan and in a stack.
Suits take their colours from the page, which is how the four-colour pack works.
"""

from functools import cache

from gamehall.kit.cards import DECK

_SUITS = {
    "S": "M0-10C3-5 9.5-2 9.5 3C9.5 7.5 4 8.5 1.3 5C1.5 8 2.5 9.5 4 10.5H-4C-2.5 9.5-1.5 8"
    "-1.3 5C-4 8.5-9.5 7.5-9.5 3C-9.5-2-3-5 0-10Z",
    "H": "M0 10C-3 5-9.8 1-9.8-4C-9.8-10.5-1.8-11 0-5C1.8-11 9.8-10.5 9.8-4C9.8 1 3 5 0 10Z",
    "D": "M0-10.5Q3.5-4.5 8.5 0Q3.5 4.5 0 10.5Q-3.5 4.5-8.5 0Q-3.5-4.5 0-10.5Z",
    "C": "M-2.6-1.3A4.7 4.7 0 1 1 2.6-1.3A4.7 4.7 0 1 1 1.2 4.5Q1.5 9 4 10.5H-4Q-1.5 9-1.2 4.5"
    "A4.7 4.7 0 1 1-2.6-1.3Z",
}
_COLORS = {"S": "#1d1b22", "H": "#c1202c", "D": "var(--diamonds,#c1202c)", "C": "var(--clubs,#1d1b22)"}

# Pips as (column, row): columns -1, 0 and 1; rows from -1 at the top to 1 at the bottom.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0, -1), (0, 1)),
    "3": ((0, -1), (0, 0), (0, 1)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -0.5)),
    "8": (*_SIX, (0, -0.5), (0, 0.5)),
    "9": (*_EIGHT, (0, 0)),
    "10": (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}
_CENTRE = (62, 86)

# Court figures, about the centre. The robe takes the suit's colour.
_GOLD = 'fill="#d9a73a" stroke="#5b4212" stroke-width=".8" stroke-linejoin="round"'
_FACE = (
    '<ellipse cy="-12" rx="11" ry="13" fill="#f6dcbc" stroke="#5b4212" stroke-width=".8"/><path '
    'd="M-6-14h3M3-14h3M0-13v5h-1.5" fill="none" stroke="#3a2a14" stroke-width="1.3" '
    'stroke-linecap="round"/>'
)
_ROBE = (
    f'<path d="M-28 45V22Q-26 6-9 2H9Q26 6 28 22V45Z"/><path d="M-13 3 0 17 13 3 19 6 0 25-19 6Z" {_GOLD}/>'
)
_MOUTH = '<path d="M-3-4.5Q0-2.5 3-4.5" fill="none" stroke="#a33" stroke-width="1.3" stroke-linecap="round"/>'
_COURTS = {
    "K": f'{_ROBE}{_FACE}<path d="M-11-11Q-13 8 0 14Q13 8 11-11Q7-5 0-7Q-7-5-11-11Z" fill="#eee9de" '
    'stroke="#5b4212" '
    f'stroke-width=".8"/>{_MOUTH}<path d="M-12-21-16-38-7-30 0-41 7-30 16-38 12-21Z" {_GOLD}/>',
    "Q": f'<path d="M-10-24Q-20-12-18 8H18Q20-12 10-24Z" fill="#8a4a1c"/>{_ROBE}{_FACE}{_MOUTH}'
    f'<path d="M-11-21-13-32Q-7-26-5-34Q0-28 0-38Q0-28 5-34Q7-26 13-32L11-21Q0-25-11-21Z" {_GOLD}/>',
    "J": f'<path d="M-12-22Q-17-10-14-2H14Q17-10 12-22Z" fill="#d9a73a"/>{_ROBE}{_FACE}{_MOUTH}'
    f'<path d="M4-28Q10-42 24-40Q20-29 6-25Z" {_GOLD}/>'
    '<path d="M-16-20Q-17-33 0-32Q15-31 14-20Q0-24-16-20Z"/>',
}
_BLANK = '<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fdfaf2" stroke="#8f8776"/>'
_BACK = (
    f'<symbol id="back" viewBox="0 0 100 140">{_BLANK}'
    '<rect x="6" y="6" width="88" height="128" rx="4" fill="#7d1f2a"/>'
    '<g fill="none" stroke="#d9a73a">'
    + "".join(
        f'<path d="M{x} {y - 8}l8 8-8 8-8-8z" opacity=".45"/>'
        for x in range(18, 83, 16)
        for y in range(22, 119, 16)
    )
    + '<rect x="9.5" y="9.5" width="81" height="121" rx="2"/><circle cx="50" cy="70" r="19" fill="#7d1f2a" '
    'stroke-width="2"/></g><path d="M50 55l4 11 11 4-11 4-4 11-4-11-11-4 11-4z" fill="#d9a73a"/></symbol>'
)


def _suit(suit: str, x: float, y: float, size: float, turned: bool = False, fill: str = "") -> str:
    turn = " rotate(180)" if turned else ""
    return f'<path d="{_SUITS[suit]}" transform="translate({x:.1f} {y:.1f}) scale({size}){turn}" {fill}/>'


def _middle(rank: str, suit: str) -> str:
    x, y = _CENTRE
    if rank == "A":
        return _suit(suit, x - 2, y, 2.5)
    if rank in _COURTS:
        frame = '<rect x="-30" y="-46" width="60" height="91" rx="3" fill="#f3e9cf" stroke="#c9b27a"/>'
        badge = _suit(suit, 0, 35, 0.7, fill='fill="#fdfaf2"')
        return f'<g transform="translate({x + 1} {y + 1})">{frame}{_COURTS[rank]}{badge}</g>'
    return "".join(
        _suit(suit, x + 1 + 18 * column, y + 1 + 35 * row, 0.85, row > 0) for column, row in _PIPS[rank]
    )


def _card(rank: str, suit: str) -> str:
    fit = ' textLength="31" lengthAdjust="spacingAndGlyphs"' if rank == "10" else ""
    index = (
        f'<text x="18.5" y="33" text-anchor="middle" font-size="33" font-weight="700" '
        f'font-family="Helvetica,Arial,sans-serif"{fit}>{rank}</text>'
    )
    corners = _suit(suit, 18, 51, 1.15) + _suit(suit, 81, 20, 1.2)
    return (
        f'<symbol id="{rank}{suit}" viewBox="0 0 100 140">{_BLANK}'
        f'<g style="fill:{_COLORS[suit]}">{index}{corners}{_middle(rank, suit)}</g></symbol>'
    )


@cache
def sprite() -> bytes:
    cards = "".join(_card(card[:-1], card[-1]) for card in DECK)
    return f'<svg xmlns="http://www.w3.org/2000/svg">{_BACK}{cards}</svg>'.encode()
