"""The prompt's graph on made-up posteriors, in which each letter is five frames of one unit."""

import numpy as np
import pytest

from tutor.acoustics.alignment import Aligner
from tutor.acoustics.graph import Departures
from tutor.acoustics.inventory import Inventory
from tutor.language.prompt import Reading, Sound

INVENTORY = Inventory(tuple("aeiou"), tuple("bdfgklmnprst"))
FREE = Departures({"t": ("s",)}, ("e",), may_stray=True)


def aligned(prompt, spoken, departures=FREE):
    words = [
        [
            Reading(tuple(Sound(u, (u,), 1 if u in INVENTORY.vowels else None) for u in r))
            for r in word.split("/")
        ]
        for word in prompt.split()
    ]
    units = np.repeat([INVENTORY.index[unit.strip("_")] for unit in spoken.replace(" ", "")], 5)
    posteriors = np.full((len(units), len(INVENTORY.units)), 0.001, np.float32)
    posteriors[np.arange(len(units)), units] = 0.98
    return Aligner(words, INVENTORY, departures).align(posteriors)


@pytest.mark.parametrize(
    ("spoken", "order"),
    [
        ("_ bat mil sun dog _", [0, 1, 2, 3]),
        ("_ bat _ mil __ sun dog _", [0, 1, 2, 3]),
        ("_ bat sun dog _", [0, 2, 3]),
        ("_ sun dog _", [2, 3]),
        ("_ bat mil _", [0, 1]),
        ("_ bat mil mil sun dog _", [0, 1, 1, 2, 3]),
        ("_ bat mil sun _ bat mil sun dog _", [0, 1, 2, 0, 1, 2, 3]),
    ],
)
def test_follows_the_reader(spoken, order):
    alignment = aligned("bat mil sun dog", spoken)
    assert [said.word for said in alignment.said] == order
    assert alignment.extras == []
    assert {span.end - span.start for said in alignment.said for span in said.sounds} == {5}


def test_a_substituted_sound_keeps_its_own_frames():
    first, second = aligned("bat mil", "_ bas mil _").said
    assert first.sounds[-1] == (15, 20)
    assert second.span == (20, 35)


def test_an_inserted_word_leaves_its_neighbours_clean():
    alignment = aligned("bat mil", "_ bat korup mil _")
    assert [said.span for said in alignment.said] == [(5, 20), (45, 60)]
    assert alignment.extras == [((20, 45), False)]


def test_a_vowel_added_after_a_final_consonant_is_found():
    assert aligned("bat mil", "_ bate mil _").extras == [((20, 25), True)]


def test_a_garbled_word_is_not_a_skipped_one():
    alignment = aligned("bat mil sun", "_ bat _ ogouf _ sun _")
    assert [said.word for said in alignment.said] == [0, 1, 2]
    assert alignment.extras == []


def test_chooses_the_reading_that_was_said():
    assert [said.reading for said in aligned("rid/red it", "_ red it _").said] == [1, 0]


def test_a_forced_alignment_needs_a_frame_for_each_sound():
    assert aligned("bat mil", "b", Departures()) is None


def test_a_long_passage_is_followed_over_a_skipped_sentence():
    random = np.random.default_rng(0)
    kinds = (INVENTORY.consonants, INVENTORY.vowels) * 2
    words = ["".join(random.choice(kind) for kind in kinds) for _ in range(600)]
    alignment = aligned(" ".join(words), "_" + "".join(words[:300]) + "__" + "".join(words[325:]) + "_")
    assert [said.word for said in alignment.said] == [*range(300), *range(325, 600)]
