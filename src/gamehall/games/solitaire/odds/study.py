"""The coach's advice in sentences, and the chances of the cards that are still unseen."""

from collections import Counter
from collections.abc import Mapping

from gamehall.games.solitaire import klondike, spider
from gamehall.games.solitaire.layout import Faces
from gamehall.games.solitaire.odds import klondike_coach, spider_coach
from gamehall.games.solitaire.piles import FOUNDATIONS, KING, Board, Move, Order, Pack, uncovers
from gamehall.games.solitaire.rules import PlayHint, Rules, View, one_suit, variant
from gamehall.games.solitaire.words import move_in_words
from gamehall.kit.cards import DECK, RANK, RANK_NAMES, RANKS, read_card
from gamehall.kit.study import Advice, Report, Study
from gamehall.kit.text import Line, Messages, Phrase, Refusal, Text
from gamehall.kit.words.phrases import Joined, Percent

_ = Messages(__package__)

GIVE_UP = Advice("resign", _("I see no way forward: resign, to record your score."))


def advise(view: View) -> Advice:
    if view.outcome:
        return Advice("", _('This game is over; "newgame" starts another.'))
    if isinstance(view.rules, spider.Rules):
        return _advise_spider(view.board, one_suit(view.rules))
    return _advise_klondike(view.board, view.rules.draw)


def _play(move: Move, reason: Text, alike: bool = False) -> Advice:
    advice = _('Move {move} ("{line}").', move=move_in_words(move, alike), line=move.line)
    return Advice(move.line, Joined((advice, reason)))


def _advise_spider(board: Board, alike: bool) -> Advice:
    plan = spider_coach.outline(board)
    if plan.first is None:
        return Advice("deal", _("Deal: I find no move that improves the board.")) if board.unseen else GIVE_UP
    move = spider.check(board, plan.first)
    if plan.sets:
        reason = _.plural("It leads to a whole set.", "It leads to {n} whole sets.", n=plan.sets)
    elif plan.turned == 1 and uncovers(board, move):
        reason = _("It turns a card up.")
    elif plan.turned:
        reason = _.plural(
            "It leads to a card turning up.", "It leads to {n} cards turning up.", n=plan.turned
        )
    elif plan.fills:
        reason = _("The empty stack must be filled before you can deal.")
    else:
        reason = _("It leaves the runs in better order.")
    return _play(move, reason, alike)


def _advise_klondike(board: Board, draw: int) -> Advice:
    plan = klondike_coach.outline(board, draw)
    if plan.first is None:
        if not board.face_down:
            return Advice("deal", _("Deal out the stock, and the game finishes itself."))
        return Advice("deal", _("Deal: seeing the whole stock costs nothing.")) if board.unseen else GIVE_UP
    if plan.deals:
        assert plan.card
        return Advice(
            "deal",
            _.plural(
                "Deal: the card that you need, {card}, comes next.",
                "Deal: the card that you need, {card}, is {n} deals away.",
                n=plan.deals,
                card=Faces((plan.card,)),
            ),
        )
    move = klondike.check(board, plan.first)
    if plan.moves == 1:
        reason = _("It turns a card up.")
    elif plan.moves:
        reason = _("It begins {n} moves that turn a card up.", n=plan.moves)
    elif plan.safe:
        reason = _("No card can need it any more.")
    else:
        reason = _("I see no way to turn a card up, but this may open one.")
    return _play(move, reason)


def remark(view: View, action: object) -> Phrase | None:
    """A mistake is a play that gives up cards which could have been turned up."""
    game, board = variant(view.rules), view.board
    if isinstance(action, PlayHint):
        move = game.hints(board)[action.number - 1]
    elif isinstance(action, Order):
        move = game.check(board, action)
    elif action == "resign" or (action == "deal" and isinstance(view.rules, spider.Rules)):
        return _missed(view, _can_turn_up(view.rules, board))
    else:
        return None
    # Without the pack, only what turns nothing up can be played out.
    completes = (
        move.target != FOUNDATIONS and len(game.BUILDING.run(board.at(move.target)) + move.cards) >= KING
    )
    if uncovers(board, move) or completes:
        return None
    after, _events = game.play(board, Pack(), move)
    return _missed(view, _can_turn_up(view.rules, board) - _can_turn_up(view.rules, after))


def _can_turn_up(rules: Rules, board: Board) -> int:
    if isinstance(rules, spider.Rules):
        return spider_coach.outline(board).turned
    # While a part of the stock is unseen, nobody can say that a way has been closed.
    return int(not board.unseen and klondike_coach.can_turn_up(board, rules.draw))


def _missed(view: View, cards: int) -> Phrase | None:
    if cards <= 0:
        return None
    return _.plural(
        'That gave up the chance to turn a card up, which began with "{line}".',
        'That gave up the chance to turn {n} cards up, which began with "{line}".',
        n=cards,
        line=advise(view).line,
    )


def asks(view: View) -> dict[str, str]:
    """The cards that the player has not seen, in the order of the pack."""
    board = view.board
    seen = [*board.seen, *board.waste, *(card for stack in board.stacks for card in stack.up)]
    for top in board.foundations:
        seen += [rank + top[-1] for rank in RANKS[: RANK[top]]]
    unseen = Counter(DECK[place] for place in view.rules.pack) - Counter(seen)
    return {"unseen": " ".join(unseen.elements())}


def report(rules: Rules, options: Mapping[str, str]) -> Report:
    cards = [DECK[place] for place in rules.pack]
    if "unseen" in options:
        try:
            cards = [read_card(typed) for typed in options["unseen"].split()]
        except ValueError:
            raise Refusal(_("The unseen cards are typed as in AS 10H QD.")) from None
    lines: list[Line] = [_("Nothing is staked at solitaire, so the house has no edge.")]
    counts = Counter(card[:-1] for card in cards)
    chances = {rank: counts[rank] / len(cards) for rank in RANKS if counts[rank]}
    if cards:
        lines.append(_("Cards unseen: {n}. The next to turn up is, by rank:", n=len(cards)))
    else:
        lines.append(_("You have seen every card."))
    lines += [
        _("{rank}: {chance} ({n} unseen)", rank=RANK_NAMES[rank], chance=Percent(chance, 1), n=counts[rank])
        for rank, chance in chances.items()
    ]
    return Report({"unseen": len(cards), "next_card": chances}, tuple(lines))


STUDY: Study[Rules, View] = Study(advise=advise, remark=remark, report=report, options=("unseen",), asks=asks)
