"""The best path through a graph of emitting states."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# The band is what makes a long take cost no more per second than a short one.
_BLOCK_FRAMES = 50
_STATES_BEHIND = 400
_STATES_AHEAD = 800


@dataclass(frozen=True)
class Graph:
    """States in the order of the text, so that a range of states is a stretch of it. Costs are in nats."""

    columns: NDArray[np.intp]  # each state's column of the emissions
    start_costs: NDArray[np.float32]  # infinite where a path cannot start
    end_costs: NDArray[np.float32]
    sources: NDArray[np.intp]  # of the edges, which are sorted by destination
    edge_costs: NDArray[np.float32]
    first_edges: NDArray[np.intp]  # state s is entered by edges first_edges[s]:first_edges[s + 1]

    @classmethod
    def from_edges(
        cls,
        columns: list[int],
        edges: Iterable[tuple[int, int, float]],
        start_costs: dict[int, float],
        end_costs: dict[int, float],
    ) -> "Graph":
        """Edges are (source, destination, cost). Every state also gets a free loop to itself."""
        count = len(columns)
        table = np.array([*((state, state, 0.0) for state in range(count)), *edges])
        table = table[np.argsort(table[:, 1], kind="stable")]

        def per_state(costs: dict[int, float]) -> NDArray[np.float32]:
            spread = np.full(count, np.inf, np.float32)
            spread[list(costs)] = list(costs.values())
            return spread

        return cls(
            np.array(columns, np.intp),
            per_state(start_costs),
            per_state(end_costs),
            table[:, 0].astype(np.intp),
            table[:, 2].astype(np.float32),
            np.searchsorted(table[:, 1], np.arange(count + 1)),
        )


def best_path(graph: Graph, emission_costs: NDArray[np.float32]) -> NDArray[np.intp] | None:
    """The state of each frame on the cheapest path, or None where no path has this many frames."""
    count = len(graph.columns)
    totals = graph.start_costs + emission_costs[0, graph.columns]
    history = [(0, totals.copy())]  # for each frame, the band's first state and the band's totals
    for block_start in range(1, len(emission_costs), _BLOCK_FRAMES):
        low, high = 0, count
        if count > _STATES_BEHIND + _STATES_AHEAD:
            leader = int(totals.argmin())
            low, high = max(leader - _STATES_BEHIND, 0), min(leader + _STATES_AHEAD, count)
            totals[:low] = totals[high:] = np.inf
        edges = slice(graph.first_edges[low], graph.first_edges[high])
        sources, edge_costs = graph.sources[edges], graph.edge_costs[edges]
        first_edges = graph.first_edges[low:high] - edges.start
        block = emission_costs[block_start : block_start + _BLOCK_FRAMES].take(graph.columns[low:high], 1)
        for row in block:
            row += np.minimum.reduceat(totals.take(sources) + edge_costs, first_edges)
            totals[low:high] = row
            history.append((low, row))
    totals += graph.end_costs
    state = int(totals.argmin())
    return _trace_back(graph, history[:-1], state) if np.isfinite(totals[state]) else None


def _trace_back(graph: Graph, history: list[tuple[int, NDArray[np.float32]]], state: int) -> NDArray[np.intp]:
    """Choosing each edge again here is cheaper than keeping a back pointer for every state and frame."""
    path = [state]
    entries: list[tuple[int, float]] = []
    for low, totals in reversed(history):
        if not entries:
            edges = slice(graph.first_edges[state], graph.first_edges[state + 1])
            entries = list(zip(graph.sources[edges].tolist(), graph.edge_costs[edges].tolist(), strict=True))
        high, total_at = low + len(totals), totals.item
        _, source = min([(total_at(s - low) + cost, s) for s, cost in entries if low <= s < high])
        if source != state:
            state, entries = source, []
        path.append(state)
    return np.array(path[::-1], np.intp)
