"""What the manual calls public in the kit is promised, so these lists may only grow."""

import ast
import inspect
import re
from importlib import import_module
from itertools import pairwise

from gamehall import testing
from gamehall.fronts.web.painter import paint
from gamehall.kit.drawing import Part
from tests.support.plugins import ROOT

PAGE = (ROOT / "docs/kit.md").read_text(encoding="utf-8")

NAMES = {
    "game": "Game Seating Seat Step Offer Clock Bot Match Rehearsal",
    "events": "Event Out Result Score Stake Pay Refund Record Vacate",
    "chance": "Chance read_die",
    "cards": "Card Cards pack read_card",
    "commands": "Command plain read_number",
    "text": "Messages Text Refusal",
    "words.reader": "Reader",
    "words.money": "GOLD Gold",
    "competition": "Competition Duplicate Wagering",
    "drawing": "Drawing Part",
}
IN_ORDER = {
    "Offer": "line low high step",
    "Clock": "name turn waits_on",
    "Command": "usage summary run aliases",
    "Result": "seat outcome staked paid detail scores feats rated transcript",
    "Score": "board value tier adds anonymous",
    "Stake": "seat amount source",
    "Pay": "seat stake amount",
    "Refund": "seat amount",
    "Record": "seat record",
    "Vacate": "seat",
    "pack": "decks ranks suits",
    "read_number": "typed low high",
}
BY_NAME = {
    "Game": "name title blurb seating rules state start join leave act view offers commands tell describe "
    "explain parts picture turn over in_round due clock clocks expire close record upgrades boards "
    "aliases questions assets bot match competition rehearsal",
    "Seating": "seats absence",
    "Seat": "number name purse record bot competing",
    "Bot": "play pause companion",
    "Match": "first begin",
    "Competition": "duplicate wagering barred together night",
    "Duplicate": "score progress opening rules daily bot",
    "Wagering": "smallest played waits_on quiet",
    "Rehearsal": "seats bots opening outcome",
}
PUBLIC = {
    name: getattr(import_module(f"gamehall.kit.{module}"), name)
    for module, names in NAMES.items()
    for name in names.split()
}


def listed(first_cell):
    found = {}
    for head, cell in re.findall(rf"^\| `{first_cell}`[^|]*\|([^|]*)\|", PAGE, re.MULTILINE):
        found.setdefault(head, []).extend(re.findall(r"`(\w+)`", cell))
    return {head: " ".join(names) for head, names in found.items()}


def test_the_page_lists_just_the_promised_names_and_fields():
    assert listed(r"gamehall\.kit\.([\w.]+)") == NAMES
    assert listed(r"([A-Z]\w+)") == BY_NAME | {name: IN_ORDER[name] for name in ("Clock", "Command")}


def test_the_promised_fields_are_there_and_no_other_is_required():
    for name, promised in (IN_ORDER | BY_NAME).items():
        fields, parameters = promised.split(), inspect.signature(PUBLIC[name]).parameters
        assert list(parameters)[: len(fields)] == fields if name in IN_ORDER else {*fields} <= {*parameters}
        assert {field for field, p in parameters.items() if p.default is p.empty} <= {*fields}, name


def test_the_contract_explains_each_public_field_of_a_game_and_the_source_every_one():
    rows = re.findall(
        r"^\| (`[a-z].*?) \|", (ROOT / "docs/contract.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert sorted(re.findall(r"`(\w+)[(`]", " ".join(rows))) == sorted(BY_NAME["Game"].split())
    body = ast.parse(inspect.getsource(PUBLIC["Game"])).body[0].body
    fields = {one.target.id: after for one, after in pairwise(body) if isinstance(one, ast.AnnAssign)}
    assert fields.keys() == PUBLIC["Game"].__dataclass_fields__.keys()
    assert [name for name, after in fields.items() if not isinstance(after, ast.Expr)] == []


def test_a_game_is_still_typed_by_its_rules_state_and_view():
    assert PUBLIC["Game"][int, str, bytes].__args__[:3] == (int, str, bytes)


def test_the_promised_macros_draw():
    calls = {"button": ("roll", "Roll", True, True, "r"), "die": (6,), "card": (None,), "chips": (500,)}
    assert re.findall(r"^\| `kit\.(\w+)", PAGE, re.MULTILINE) == list(calls)
    assert all(
        paint(Part("", "gamehall.kit", macro, data), "en").startswith("<") for macro, data in calls.items()
    )


def test_check_game_keeps_its_arguments_and_the_guide_lists_its_checks():
    assert list(inspect.signature(testing.check_game).parameters) == ["game", "rules", "disguise", "only"]
    guide = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    assert tuple(re.findall(r"^\| `(\w+)` \|", guide, re.MULTILINE)) == testing.CHECKS


def test_the_example_and_the_guide_use_nothing_else_of_the_kit():
    sources = [*(ROOT / "examples/pig").rglob("*.py"), ROOT / "docs/adding-a-game.md"]
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    for module, names in re.findall(r"from gamehall\.kit\.([\w.]+) import (.*)", text):
        assert {*names.split(", ")} <= {*NAMES[module].split()}
