"""Hangman, as the hall and the lab know it."""

from gamehall.games.hangman import commands, parts, rules, words
from gamehall.games.hangman.competition import COMPETITION
from gamehall.kit.game import Game, Rehearsal, Seating
from gamehall.kit.text import Messages

_ = Messages(__package__)

HANGMAN = Game(
    name="hangman",
    title=_("Hangman"),
    blurb=_("Find the word before the sixth miss."),
    seating=Seating(seats=1, kind="carried", item="hangman"),
    rules=rules.Rules,
    state=rules.State,
    start=rules.start,
    join=rules.join,
    leave=rules.leave,
    act=rules.act,
    view=rules.view,
    offers=rules.offers,
    turn=lambda state: state.words_drawn,
    over=rules.over,
    in_round=lambda state: state.phase == "guessing",
    record=rules.Streak,
    commands=commands.COMMANDS,
    bare=commands.bare,
    questions=commands.QUESTIONS,
    buttons={_("Begin"): "start", _("New word"): "start", _("Give up"): "resign"},
    tell=words.tell,
    describe=words.describe,
    recap=words.recap,
    explain=words.explain,
    parts=parts.parts,
    picture=parts.draw("picture", "picture"),
    assets=(parts.draw.asset("table.css"),),
    boards={"hangman": _("Hangman, best score"), "streak": _("Hangman, longest streak")},
    lobby=commands.LOBBY,
    competition=COMPETITION,
    rehearsal=Rehearsal(opening=("start",), outcome=rules.read_word),
)
