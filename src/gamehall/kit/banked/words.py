"""Sentences about the betting round."""

from collections.abc import Callable, Mapping

from gamehall.kit.banked.betting import NotRepeated, Placed, Removed
from gamehall.kit.banked.dealer import TimedOut, Waiting
from gamehall.kit.banked.felt import ROUNDS_SAT_OUT, BankedView, Chips, Felt, Limits, SatOut, Settled
from gamehall.kit.banked.shoe import Shuffled
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages, Text
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Duration, Joined, Percent, Series, Tint
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

SpotName = Callable[[str], Line]


def tell_banked(event: Event, reader: Reader, spot_name: SpotName | None = None) -> Lines:
    """Words for the kit's events. A table with several spots says what each is called."""
    match event:
        case Placed(seat, chips, total) if seat == reader.seat:
            bet = _chips(chips, spot_name)
            if total == chips.amount:
                yield _("You bet {bet}.", bet=bet)
            else:
                yield _("You add {bet}, which makes {total}.", bet=bet, total=Gold(total))
        case Placed(seat, chips) if not reader.voice.brief:
            yield _("{name} bets {bet}.", name=reader.name(seat), bet=_chips(chips, spot_name))
        case Removed(seat, chips) if seat == reader.seat:
            yield _("You take back {bet}.", bet=_chips(chips, spot_name))
        case Removed(seat, chips) if not reader.voice.brief:
            yield _("{name} takes back {bet}.", name=reader.name(seat), bet=_chips(chips, spot_name))
        case NotRepeated(chips):
            yield _("Your bet of {bet} cannot be made now, so it is left out.", bet=_chips(chips, spot_name))
        case Waiting(seat) if seat == reader.seat:
            yield _("You are ready, and wait for the others.")
        case Waiting(seat):
            yield _("{name} is ready.", name=reader.name(seat))
        case TimedOut(seat) if seat == reader.seat:
            yield _("Your time is up.")
        case TimedOut(seat):
            yield _("Time is up for {name}.", name=reader.name(seat))
        case Shuffled(mid_round=True):
            yield _("The shoe has run out, and the dealer shuffles the discards into it.")
        case Shuffled():
            yield _("The dealer shuffles the shoe.")
        case SatOut(seat) if seat == reader.seat:
            yield _("You have sat out {n} rounds, and give up your seat.", n=ROUNDS_SAT_OUT)
        case SatOut(seat):
            yield _("{name} has sat out {n} rounds, and stands up.", name=reader.name(seat), n=ROUNDS_SAT_OUT)
        case Settled(seat, net) if seat == reader.seat:
            yield own_result(net)
        case Settled(seat, net) if not reader.voice.brief:
            yield others_result(reader.name(seat), net)


def own_result(net: int) -> Line:
    if net > 0:
        return Tint("G", _("You win {gold} gold.", gold=Gold(net)))
    return Tint("R", _("You lose {gold} gold.", gold=Gold(-net))) if net else _("You break even.")


def others_result(name: Line, net: int) -> Line:
    if net > 0:
        return _("{name} wins {gold} gold.", name=name, gold=Gold(net))
    if net < 0:
        return _("{name} loses {gold} gold.", name=name, gold=Gold(-net))
    return _("{name} breaks even.", name=name)


def _chips(chips: Chips, spot_name: SpotName | None) -> Text:
    gold = Gold(chips.amount)
    if spot_name is None:
        return _("{gold} gold", gold=gold)
    if chips.fee:
        spot, fee = spot_name(chips.spot), Gold(chips.fee)
        return _("{gold} gold on {spot} (fee {fee})", gold=gold, spot=spot, fee=fee)
    return _("{gold} gold on {spot}", gold=gold, spot=spot_name(chips.spot))


def describe_bets(felt: Felt, reader: Reader, spot_name: SpotName | None = None) -> Lines:
    if reader.live and not any(place.bets for place in felt.places):
        yield _("There are no bets on the table.")
    for place in felt.places:
        bets = Series(tuple(_chips(chips, spot_name) for chips in place.bets))
        if place.bets and place.seat == reader.seat:
            yield _("You have bet {bets}.", bets=bets)
        elif place.bets:
            yield _("{name} has bet {bets}.", name=reader.name(place.seat), bets=bets)


def describe_own_bets(view: BankedView, spot_name: SpotName | None = None) -> Text:
    place = view.felt.at(view.seat)
    if place is None or not place.bets:
        return _("You have no bet on the table.")
    return _("You have bet {bets}.", bets=Series(tuple(_chips(chips, spot_name) for chips in place.bets)))


def waiting(view: BankedView, reader: Reader, deciding: tuple[int, ...] = ()) -> Text:
    """What a card table waits for, when it is not this viewer's decision."""
    if deciding:
        return _("Waiting for {names}.", names=Series(tuple(map(reader.name, deciding))))
    return betting_prompt(view, _("Deal when you are ready."))


def betting_prompt(view: BankedView, go_on: Text) -> Text:
    """What the table waits for while bets are open. `go_on` is for a seat that has a bet and is not ready."""
    place = view.felt.at(view.seat)
    if place and place.ready:
        return _("Waiting for the others to bet.")
    return go_on if place and place.bets else _("Place your bets.")


def ratio(pays: tuple[int, int]) -> Text:
    return _("{win} to {stake}", win=pays[0], stake=pays[1])


def _who(seat: int, reader: Reader) -> Line:
    return _("you") if seat == reader.seat and reader.voice.spoken else reader.name(seat)


def describe_nets(felt: Felt, reader: Reader) -> Lines:
    nets = tuple(Joined((_who(place.seat, reader), Gold(place.net, signed=True))) for place in felt.places)
    yield _("Since sitting down: {nets}.", nets=Joined(nets, ", ")) if nets else _("Nobody sits here.")


def describe_recent(felt: Felt, name: Callable[[str], Line] = str) -> Lines:
    if felt.recent:
        yield _(
            "Recent results, newest last: {results}.", results=Joined(tuple(map(name, felt.recent)), ", ")
        )
    else:
        yield _("No round has been played here yet.")


def describe_record(felt: Felt, reader: Reader, result_name: Callable[[str], Line] = str) -> Lines:
    """How the seats stand and how the rounds went, once there has been one."""
    if not reader.live:
        return
    if felt.recent:
        yield from describe_nets(felt, reader)
        yield from describe_recent(felt, result_name)
    elif others := tuple(reader.name(place.seat) for place in felt.places if place.seat != reader.seat):
        yield _("At the table: {names}.", names=Series(others))


def first_steps(view: BankedView, spot: str, ready: str) -> Lines:
    """For a seat that has never bet here, at a table whose spots a newcomer cannot guess."""
    place = view.felt.at(view.seat)
    if place and not (place.bets or place.last):
        yield _(
            'To begin, try "bet {spot} {n}" and then "{ready}".', spot=spot, n=view.rules.min_bet, ready=ready
        )


def dealers_total(result: str) -> Text:
    """A recent result, at a table that notes what the dealer had."""
    return _("dealer {total}", total=result)


def describe_limits(rules: Limits) -> Text:
    return _(
        "Bets run from {low} to {high} gold.", low=Gold(rules.min_bet * GOLD), high=Gold(rules.max_bet * GOLD)
    )


def explain_clocks(clocks: Mapping[str, float]) -> Lines:
    start = _(
        "A round starts when everyone with a bet is ready, or {time} after the first was.",
        time=Duration(clocks["betting"]),
    )
    if "decision" in clocks:
        time = Duration(clocks["decision"])
        yield Joined(
            (start, _("You have {time} for a decision; then you stand, and stake no more.", time=time))
        )
    else:
        yield start
    yield _(
        "Clocks run only while another person is waiting. If you stand up or lose your connection, your open "
        "bets are played out and paid to your purse. If you sit out {n} rounds, you give up your seat.",
        n=ROUNDS_SAT_OUT,
    )


def explain_shoe(decks: int, penetration: float) -> Text:
    shoe = _.plural("The shoe holds {n} deck", "The shoe holds {n} decks", n=decks)
    if not penetration:
        return _("{shoe} and is shuffled after every round.", shoe=shoe)
    return _("{shoe} and is shuffled once {part} is dealt.", shoe=shoe, part=Percent(penetration, 0))
