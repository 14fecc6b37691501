"""The rules in words, for `help`, `rules` and the manual."""

from collections.abc import Mapping

from gamehall.games.chess import clock
from gamehall.games.chess.state import Rules
from gamehall.kit.text import Lines, Messages
from gamehall.kit.words.phrases import Duration
from gamehall.kit.words.sections import Section

_ = Messages(__package__)


def explain(rules: Rules) -> Lines:
    yield _(
        "Chess is played from anywhere, at your own pace, beside whatever else you are doing. A yellow "
        "[TURN] is on your prompt while it is your move. You have one game at a time."
    )
    if rules.fen:
        yield _("This game starts from the position {fen}, and is not rated.", fen=rules.fen)
    elif rules.variant == "standard":
        yield _("The pieces start, move and castle as in standard chess.")
    else:
        yield _(
            "The pieces move as in standard chess, from one of 960 starts drawn at random: the bishops "
            "stand on both colours, the king between the rooks, and Black mirrors White."
        )
    if rules.variant == "alyrian":
        yield _(
            "Castling is Alyria's own, known elsewhere as Chess480. The king goes two squares toward the "
            "rook, onto or over it if need be, and the rook goes to the square that the king crossed. A "
            "king beside a rook in the corner changes places with it."
        )
    elif rules.variant == "chess960":
        yield _("Castling puts the king and the rook where standard chess does: on g and f, or on c and d.")
    yield Section(
        "castling",
        _(
            "To castle, neither king nor rook may have moved, nothing may stand between them, and no "
            "third piece on a landing square. The king may not be in check, cross an attacked square or "
            "end in check. Kingside is toward the h-file, queenside toward the a-file."
        ),
    )
    yield _(
        'Type a move as "move e2 e4", "e2e4", "e2-e4" or "Nf3", and a promotion as "move e7 e8 queen". '
        'Castle with "castle kingside", "O-O", or by moving the king onto its rook.'
    )
    yield Section(
        "exploring",
        _(
            'Without the board in sight, ask about a part of it: "rank 2", "file e", "square e4", "pieces '
            'knights", "moves e2" or "threats".'
        ),
    )
    yield Section(
        "notation",
        _(
            "Moves are read as books print them: with their numbers, with figurines, as exd6 e.p. or a8(Q), "
            'and with the German letters K, D, T, L and S. "pgn" exports a game. That of an Alyrian game is '
            "tagged Chess480, and does not open in a program that lacks this variant."
        ),
    )
    yield Section(
        "draws",
        _(
            "Stalemate, a dead position, the same position three times, and fifty moves without a capture "
            "or a pawn move are draws at once."
        ),
        ("stalemate",),
    )
    yield _(
        '"chess bot" starts a game now. "chess start \'TITLE\'" opens one for people, who find it in "chess '
        'list". Colours are drawn by lot when the second player joins.'
    )
    yield Section(
        "challenges",
        _(
            '"chess challenge PLAYER" offers a game to one person, and waits for them if they are away. '
            "That game is locked from the start."
        ),
    )
    if control := clock.read_control(rules.clock):
        yield _("This game has a clock: {setting}.", setting=clock.in_words(control))
    yield Section(
        "clocks",
        _(
            "Add clock=5+3 to any of these for five minutes each, and three seconds more with each move. "
            "Running out loses, or draws if the other side has nothing to mate with. If the hall "
            "restarts, the move begins again with the time that it began with. On the drawn board you can "
            "choose your next move while your opponent thinks, and it is played at once if it is legal "
            "then."
        ),
        ("premoves",),
    )


def explain_clocks(clocks: Mapping[str, float]) -> Lines:
    yield _(
        "Until a game is locked, a player who quits or stays disconnected for {absence} frees their "
        "side for anyone to step in, and a restart clears it. A locked game is saved, and only its two "
        "players can return to it. Any game without a move for {defunct} is defunct, and one that both "
        "leave before any move is closed. The moves always stay in your archive.",
        absence=Duration(clocks["absence"]),
        defunct=Duration(clocks["defunct"]),
    )
    yield Section(
        "ratings",
        _(
            "A game between two registered players, with no one stepping in, is rated once both have "
            "moved. Whoever lets it go defunct loses it. Between the same two players, five games a day "
            'are rated. In any other game outside a tournament, "chess takeback" asks to undo your last '
            "move."
        ),
        ("takebacks",),
    )
