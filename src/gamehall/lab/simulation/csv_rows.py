"""A simulation's rounds as CSV. Every cell is a number, so nothing needs quoting."""

from collections.abc import Sequence

from gamehall.kit.words.money import GOLD
from gamehall.lab.simulation.plan import Plan, writing


def _header(plan: Plan) -> str:
    names = ["round", *["true_count"] * plan.counted]
    for whose in ("", "against_")[: len(plan.strategies)]:
        names += [f"{whose}stake", f"{whose}gain", *[f"{whose}score"] * (not plan.for_gold)]
    return ",".join(names) + "\n"


def rows(
    plan: Plan, numbers: range, counts: Sequence[int], runs: Sequence[tuple[Sequence[int], Sequence[float]]]
) -> str:
    """`runs` are each strategy's stakes and gains."""
    columns = [map(str, numbers), *[map(str, counts)] * plan.counted]
    for stakes, gains in runs:
        if plan.for_gold:
            in_gold = {amount: f"{amount / GOLD:.2f}" for amount in {*stakes, *gains}}
            columns += [map(in_gold.__getitem__, stakes), map(in_gold.__getitem__, gains)]
        else:
            columns.append(map("0.00,0.00,{}".format, gains))
    return "\n".join(map(",".join, zip(*columns, strict=True))) + "\n"


def write(plan: Plan, rows: str, first: bool) -> None:
    assert plan.csv
    with writing(plan.csv), plan.csv.open("w" if first else "a", encoding="ascii", newline="") as file:
        file.write(_header(plan) + rows if first else rows)
