"""`/metrics`, read from the hall when Prometheus asks."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from gamehall.hall.api import Hall


class _HallCollector(Collector):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def collect(self) -> Iterator[Metric]:
        hall, memory = self._hall, self._hall.context.memory
        yield CounterMetricFamily("gamehall_commands", "Commands taken.", hall.connections.commands)
        yield CounterMetricFamily(
            "gamehall_failed_commits", "Commits that failed.", hall.recovery.failed_commits
        )
        yield GaugeMetricFamily("gamehall_halted", "1 while nothing can be saved.", hall.recovery.halted)
        yield GaugeMetricFamily("gamehall_connections", "Open connections.", len(hall.connections.sessions))
        yield GaugeMetricFamily("gamehall_players_online", "Players who are connected.", len(memory.sessions))
        yield GaugeMetricFamily("gamehall_players", "Accounts and remembered guests.", len(memory.players))
        tables = GaugeMetricFamily("gamehall_tables", "Open tables.", labels=["game"])
        for game in hall.settings.games:
            tables.add_metric([game], len(memory.tables_of[game]))
        yield tables


def exposition(hall: Hall) -> bytes:
    registry = CollectorRegistry()
    registry.register(_HallCollector(hall))
    ProcessCollector(registry=registry)
    return generate_latest(registry)
