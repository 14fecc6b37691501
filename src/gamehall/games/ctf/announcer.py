"""What the announcer says, on the GAME channel and in the arena alike."""

from gamehall.games.ctf.flags import FlagNews
from gamehall.kit.arena.words.names import place
from gamehall.kit.events import Announce
from gamehall.kit.text import Line, Messages, Text

_ = Messages(__package__)

TEAM_NAMES = {"red": _("Red"), "blue": _("Blue")}
FLAG_NAMES = {"red": _("the red flag"), "blue": _("the blue flag")}


def standing(score: tuple[int, int]) -> Text:
    return _("Red {red}, Blue {blue}", red=score[0], blue=score[1])


def flag_news(news: FlagNews, name: Line) -> Text:
    flag, where = FLAG_NAMES[news.team], place(news.room)
    return {
        "stolen": _("{name} has stolen {flag}!", name=name, flag=flag),
        "taken": _("{name} has picked up {flag}: {place}.", name=name, flag=flag, place=where),
        "dropped": _("{name} has dropped {flag}: {place}.", name=name, flag=flag, place=where),
        "returned": _("{name} has sent {flag} home.", name=name, flag=flag),
        "faded": _("Left lying, {flag} has gone home.", flag=flag),
        "captured": _(
            "{name} has captured {flag}! {score}.", name=name, flag=flag, score=standing(news.score)
        ),
    }[news.what]


def verdict(ending: str, winner: str, score: tuple[int, int]) -> Text:
    team, result = TEAM_NAMES.get(winner), standing(score)
    if ending == "cancelled":
        return _("The game is called off.")
    if ending == "lapsed":
        return _("The teams were not filled in time, so the game is off.")
    if team is None:
        return _("The game is a draw: {score}.", score=result)
    if ending == "deserted":
        return _("{team} wins, as the other team has nobody left: {score}.", team=team, score=result)
    if ending == "time":
        return _("Time is up, and {team} wins: {score}.", team=team, score=result)
    return _("{team} wins: {score}.", team=team, score=result)


def broadcast(news: Line) -> Text:
    return _("Capture the flag: {news}", news=news)


def announce(news: Text) -> Announce:
    """For the GAME channel alone: those in the arena are told by the event itself."""
    return Announce(news, aside=True)
