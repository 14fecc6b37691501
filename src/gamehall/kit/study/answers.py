"""What `odds` and `coach` answer. The hall, the command line and the library all come through here."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import Any

import msgspec

from gamehall.kit.drawing import Part
from gamehall.kit.game import AnyGame
from gamehall.kit.study import Caption, Edge, Report, Study
from gamehall.kit.study.figures import Row, Tabled, table
from gamehall.kit.text import Line, Messages, Picture, Refusal, Text, Voice
from gamehall.kit.words.options import amend, read_pairs, twice
from gamehall.kit.words.phrases import Joined, Percent, Series

_ = Messages(__package__)

PLACES = 4


def require_study(game: AnyGame) -> Callable[[], Study[Any, Any]]:
    """Imports nothing, so it is quick."""
    if game.study is None:
        raise Refusal(_("There are no odds and no coach for {game}.", game=game.name))
    return game.study


def study_of(game: AnyGame) -> Study[Any, Any]:
    return require_study(game)()


def odds(game: AnyGame, rules: object, options: Mapping[str, str]) -> Report:
    """Every bet's edge and the game's own report, or with `options`, the answer to just that question."""
    study = study_of(game)
    for name in options:
        if name not in study.options:
            raise Refusal(_no_such_option(game.name, name, study.options))
    report = study.report(rules, options) if study.report else Report({}, ())
    if options or study.edges is None:
        return report
    edges = dict(study.edges(rules))
    data = {"bets": msgspec.to_builtins(edges)} | report.data
    if len(edges) == 1:
        lines, drawing = _one_edge(*edges.values()), report.drawing
    else:
        lines, drawing = _compared(edges, study.bet_name)
    return Report(data, (*lines, *report.lines), report.spoken, drawing)


def read_rules(rules: Any, typed: str) -> tuple[Any, str]:
    """The rules as changed by each word such as `decks=2`, and the rest of the line."""
    words = typed.split()
    pairs = [
        word for word in words if "=" in word and word.partition("=")[0].lower() in rules.__struct_fields__
    ]
    return amend(rules, read_pairs(pairs)), " ".join(word for word in words if word not in pairs)


def read_options(game: AnyGame, typed: str, view: object | None) -> dict[str, str]:
    """From `hand 10 6 up 10`. At a table, whatever is left unsaid is taken from the view."""
    study = study_of(game)
    given: dict[str, list[str]] = {}
    values = None
    for word in typed.replace('"', " ").replace("=", " ").split():
        if (name := word.lower().removeprefix("--")) in study.options:
            if name in given:
                raise twice(name)
            values = given[name] = []
        elif values is None:
            raise Refusal(_no_such_option(game.name, word, study.options))
        else:
            values.append(word)
    implied = {} if view is None else study.asks(view)
    return {**implied, **{name: " ".join(words) for name, words in given.items()}}


def readable(report: Report, voice: Voice, drawn: bool = False) -> list[Line]:
    """The lines for one reader. With `drawn`, they are shown the report's drawing beside them."""
    words = [line for line in report.lines if not isinstance(line, Picture | Caption)]
    if voice.spoken:
        return [*words, *report.spoken]
    if drawn and report.drawing:
        return [line for line in words if not isinstance(line, Tabled)]
    return list(report.lines)


def _no_such_option(game: str, name: str, known: tuple[str, ...]) -> Text:
    if not known:
        return _('The odds of {game} take no options, so leave out "{name}".', game=game, name=name[:40])
    return _('The odds of {game} take {known}, not "{name}".', game=game, known=Series(known), name=name[:40])


def _one_edge(edge: Edge) -> Iterator[Line]:
    yield _("With best play, the house's edge is {edge} of the first stake.", edge=_figure(edge))
    if edge.edge < 0:
        yield _("It is below zero, so the game favours the player.")


def _compared(edges: Mapping[str, Edge], bet_name: Callable[[str], Line]) -> tuple[Iterator[Line], Part]:
    """Text names the bets as they are typed, and the table as the felt does."""
    heading = _("The house's edge on each bet, cheapest first:")
    cheapest_first = sorted(edges, key=lambda name: round(edges[name].edge, PLACES + 2))
    dearest = edges[cheapest_first[-1]].edge
    lines: list[Line] = [heading]
    rows: list[Row] = []
    for figure, alike in groupby(cheapest_first, key=lambda name: _figure(edges[name])):
        names = tuple(alike)
        lines.append(Joined((Joined(names, ", "), figure), ": "))
        bar = max(0.0, edges[names[0]].edge / dearest) if dearest > 0 else 0.0
        on_the_felt = Joined(tuple(dict.fromkeys(map(bet_name, names))), ", ")
        rows.append(Row(on_the_felt, (figure,), marked=not rows, bar=bar))
    return map(Tabled, lines), table(heading, (_("Bet"), _("Edge")), rows)


def _figure(edge: Edge) -> Line:
    # Adding zero turns the negative zero of a fair game into a plain one.
    percent = Percent(round(edge.edge, PLACES + 2) + 0.0, PLACES)
    if edge.exact:
        return percent
    return _(
        "{edge} (simulated, standard error {error})", edge=percent, error=Percent(edge.error or 0, PLACES)
    )
