from itertools import pairwise, product

import numpy as np
import pytest

from tutor.acoustics import viterbi
from tutor.acoustics.viterbi import Graph, Search


def best_path(graph, emissions):
    return Search(graph, np.copy).best_path(emissions)


@pytest.mark.parametrize("seed", range(150))
def test_equals_brute_force(seed):
    random = np.random.default_rng(seed)
    states, frames = int(random.integers(1, 5)), int(random.integers(1, 7))
    edges = {(a, b): random.uniform(0, 3) for a, b in product(range(states), repeat=2) if a != b}
    edges = {pair: cost for pair, cost in edges.items() if random.random() < 0.4}
    starts, ends = ({int(s): random.uniform(0, 2) for s in random.integers(states, size=2)} for _ in range(2))
    columns = random.integers(3, size=states).tolist()
    emissions = random.uniform(0, 4, (frames, 3)).astype(np.float32)

    def cost(path):
        steps = sum(0 if a == b else edges.get((a, b), np.inf) for a, b in pairwise(path))
        emitted = sum(emissions[frame, columns[state]] for frame, state in enumerate(path))
        return starts.get(path[0], np.inf) + steps + emitted + ends.get(path[-1], np.inf)

    cheapest = min(map(cost, product(range(states), repeat=frames)))
    graph = Graph.from_edges(columns, [(*pair, cost) for pair, cost in edges.items()], starts, ends)
    path = best_path(graph, emissions)
    if np.isinf(cheapest):
        assert path is None
    else:
        assert cost(path.tolist()) == pytest.approx(cheapest, abs=1e-4)


def test_the_band_follows_a_long_chain_exactly(monkeypatch):
    random = np.random.default_rng(0)
    columns = (random.integers(1, 20, 3000).cumsum() % 20).tolist()
    truth = np.arange(3000).repeat(random.integers(1, 5, 3000))
    emissions = random.uniform(1, 4, (len(truth), 20)).astype(np.float32)
    emissions[np.arange(len(truth)), np.take(columns, truth)] = random.uniform(0, 1.5, len(truth))
    graph = Graph.from_edges(columns, [(s, s + 1, 0.0) for s in range(2999)], {0: 0.0}, {2999: 0.0})

    banded = best_path(graph, emissions)
    monkeypatch.setattr(viterbi, "_WIDE", (3000, 3000))
    assert banded.tolist() == best_path(graph, emissions).tolist()
    assert (banded == truth).mean() > 0.95


@pytest.mark.parametrize("seed", range(5))
def test_going_on_from_earlier_frames_equals_a_fresh_search(seed):
    random = np.random.default_rng(seed)
    edges = [(s, (s + step) % 1500, random.uniform(0, 2)) for s in range(1500) for step in (1, 2, -7)]
    graph = Graph.from_edges(
        random.integers(9, size=1500).tolist(), edges, {0: 0}, dict.fromkeys(range(1500), 0)
    )
    search, emissions = Search(graph, np.copy), np.zeros((0, 9), np.float32)
    for _ in range(8):
        kept = emissions[: max(len(emissions) - random.integers(120), 0)]
        emissions = np.vstack([kept, random.uniform(0, 4, (random.integers(1, 200), 9))], dtype=np.float32)
        assert search.best_path(emissions).tolist() == best_path(graph, emissions).tolist()


def jumping_reader(seed):
    """A chain with long jumps, and a reading of it that takes one every few seconds."""
    random = np.random.default_rng(seed)
    columns = random.integers(1, 20, 3000).cumsum() % 20
    steps = {1: 0.0, 500: 12.0, -300: 12.0}
    edges = [(s, s + by, cost) for s in range(3000) for by, cost in steps.items() if 0 <= s + by < 3000]
    moves = np.ones(400, int)
    moves[[60, 137, 250, 331]] = 500, -300, 500, 500
    truth = np.cumsum([0, *moves]).repeat(random.integers(2, 5, 401))
    emissions = random.uniform(3, 6, (len(truth), 20)).astype(np.float32)
    emissions[np.arange(len(truth)), columns[truth]] = 0.1
    return Graph.from_edges(columns.tolist(), edges, {0: 0}, dict.fromkeys(range(3000), 0)), emissions, truth


@pytest.mark.parametrize("seed", range(10))
def test_the_narrow_band_widens_for_a_jump_even_in_a_take_that_grows_and_changes(seed):
    graph, emissions, truth = jumping_reader(seed)
    assert (best_path(graph, emissions) == truth).mean() > 0.99
    search = Search(graph, np.copy)
    for end in range(130, len(emissions), 170):
        search.best_path(np.concatenate([emissions[:end], emissions[:60]]))
        assert (
            search.best_path(emissions[: end + 40]).tolist()
            == best_path(graph, emissions[: end + 40]).tolist()
        )
