"""All of the hall that a front may import."""

from gamehall.hall.accounts import codes, login, notices, passwords, profiles, reports
from gamehall.hall.commands import visits
from gamehall.hall.commands.dispatch import Click, completions
from gamehall.hall.commands.town.gold import BROKE_BELOW
from gamehall.hall.errors import StartError
from gamehall.hall.output import links
from gamehall.hall.output.rooms import DIRECTIONS, ways_out
from gamehall.hall.replays import drilling, fairness, lines, statistics, watching
from gamehall.hall.replays.catching_up import analysed_games
from gamehall.hall.replays.watching import Showing
from gamehall.hall.running import operator
from gamehall.hall.running.hall import Hall
from gamehall.hall.running.looking_back import Asker
from gamehall.hall.running.operator import Order, Outcome
from gamehall.hall.running.upkeep import TOKEN_DAYS
from gamehall.hall.settings import Network, Settings
from gamehall.hall.state import sanctions
from gamehall.hall.state.change import Change, Task
from gamehall.hall.state.input import WITH_PASSWORD, clean, digest, may_hold_password, name_key
from gamehall.hall.state.modes import mode_of
from gamehall.hall.state.session import Session
from gamehall.hall.state.updates import GameScene, HallScene, Overview, Said, TableScene, Update
from gamehall.hall.storage import schema
from gamehall.hall.storage.folder import FolderInUse, unwritable
from gamehall.hall.storage.luck import Luck, Sums
from gamehall.hall.storage.records import Player, StaffAction
from gamehall.hall.storage.tournaments import Fixture, Tournament
from gamehall.hall.tables import boards, seasons, turns
from gamehall.hall.tournaments import dailies, honours, nights, showing, turning_up
from gamehall.hall.tournaments.rules import formats, pairing, standings
from gamehall.hall.tournaments.rules import words as tournament_words
from gamehall.hall.world.model import World

__all__ = [
    "BROKE_BELOW",
    "DIRECTIONS",
    "TOKEN_DAYS",
    "WITH_PASSWORD",
    "Asker",
    "Change",
    "Click",
    "Fixture",
    "FolderInUse",
    "GameScene",
    "Hall",
    "HallScene",
    "Luck",
    "Network",
    "Order",
    "Outcome",
    "Overview",
    "Player",
    "Said",
    "Session",
    "Settings",
    "Showing",
    "StaffAction",
    "StartError",
    "Sums",
    "TableScene",
    "Task",
    "Tournament",
    "Update",
    "World",
    "analysed_games",
    "boards",
    "clean",
    "codes",
    "completions",
    "dailies",
    "digest",
    "drilling",
    "fairness",
    "formats",
    "honours",
    "lines",
    "links",
    "login",
    "may_hold_password",
    "mode_of",
    "name_key",
    "nights",
    "notices",
    "operator",
    "pairing",
    "passwords",
    "profiles",
    "reports",
    "sanctions",
    "schema",
    "seasons",
    "showing",
    "standings",
    "statistics",
    "tournament_words",
    "turning_up",
    "turns",
    "unwritable",
    "visits",
    "watching",
    "ways_out",
]
