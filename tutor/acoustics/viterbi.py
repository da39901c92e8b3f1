"""The best path through a graph of emitting states."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.growth import unchanged_rows

Floats = NDArray[np.float32]

# The band is what makes a long take cost no more per second than a short one. It is narrow while the speech
# follows the text, and wide where it does not, since the reader may have jumped.
_BLOCK_FRAMES = 50
_NARROW, _WIDE = (80, 160), (400, 800)  # states behind the leading one, and ahead of it
_STRAYING_COST = 15.0  # nats in a block, above that of each frame's likeliest sound


@dataclass(frozen=True)
class Graph:
    """States in the order of the text, so that a range of states is a stretch of it. Costs are in nats."""

    columns: NDArray[np.intp]  # each state's column of the emissions
    start_costs: NDArray[np.float32]  # infinite where a path cannot start
    end_costs: NDArray[np.float32]
    sources: NDArray[np.intp]  # of the edges, which are sorted by destination
    destinations: NDArray[np.intp]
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
        """Edges are (source, destination, cost). Staying in a state is free, and needs no edge."""
        count = len(columns)
        table = np.fromiter(chain.from_iterable(edges), np.float64).reshape(-1, 3)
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
            table[:, 1].astype(np.intp),
            table[:, 2].astype(np.float32),
            np.searchsorted(table[:, 1], np.arange(count + 1)),
        )


class Search:
    """It keeps its work on the latest frames, and goes on from where the next ones differ."""

    def __init__(self, graph: Graph, emission_costs: Callable[[Floats], Floats]) -> None:
        self._graph, self._emission_costs = graph, emission_costs
        self._frames: Floats = np.zeros((0, 0), np.float32)
        self._history: list[tuple[int, Floats]] = []  # for each frame, the band's first state and its totals
        self._strayed: list[bool] = []  # for each block
        self._path: list[int] = []

    def best_path(self, frames: Floats) -> NDArray[np.intp] | None:
        """The state of each frame on the cheapest path, or None where no path has this many frames."""
        kept = unchanged_rows(self._frames, frames) // _BLOCK_FRAMES
        if kept and self._strayed[kept - 1 : kept + 1] == [False, True]:
            kept -= 1  # it was searched again for the sake of a block that has changed
        self._forget_from(kept * _BLOCK_FRAMES)
        del self._strayed[kept:]
        self._frames = frames
        for start in range(kept * _BLOCK_FRAMES, len(frames), _BLOCK_FRAMES):
            self._search_block(start)
        totals = self._totals() + self._graph.end_costs
        state = int(totals.argmin())
        if not np.isfinite(totals[state]):
            return None
        self._trace_back(state)
        return np.array(self._path, np.intp)

    def _totals(self) -> Floats:
        low, band = self._history[-1]
        totals = np.full(len(self._graph.columns), np.inf, np.float32)
        totals[low : low + len(band)] = band
        return totals

    def _forget_from(self, frame: int) -> None:
        del self._history[frame:], self._path[frame:]

    def _search_block(self, start: int) -> None:
        frames = self._frames[: start + _BLOCK_FRAMES]
        costs = self._emission_costs(frames[start:])
        if len(self._graph.columns) <= sum(_WIDE):
            self._advance(costs, (sum(_WIDE), sum(_WIDE)))
            return
        was_straying = not start or self._strayed[-1]
        least = costs.min(axis=1).sum() + (self._history[-1][1].min() if start else 0)
        self._advance(costs, _WIDE if was_straying else _NARROW)
        self._strayed.append(bool(self._history[-1][1].min() > least + _STRAYING_COST))
        if self._strayed[-1] and not was_straying:
            self._forget_from(start - _BLOCK_FRAMES)  # the jump may lie just before this block
            self._advance(self._emission_costs(frames[start - _BLOCK_FRAMES :]), _WIDE)

    def _advance(self, costs: Floats, reach: tuple[int, int]) -> None:
        graph, history = self._graph, self._history
        if not history:
            history.append((0, graph.start_costs + costs[0, graph.columns]))
            costs = costs[1:]
        totals = self._totals()
        leader = int(totals.argmin())
        low, high = max(leader - reach[0], 0), min(leader + reach[1], len(totals))
        totals[:low] = totals[high:] = np.inf
        edges = slice(graph.first_edges[low], graph.first_edges[high])
        sources, edge_costs = graph.sources[edges], graph.edge_costs[edges]
        destinations, band = graph.destinations[edges], totals[low:high]
        for row in costs.take(graph.columns[low:high], 1):
            np.minimum.at(totals, destinations, totals.take(sources) + edge_costs)
            row += band
            band[:] = row
            history.append((low, row))

    def _trace_back(self, state: int) -> None:
        """Choosing each edge again here is cheaper than keeping a back pointer for every state and frame."""
        graph, known, frame, ending = self._graph, self._path, len(self._history) - 1, [state]
        entries: list[tuple[int, float]] = []
        while frame and not (frame < len(known) and known[frame] == state):
            frame -= 1
            if not entries:
                edges = slice(graph.first_edges[state], graph.first_edges[state + 1])
                sources, costs = graph.sources[edges].tolist(), graph.edge_costs[edges].tolist()
                entries = [(state, 0.0), *zip(sources, costs, strict=True)]
            low, totals = self._history[frame]
            high, total_at = low + len(totals), totals.item
            _, source = min([(total_at(s - low) + cost, s) for s, cost in entries if low <= s < high])
            if source != state:
                state, entries = source, []
            ending.append(state)
        known[frame:] = reversed(ending)
