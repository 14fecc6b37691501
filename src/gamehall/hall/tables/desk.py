"""The hall's side of `kit.lobby.Desk`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.modes import usual_mode
from gamehall.hall.storage.records import Table
from gamehall.hall.tables import boards, enrolment, finding, invitations, matches, seating, seats
from gamehall.hall.tables.listing import HallListing, person
from gamehall.kit.game import AnyGame
from gamehall.kit.lobby import Choices, Desk, Invited, Past, Person, Scores, Waiting
from gamehall.kit.text import Line, Lines, Messages, Phrase, Refusal, Voice
from gamehall.kit.words.reader import Reader

_ = Messages(__package__)

T = TypeVar("T", bound=Struct)


def play(c: Change, game: AnyGame) -> None:
    if table := finding.go_to(c, game):
        seating.show_table(c, c.actor, c.table(table.id))
    elif game.lobby.play:
        game.lobby.play(HallDesk(c, game))


def join(c: Change, table: Table, typed: str) -> None:
    enrolment.enrol(c, HallDesk(c, c.game(table)), table, typed)


class HallDesk:
    def __init__(self, c: Change, game: AnyGame) -> None:
        self._c, self._game = c, game

    @property
    def me(self) -> Person:
        return person(self._c, self._c.me)

    @property
    def voice(self) -> Voice:
        return self._c.voice

    @property
    def rules(self) -> Any:
        return self._c.settings.games[self._game.name].rules

    def seconds(self, clock: str) -> float:
        return self._c.seconds(self._game.name, clock)

    def person(self, name: str, here: bool = False, away: bool = False) -> Person:
        c = self._c
        return person(c, people.find_account(c, name) if away else people.find_online(c, name, here))

    def record(self, kind: type[T], who: Person | None = None) -> T:
        record: T = seats.record_of(self._game, self._c.player(who.id) if who else self._c.me)
        return record

    def tables(self) -> list[HallListing]:
        return [HallListing(self._c, table.id) for table in enrolment.going(self._c, self._game)]

    def gathering(self) -> list[HallListing]:
        return [HallListing(self._c, table.id) for table in enrolment.gathering(self._c, self._game)]

    def table(self, number: int) -> HallListing:
        table = self._c.find_table(number)
        if table is None or table.game != self._game.name or not seating.may_enter(self._c.me, table):
            raise Refusal(_("There is no game {number} of {game}.", number=number, game=self._game.title))
        return HallListing(self._c, number)

    def mine(self, or_watched: bool = False) -> HallListing | None:
        c = self._c
        table = c.find_table(c.me.watching) if or_watched else None
        if table is None or table.game != self._game.name:
            table = seating.seated_at(c, c.me, self._game)
        return HallListing(c, table.id) if table else None

    def play(self, game: str = "") -> None:
        play(self._c, finding.find_game(self._c, game) if game else self._game)

    def host(
        self, rules: Any, *, title: str = "", password: str = "", locked: bool = False, seat: int = 0
    ) -> HallListing:
        return HallListing(self._c, enrolment.host(self._c, self._game, rules, title, password, locked, seat))

    def enrol(self, table: int, typed: str = "") -> None:
        enrolment.enrol(self._c, self, self._c.table(self.table(table).id), typed)

    def start_match(
        self, rules: Any, players: Sequence[Person], *, title: str = "", locked: bool = False
    ) -> HallListing:
        c, entrants = self._c, [matches.Entrant(one.id, one.bot) for one in players]
        for other in (c.player(one.id) for one in players if one.id not in (0, c.actor)):
            seat = people.seat_taken(c, other) if usual_mode(self._game).sole else None
            if seat and seating.would_lose(c, other.id, seat):
                busy = _(
                    "{name} is in the middle of a game: {game}.", name=other.name, game=c.game(seat).title
                )
                raise Refusal(busy)
        return HallListing(
            c, matches.start(c, self._game, rules, c.me.room, entrants, title=title, locked=locked)
        )

    def invite(
        self, who: Person, to: str, text: Phrase, answers: Choices, seconds: float, table: int = 0
    ) -> None:
        invitations.send(self._c, self._game.name, to, who.id, text, answers, seconds, table)

    def invitation(self, to: str, who: Person | None = None, take: bool = False) -> Invited | None:
        c = self._c
        if (found := invitations.waiting(c, self._game.name, to, who.id if who else c.actor)) is None:
            return None
        if take:
            c.delete(found)
        return Invited(person(c, c.player(found.host)), found.table)

    def reply(self, *lines: Line, choices: Choices = ()) -> None:
        self._c.reply(*lines, choices=choices)

    def tell(self, who: Person | None, words: Callable[[Reader], Lines], table: int = 0) -> None:
        c, at = self._c, self._c.find_table(table)
        names = seats.names(c, at) if at else {}

        def worded(player: int, voice: Voice) -> Lines:
            return words(Reader(voice, at.seat_of(player) if at else None, names))

        hearers = [who.id] * (not who.bot) if who else [one.id for one in people.present(c, c.me.room)]
        for player in people.heeding(c, hearers):
            c.outbox.tell([player], "room", partial(worded, player))

    def announce(self, text: Phrase) -> None:
        people.proclaim(self._c, text)

    def talk(self, typed: str) -> str:
        return people.as_talk(self._c, typed)

    def ask(
        self, question: Phrase, then: Callable[[Desk[Any, Any], str], None], secret: bool = False
    ) -> None:
        game = self._game
        self._c.ask(question, lambda c, answer: then(HallDesk(c, game), answer), secret)

    def show_scores(self, scores: Scores) -> None:
        boards.show(self._c, scores)

    def archive(self, words: Callable[[Sequence[Past]], Lines]) -> None:
        player, game = self._c.actor, self._game.name
        self._c.outbox.lookups.append(
            lambda reads: words(
                [Past(r.table, r.at, r.outcome, r.detail, r.transcript) for r in reads.archive(player, game)]
            )
        )

    def cooldown(self, name: str, shared: bool = False) -> Waiting | None:
        return seats.cooldown(self._c, name, 0 if shared else self._c.actor)

    def start_cooldown(self, name: str, seconds: float, shared: bool = False, label: str = "") -> None:
        seats.start_cooldown(self._c, name, 0 if shared else self._c.actor, seconds, label)
