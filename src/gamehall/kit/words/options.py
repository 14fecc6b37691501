"""Read `NAME=VALUE` pairs into a struct of rules or settings, naming whatever is wrong."""

import csv
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from gamehall.kit.commands import nearest
from gamehall.kit.text import Line, Messages, Refusal, Unreadable
from gamehall.kit.words.phrases import Series

_ = Messages(__package__)

T = TypeVar("T", bound=Struct)

SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


def read_pairs(pairs: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise Unreadable(_('"{pair}" is not of the form NAME=VALUE.', pair=pair[:40]))
        name, value = name.strip().lower(), value.strip()
        if found.setdefault(name, value) != value:
            raise twice(name)
    return found


def twice(name: str) -> Refusal:
    return Refusal(_("{name} is given twice; leave one of them out.", name=name[:40]))


def amend(base: T, given: Mapping[str, object]) -> T:
    """`base` with the given fields changed. A struct's `__post_init__` may refuse a combination."""
    fields = {field.name: field for field in msgspec.structs.fields(base)}
    values = msgspec.structs.asdict(base)
    for name, value in given.items():
        if name not in fields:
            if near := nearest(name, fields):
                raise Refusal(
                    _('There is no option "{name}"; did you mean "{near}"?', name=name[:40], near=near)
                )
            if not fields:
                raise Refusal(_('There is no option "{name}", nor any other.', name=name[:40]))
            known = Series(tuple(fields))
            raise Refusal(
                _('There is no option "{name}"; the options are {known}.', name=name[:40], known=known)
            )
        values[name] = convert(name, value, fields[name].type)
    return type(base)(**values)


def _read_list(typed: str) -> list[str]:
    """`a,b`, or `["a", "b"]` as in a settings file, whose quotes a shell may have taken."""
    if typed.startswith("[") and typed.endswith("]"):
        typed = typed[1:-1]
    items = next(csv.reader([" ".join(typed.split())], skipinitialspace=True))
    return list(filter(None, (item.strip(" '") for item in items)))


def convert(name: str, value: object, kind: Any) -> Any:
    info = inspect.type_info(kind)
    typed = value
    if isinstance(value, str):
        if isinstance(info, inspect.BoolType):
            typed = SWITCH.get(value.lower(), value)
        elif isinstance(info, inspect.LiteralType):
            typed = {str(choice): choice for choice in info.values}.get(value.lower(), value)
        elif isinstance(info, inspect.VarTupleType):
            typed = _read_list(value)
    try:
        return msgspec.convert(typed, kind, strict=False)
    except msgspec.ValidationError:
        wrong = str(value)[:40]
        if isinstance(info, inspect.LiteralType) and (near := nearest(wrong, map(str, info.values))):
            text = _(
                '{name} must be {what}, not "{wrong}"; did you mean "{near}"?',
                name=name,
                what=_takes(info),
                wrong=wrong,
                near=near,
            )
            raise Refusal(text) from None
        raise Refusal(
            _('{name} must be {what}, not "{wrong}".', name=name, what=_takes(info), wrong=wrong)
        ) from None


def takes(kind: Any) -> Line:
    """The values that an option of this type takes, in words."""
    return _takes(inspect.type_info(kind))


def _takes(info: inspect.Type) -> Line:
    match info:
        case inspect.LiteralType(values=values):
            return Series(values, either=True)
        case inspect.BoolType():
            return _("true or false")
        case inspect.IntType(ge=int(low), le=int(high)):
            return _("a whole number from {low} to {high}", low=low, high=high)
        case inspect.IntType(ge=int(low)):
            return _("a whole number of at least {low}", low=low)
        case inspect.IntType():
            return _("a whole number")
        case inspect.FloatType(ge=low, le=high) if low is not None and high is not None:
            return _("a number from {low} to {high}", low=low, high=high)
        case inspect.FloatType():
            return _("a positive number")
        case inspect.UnionType(types=types):
            return Series(
                tuple(_takes(one) for one in types if not isinstance(one, inspect.NoneType)), either=True
            )
        case inspect.VarTupleType():
            return _("a list")
        case inspect.DictType():
            return _("a table of names and values")
    return _("text")
