"""Renders parts to HTML: each from a macro of its folder's `table.html`, cached by data and language."""

import zlib
from functools import cache, lru_cache, partial
from importlib.resources import files
from types import SimpleNamespace
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup

from gamehall.fronts.web.cards import sprite
from gamehall.kit.cards import card_name
from gamehall.kit.drawing import Part
from gamehall.kit.text import Messages, Phrase, Voice
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Duration, Number, Percent

KIT = "gamehall.kit"
CHIPS = (5000, 1000, 500, 100, 25, 5, 1)
TALLEST_STACK = 7
RECURRING = ("card", "chips", "die", "button", "nameplate")
_CONTEXT_ARGUMENTS = ("_block_vars", "_loop_vars")


def chip_stack(hundredths: int) -> list[int]:
    """The chips that make up an amount, as many as can be drawn."""
    gold, stack = max(1, hundredths // GOLD), list[int]()
    for value in CHIPS:
        count, gold = divmod(gold, value)
        stack += [value] * min(count, TALLEST_STACK)
    return stack[:TALLEST_STACK]


class _Direct(Context):
    """Jinja asks of every call whether it wants the template's context. None of ours does."""

    def call(self, function: Any, /, *arguments: Any, **named: Any) -> Any:
        if named:
            named = {name: value for name, value in named.items() if name not in _CONTEXT_ARGUMENTS}
        return function(*arguments, **named)


def _source(name: str) -> str:
    package, _, file = name.partition("/")
    return (files(package) / file).read_text(encoding="utf-8")


@cache
def _environment(voice: Voice, root: str) -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.say(voice) if isinstance(value, Phrase) else value,
    )
    environment.context_class = _Direct
    environment.globals.update(
        language=voice.language,
        root=root,
        cards_url=f"{root}/cards.svg?v={zlib.crc32(sprite()):x}",
        gold=Gold,
        number=Number,
        percent=Percent,
        duration=Duration,
        card_name=card_name,
        chip_stack=chip_stack,
        paint=lambda part: Markup(paint(part, voice.language, root, voice.chips)),
    )
    return environment


def _names(package: str, voice: Voice, root: str) -> dict[str, Any]:
    messages = Messages(package)
    names = {"_": messages, "plural": messages.plural}
    return names if package == KIT else names | {"kit": _pieces(voice, root)}


@cache
def _pieces(voice: Voice, root: str) -> SimpleNamespace:
    """The kit's macros. A seat seldom recurs, but its cards, chips and buttons do."""
    macros = {name: value for name, value in vars(_macros(KIT, voice, root)).items() if name[0] != "_"}
    return SimpleNamespace(
        **macros | {name: lru_cache(512, typed=True)(partial(macros[name])) for name in RECURRING}
    )


@cache
def _macros(package: str, voice: Voice, root: str) -> Any:
    template = _environment(voice, root).get_template(f"{package}/table.html")
    return template.make_module(_names(package, voice, root))


@lru_cache(maxsize=512)
def paint(part: Part, language: str, root: str = "", chips: bool = False) -> str:
    """`root` is the path under which the hall is served, with which every URL in a template begins."""
    voice = Voice(language, unicode=True, chips=chips)
    return str(getattr(_macros(part.package, voice, root), part.macro)(*part.data)).strip()


def paint_page(package: str, file: str, language: str, root: str = "", **values: object) -> str:
    voice = Voice(language, unicode=True)
    return (
        _environment(voice, root)
        .get_template(f"{package}/{file}")
        .render(_names(package, voice, root) | values)
    )
