"""Solitaire in sentences."""

from collections.abc import Sequence

from gamehall.games.solitaire import klondike, spider
from gamehall.games.solitaire.layout import Faces, Run, show_board, top_in_words
from gamehall.games.solitaire.piles import FOUNDATIONS, WASTE, CardNews, Move, Moved, Place, TurnedUp
from gamehall.games.solitaire.rules import (
    Chosen,
    Listed,
    Outlook,
    Resigned,
    Rules,
    Started,
    Stuck,
    Undone,
    View,
    Won,
    is_stuck,
    listing,
    next_rules,
    offers,
)
from gamehall.games.solitaire.settings import COLOR_CODES, DARK_GREY, Settings
from gamehall.kit.cards import SUIT_NAMES, SUITS
from gamehall.kit.events import Event
from gamehall.kit.text import Lines, Messages, Text
from gamehall.kit.words.narration import you_can
from gamehall.kit.words.phrases import Joined, Number, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

OUTLOOKS: dict[Outlook, Text] = {
    "moves": _('Hints; "move 1" plays the first:'),
    "space": _("No hints, but any card or run may go to an empty stack."),
    "parts": _("No hints, but part of a run may go onto a card of its own suit."),
    "parts or deal": _("No hints. Deal, or move part of a run onto a card of its own suit."),
    "deal": _("There is no progress to be made on the board now; deal."),
    "shuffling": _("There is no progress in sight: the moves that are left only shift cards to and fro."),
    "stuck": _("No move and no deal is left."),
}


def title(rules: Rules) -> Text:
    if isinstance(rules, spider.Rules):
        return _.plural("Rakshasa, {n} suit", "Rakshasa, {n} suits", n=rules.suits)
    return _("Klondike, draw {n}", n=rules.draw)


def place_name(place: Place) -> Text:
    if place.isdigit():
        return _("stack {stack}", stack=place)
    return _("the waste") if place == WASTE else _("the foundation")


def move_in_words(move: Move, one_suit: bool = False) -> Text:
    """With one suit there is only one card that a move can go onto, so that is left unsaid."""
    cards, source = Run(move.cards, one_suit), place_name(move.source)
    if one_suit and move.onto:
        return _("{cards}, stack {source} to {target}", cards=cards, source=move.source, target=move.target)
    if move.target == FOUNDATIONS:
        return _("{cards} from {source} to the foundation", cards=cards, source=source)
    if move.onto is None:
        return _(
            "{cards} from {source} to the empty stack {stack}", cards=cards, source=source, stack=move.target
        )
    return _(
        "{cards} from {source} onto {card} on stack {stack}",
        cards=cards,
        source=source,
        card=Faces((move.onto,)),
        stack=move.target,
    )


def move_in_short(move: Move, one_suit: bool = False) -> Text:
    cards = Run(move.cards, one_suit)
    if move.target == FOUNDATIONS:
        return _("{cards} home", cards=cards)
    if move.onto is None:
        return _("{cards} to the empty stack", cards=cards)
    return _("{cards} onto {card}", cards=cards, card=Faces((move.onto,), one_suit))


def tell(event: Event, reader: Reader) -> Lines:
    alike = reader.voice.spoken and isinstance(event, CardNews) and event.one_suit
    match event:
        case Moved(move) if reader.voice.brief:
            yield _("{move}.", move=move_in_short(move, alike))
        case Moved(move):
            yield _("Moved {move}.", move=move_in_words(move, alike))
        case TurnedUp(stack, card):
            yield _("{card} turns up on stack {stack}.", card=Faces((card,), alike), stack=stack)
        case Undone(move):
            yield _("Taken back: {move}.", move=move_in_words(move, alike))
        case spider.Dealt(cards, left):
            yield _("Dealt, from stack 1 on: {cards}.", cards=Faces(cards, alike))
            yield _.plural("{n} deal is left.", "{n} deals are left.", n=left)
        case spider.Devoured():
            yield Tint("Y", _devoured(event))
        case klondike.Drawn((card,)):
            yield _("Drawn: {card}.", card=Faces((card,)))
        case klondike.Drawn(cards):
            yield _("Drawn: {cards}, and on top {card}.", cards=Faces(cards[:-1]), card=Faces(cards[-1:]))
        case klondike.TurnedOver():
            yield _("The waste is turned over, and is the stock again.")
        case klondike.Finished():
            yield _("Every card lies face up, so the rest go home by themselves.")
        case Started(number):
            yield _("A new game is dealt.") if number is None else _("Deal {n} is laid out.", n=number)
        case Listed():
            yield from _hints(event, reader)
        case Stuck(can_undo):
            yield stuck(can_undo)
        case Won(score, numbered):
            yield Tint("G", _("You win, with a score of {score}!", score=Number(score)))
            yield from _unranked(numbered)
        case Resigned(score, numbered):
            yield _("You resign, with a score of {score}.", score=Number(score))
            yield from _unranked(numbered)
        case Chosen(setting, settings):
            yield _chosen(setting, settings)


def _devoured(event: spider.Devoured) -> Text:
    return _(
        "The Rakshasa devours the {suit} on stack {stack}: set {n} of {all}.",
        suit=SUIT_NAMES[event.suit],
        stack=event.stack,
        n=event.sets,
        all=spider.SETS,
    )


def _unranked(numbered: bool) -> Lines:
    return [_("A numbered deal does not enter the high scores.")] if numbered else []


def stuck(can_undo: bool) -> Text:
    if can_undo:
        return _("No move and no deal is left. Undo your last move, or resign to record your score.")
    return _("No move and no deal is left. Resign to record your score.")


def _hints(listed: Listed, reader: Reader) -> Lines:
    if not (listed.hints and (reader.voice.brief or reader.voice.spoken)):
        yield OUTLOOKS[listed.outlook]
    for number, move in enumerate(listed.hints, 1):
        if reader.voice.spoken:
            yield _("Hint {n}: {move}.", n=number, move=move_in_words(move, listed.one_suit))
        else:
            yield _("{n}. {line}: {move}", n=number, line=move.line, move=move_in_short(move))


def _switch(on: bool) -> Text:
    return _("on") if on else _("off")


def _colors(settings: Settings) -> Series:
    return Series(
        tuple(
            Tint(settings.color(suit), _("{suit} {code}", suit=SUIT_NAMES[suit], code=settings.color(suit)))
            for suit in SUITS
        )
    )


def _chosen(setting: str, settings: Settings) -> Text:
    match setting:
        case "suits":
            return _.plural(
                'Rakshasa has {n} suit from the next game on; "newgame" starts it.',
                'Rakshasa has {n} suits from the next game on; "newgame" starts it.',
                n=settings.suits or 0,
            )
        case "draw":
            return _(
                'Klondike draws {n} at a time from the next game on; "newgame" starts it.', n=settings.draw
            )
        case "display":
            return _("The display is now {width}.", width=settings.display)
        case "colors":
            return _("Colours: {colors}.", colors=_colors(settings))
        case "autoview" if settings.autoview:
            return _("Autoview is on: the board is shown after each move.")
        case "autoview":
            return _('Autoview is off: "view" shows the board.')
        case "hints" if settings.hints == "list":
            return _("The hints now come with every board.")
        case "hints":
            return _("The hints now come only when you ask.")
    if settings.anonymous:
        return _('Anonymous is on: others see your new scores as those of "Anonymous".')
    return _("Anonymous is off: your new scores carry your name.")


def color_codes() -> Text:
    names = (_("red"), _("green"), _("yellow"), _("blue"), _("magenta"), _("cyan"), _("white"))
    codes = tuple(Tint(code, Joined((code, name))) for code, name in zip(COLOR_CODES, names, strict=True))
    return _(
        "A colour is one letter: {codes}; a capital for bright; or {dark}.",
        codes=Joined(codes, ", "),
        dark=Tint(DARK_GREY, Joined((DARK_GREY, _("dark grey")))),
    )


def show_colors(view: View) -> Lines:
    return [color_codes(), _chosen("colors", view.settings)]


def show_settings(view: View) -> Lines:
    settings = view.settings
    yield _("Variant: {title}.", title=title(view.rules))
    yield _("Next game: {title}.", title=title(next_rules(view.rules, settings)))
    yield _("Display: {width}.", width=settings.display)
    yield _("Colours: {colors}.", colors=_colors(settings))
    yield _("Autoview: {switch}.", switch=_switch(settings.autoview))
    yield _("Hints: {choice}.", choice=settings.hints)
    yield _("Anonymous: {switch}.", switch=_switch(settings.anonymous))


def score(view: View) -> Text:
    return _("Score: {score}. Moves: {moves}.", score=Number(view.score), moves=Number(view.moves))


def standing(view: View) -> Text:
    if view.outcome == "win":
        return _("This game is won.")
    if view.outcome:
        return _("This game was resigned.")
    if is_stuck(view.rules, view.board):
        return stuck(view.last is not None)
    return _("It is your move.") if view.seat else _("The game goes on.")


def whole_board(view: View, reader: Reader) -> Lines:
    """What anyone who is shown the game sees."""
    if view.deal_number is None:
        yield _("{title}.", title=title(view.rules))
    else:
        yield _("{title}, deal {n}.", title=title(view.rules), n=view.deal_number)
    yield score(view)
    yield from show_board(view, reader.voice)


def describe(view: View, reader: Reader) -> Lines:
    yield from whole_board(view, reader)
    if _has_stopped(view):
        yield standing(view)
    yield from _standing_hints(view, reader)
    yield from _choices(view, reader)


def _has_stopped(view: View) -> bool:
    return view.outcome is not None or is_stuck(view.rules, view.board)


def _standing_hints(view: View, reader: Reader) -> Lines:
    if view.settings.hints == "list" and not _has_stopped(view):
        yield from _hints(listing(view.rules, view.board), reader)


def _choices(view: View, reader: Reader) -> Lines:
    """The usual "You can" line is too long for the narrow display, and in play is in a listener's way."""
    if (
        view.seat is None
        or not reader.live
        or reader.voice.brief
        or (reader.voice.spoken and view.begun and not _has_stopped(view))
    ):
        return
    if not (view.begun or view.outcome):
        yield _("To move, type: move [COUNT] FROM TO") if not reader.voice.spoken else _HOW_TO_MOVE
    yield you_can(tuple(dict.fromkeys(offer.line.partition(" ")[0] for offer in offers(view))))


_HOW_TO_MOVE = _(
    'To move from stack 3 to stack 5, type "move 3 5". "stack 3" reads that stack, "find 5" finds '
    'the fives, and "move 1" plays the first hint.'
)


def recap(view: View, events: Sequence[Event], reader: Reader) -> Lines:
    changed = _changed(events)
    if any(isinstance(event, Started) for event in events):
        yield from describe(view, reader)
        return
    if changed is None:
        if not any(_asks_for_hints(event) or isinstance(event, Resigned) for event in events):
            return
    elif view.settings.autoview and not reader.voice.spoken:
        yield from whole_board(view, reader)
    elif view.settings.autoview and not reader.voice.brief and not view.outcome:
        yield from (top_in_words(view, place) for place in changed)
    yield from _standing_hints(view, reader)
    yield from _choices(view, reader)


def _asks_for_hints(event: Event) -> bool:
    return isinstance(event, Chosen) and event.setting == "hints" and event.settings.hints == "list"


def _changed(events: Sequence[Event]) -> list[Place] | None:
    """The piles that are worth reading out again, or None if the board is as it was."""
    told = [event.stack for event in events if isinstance(event, TurnedUp)]
    for event in events:
        match event:
            case Moved(move) | Undone(move):
                return [place for place in (move.source, move.target) if place not in told]
            case spider.Dealt() | klondike.Drawn() | klondike.TurnedOver():
                return []
    return None
