"""Capture the flag in sentences."""

from collections.abc import Sequence

from gamehall.games.ctf import announcer
from gamehall.games.ctf.announcer import FLAG_NAMES, TEAM_NAMES
from gamehall.games.ctf.events import (
    Began,
    Ended,
    Enrolled,
    Lost,
    Refunded,
    Respawned,
    Returned,
    Said,
    Withdrew,
    Won,
)
from gamehall.games.ctf.flags import (
    CRY,
    TEAMS,
    Alarm,
    Cried,
    Flag,
    FlagHere,
    FlagNews,
    NoFlag,
    chamber,
    rival,
)
from gamehall.games.ctf.rules import no_flag
from gamehall.games.ctf.state import CLOCKS, LOWEST_LEVEL, Rules, View, team_of
from gamehall.kit.arena import requests
from gamehall.kit.arena.model import SECOND
from gamehall.kit.arena.sight import Landmark
from gamehall.kit.arena.words import by_ear, rulebook, survey
from gamehall.kit.arena.words import narration as combat
from gamehall.kit.arena.words.names import place, place_on
from gamehall.kit.events import Event
from gamehall.kit.text import Line, Lines, Messages
from gamehall.kit.words.money import Gold
from gamehall.kit.words.phrases import Clockface, Duration, Joined, Series, Tint
from gamehall.kit.words.reader import Reader
from gamehall.kit.words.sections import Section

_ = Messages(__package__)

OPTIONS = {
    "time": _("Minutes"),
    "captures": _("Captures to win"),
    "players": _("Players a team"),
    "cost": _("Fee in gold"),
}
GATE = _("The Gargoyle Gate")
GATE_DESCRIPTION = _("Two stone beasts crouch on the posts, and will not open until both teams are full.")


def tell(event: Event, reader: Reader) -> Lines:
    me = reader.seat
    match event:
        case Enrolled(seat, fee, missing):
            team = TEAM_NAMES[team_of(seat)]
            if seat != me:
                yield _("{name} joins team {team}.", name=reader.name(seat), team=team)
            else:
                yield _("You join team {team}, and wait at the Gargoyle Gate.", team=team)
                yield from [_("You pay the fee of {gold} gold.", gold=Gold(fee))] * bool(fee)
            if missing:
                yield _.plural("{n} place is still empty.", "{n} places are still empty.", n=missing)
        case Withdrew(seat, refund) if seat == me:
            yield _("You quit the game.")
            yield from [_("Your fee of {gold} gold is returned.", gold=Gold(refund))] * bool(refund)
        case Withdrew(seat):
            yield _("{name} has quit.", name=reader.name(seat))
        case Began(captures):
            yield Tint(
                "Y",
                _.plural(
                    "The gate opens! {n} capture wins.", "The gate opens! {n} captures win.", n=captures
                ),
            )
            if me:
                yield _(
                    'You are on team {team}. "go flag" walks to {flag}, "get flag" takes it, "go home" '
                    'walks back, and "drop flag" scores. '
                    '"go ours" goes after your own flag. "where" gives the way, "hint" the next step, '
                    'and "rules" the rest.',
                    team=TEAM_NAMES[team_of(me)],
                    flag=FLAG_NAMES[rival(team_of(me))],
                )
        case FlagNews(seat=seat) if seat == me:
            yield Tint("Y", _own_flag_news(event))
        case FlagNews(seat=seat) if seat and me and reader.voice.spoken:
            yield _flag_news_in_short(event, reader.name(seat), ours=event.team == team_of(me))
        case FlagNews(seat=seat):
            yield Tint("Y", announcer.flag_news(event, reader.name(seat)))
        case Cried(team, room) if not (reader.voice.brief or reader.voice.spoken):
            yield _("Word has it that {flag} has reached {place}.", flag=FLAG_NAMES[team], place=place(room))
        case FlagHere(team):
            yield Tint("Y", _("Here is {flag}.", flag=FLAG_NAMES[team]))
        case NoFlag(verb):
            yield no_flag(verb)
        case Alarm(seat) if reader.voice.spoken:
            yield _("{name} climbs to your balcony!", name=reader.name(seat))
        case Alarm(seat):
            yield Tint(
                "R", _("The gargoyle shrieks: {name} is climbing to your balcony!", name=reader.name(seat))
            )
        case Respawned(seconds):
            yield _("You wake whole in the safe room, and are held for {time}.", time=Duration(seconds))
        case Said(seat, words) if seat == me:
            yield Tint("C", _("You tell the team: {words}", words=words))
        case Said(seat, words):
            yield Tint("C", _("{name} tells the team: {words}", name=reader.name(seat), words=words))
        case Ended(outcome, score):
            yield Tint("Y", announcer.verdict(outcome.ending, outcome.winner, score))
        case Won(share):
            yield (
                _("Your share of the pot is {gold} gold.", gold=Gold(share)) if share else _("You have won.")
            )
        case Lost():
            yield _("You have lost.")
        case Returned():
            yield _("You are back at your recall point.")
        case Refunded(fee):
            yield _("Your fee of {gold} gold is returned.", gold=Gold(fee))
        case _:
            yield from combat.tell(event, reader)


def _own_flag_news(news: FlagNews) -> Line:
    flag = FLAG_NAMES[news.team]
    match news.what:
        case "captured":
            return _("You have captured {flag}! {score}.", flag=flag, score=announcer.standing(news.score))
        case "dropped":
            return _("You have dropped {flag}: {place}.", flag=flag, place=place(news.room))
        case "returned":
            return _("You have sent {flag} home.", flag=flag)
    return _("You have {flag}!", flag=flag)


def _flag_news_in_short(news: FlagNews, name: Line, ours: bool) -> Line:
    flag, where = _("our flag") if ours else _("their flag"), by_ear.room_in_short(news.room)
    score = announcer.standing(news.score)
    return {
        "stolen": _("{name} steals {flag}!", name=name, flag=flag),
        "taken": _("{name} takes {flag}: {place}.", name=name, flag=flag, place=where),
        "dropped": _("{name} drops {flag}: {place}.", name=name, flag=flag, place=where),
        "captured": _("{name} captures! {score}.", name=name, score=score),
    }.get(news.what) or _("{name} sends {flag} home.", name=name, flag=flag)


def whereabouts(view: View, flag: Flag) -> str:
    """Where the viewer knows a flag to be, which may be better than the announcer does."""
    scene = view.scene
    if flag.state != "carried" or scene.me is None:
        return flag.room
    if flag.carrier in (scene.me.seat, *[figure.seat for figure in scene.figures]):
        return scene.me.room
    last_cry = scene.tick - (scene.tick - flag.since) % CRY
    return next(
        (seen.room for seen in scene.sightings if seen.seat == flag.carrier and seen.tick >= last_cry),
        flag.room,
    )


def _flag_title(flag: Flag, view: View) -> Line:
    title = _("Red flag") if flag.team == "red" else _("Blue flag")
    if flag.state == "carried" and flag.carrier == view.seat:
        return _("{flag}, carried by you", flag=title)
    if flag.state == "carried":
        return _("{flag}, carried by {name}", flag=title, name=view.members[flag.carrier].name)
    return _("{flag}, dropped", flag=title) if flag.state == "dropped" else _("{flag}, at home", flag=title)


def landmarks(view: View) -> list[Landmark]:
    mine, chart = team_of(view.seat or 1), view.scene.chart
    theirs, ours = view.flags[rival(mine)], view.flags[mine]
    found = [
        Landmark(word, _flag_title(flag, view), whereabouts(view, flag), flag.team[0].upper())
        for word, flag in (("flag", theirs), ("ours", ours))
    ]
    if me := view.scene.me:
        found.append(Landmark("home", _("Home"), chamber(chart, mine)))
        found += [] if me.carrying else [Landmark("safe", _("Mounts"), chart.find("stable").id)]
    return found


def options(rules: Rules) -> Line:
    return Joined(
        (
            _(
                "{n} against {n}, levels {low} to {high}, {time} minutes.",
                n=rules.players,
                low=rules.low,
                high=rules.high,
                time=rules.time,
            ),
            _.plural("{n} capture wins.", "{n} captures win.", n=rules.captures),
            _("The fee is {gold} gold.", gold=Gold(rules.fee)) if rules.fee else _("There is no fee."),
        )
    )


def score(view: View) -> Lines:
    yield _("{score}.", score=announcer.standing(view.score))


def time_left(view: View) -> Lines:
    if view.enrolling:
        yield _('The game has not begun; "ctf information" says how long enrolment stays open.')
    elif view.outcome:
        yield announcer.verdict(view.outcome.ending, view.outcome.winner, view.score)
    else:
        yield _("Time left: {time}.", time=Clockface(view.seconds_left))


def teams(view: View) -> Lines:
    for team in TEAMS:
        names = tuple(
            one.name for seat, one in view.members.items() if team_of(seat) == team and not one.gone
        )
        yield _(
            "Team {team} ({n} of {most}): {names}.",
            team=TEAM_NAMES[team],
            n=len(names),
            most=view.rules.players,
            names=Series(names) if names else _("nobody"),
        )


def information(view: View) -> Lines:
    yield options(view.rules)
    yield from teams(view)
    if view.pot and not view.outcome:
        yield _("The pot holds {gold} gold.", gold=Gold(view.pot))
    if view.outcome:
        yield from time_left(view)
    elif not view.enrolling:
        yield Joined((*score(view), *time_left(view)))
        for flag in view.flags.values():
            where = place_on(view.scene.chart, flag.room)
            yield _("{flag}: said to be at {place}.", flag=_flag_title(flag, view), place=where)


def describe(view: View, reader: Reader) -> Lines:
    if not view.fighting:
        if view.enrolling:
            yield Joined((_("{place}.", place=GATE), GATE_DESCRIPTION))
        yield from information(view)
        return
    yield from survey.look(view.scene, reader, landmarks(view))
    for flag in view.flags.values():
        if flag.state != "carried" and flag.room == view.scene.room.id:
            yield from tell(FlagHere(flag.team), reader)
    yield Joined((*score(view), *time_left(view)))


def recap(view: View, events: Sequence[Event], reader: Reader) -> Lines:
    return survey.recap(view.scene, events, reader, landmarks(view)) if view.fighting else ()


def explain(rules: Rules) -> Lines:
    yield _(
        'Take the enemy\'s flag from where it lies with "get flag", and "drop flag" in your own Flag '
        "Chamber to score, whether or not your own flag is there. The game ends when a team has its "
        "captures, when time is up and the higher score wins, or when a team has nobody left. Nothing "
        "here touches a PK record."
    )
    yield options(rules)
    yield Section(
        "map",
        _(
            "Red's keep is in the west and Blue's in the east. Each has a bridge, a postern, a water gate "
            "and a reagent shop, and a back way: round the moat and up the wall to a balcony, where a "
            "gargoyle warns its team. Portals link the two sides of the field. The safe room in the "
            "middle sells mounts; the slain return there, whole, and are held for {held}.",
            held=Duration(rules.held),
        ),
        ("keeps", "gargoyle", "balcony", "moat", "portals", "safe room", "flag chamber"),
    )
    yield Section(
        "flags",
        _(
            "A carrier who dies, quits or disconnects drops the flag. A defender who picks it up sends it "
            "home, as does lying for {lies}. Every {cry} the announcer says where a carried flag is. A "
            "carrier is a little slower, and cannot hide, ride, take a portal or enter the safe room. "
            'Ward, blink, recall and rest do not work here. "ctf talk" speaks to your team, and "call" '
            "shows them where you are and whom you see.",
            lies=Duration(rules.flag_lies),
            cry=Duration(CRY / SECOND),
        ),
        ("carrier", "announcer"),
    )
    yield Section(
        "joining",
        _(
            "Players of level {level} and over start or join a game at a recall point. There is one open "
            "game at a time, and games with a password or with bots run beside it. The fee comes from the "
            "purse, then the bank. The winners share the pot equally; a draw, a cancelled game or a "
            "restart returns every fee. Whoever quits after enrolment leaves their fee in the pot. "
            "Whoever cancels an open game, or lets it lapse, cannot start another open one for {wait}.",
            level=LOWEST_LEVEL,
            wait=Duration(rules.let_down),
        ),
        ("enrolment", "fees", "pot", "gargoyle gate"),
    )
    yield Section(
        "joining",
        _(
            "Unless this hall has other times, a game whose teams are not full after {enrolment} is "
            "cancelled, and staying disconnected for {absence} is quitting.",
            enrolment=Duration(CLOCKS["enrolment"]),
            absence=Duration(CLOCKS["absence"]),
        ),
    )
    yield Section("joining", requests.explain())
    yield from rulebook.explain()
