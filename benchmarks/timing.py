"""How the benchmarks take and compare times."""

from collections.abc import Callable, Mapping
from statistics import median
from time import process_time

RUNS = 5


def seconds(
    work: Callable[..., object], *arguments: object, clock: Callable[[], float] = process_time
) -> float:
    started = clock()
    work(*arguments)
    return clock() - started


def interleaved(title: str, entries: Mapping[str, Callable[[], float]], places: int = 0) -> None:
    """Turn about, so that a machine's changing load falls on all alike."""
    runs = [[measure() for measure in entries.values()] for _run in range(RUNS)]
    print(f"{title}, median of {RUNS} interleaved runs (least to most)")
    first = median(run[0] for run in runs)
    for name, found in zip(entries, zip(*runs, strict=True), strict=True):
        middle, spread = median(found), f"{min(found):,.{places}f} to {max(found):,.{places}f}"
        print(f"  {name:22}{middle:12,.{places}f} ({spread})  the first is {first / middle:.2f}x", flush=True)
