"""Retrial, agreement and pieces, on made-up posteriors in which each letter is four frames of one unit."""

from itertools import product

import numpy as np
import pytest

from tutor.acoustics.alignment import Aligner
from tutor.acoustics.graph import Departures
from tutor.acoustics.head import Frames
from tutor.acoustics.inventory import Inventory
from tutor.acoustics.listener import Take
from tutor.assessment.evidence import gather_evidence
from tutor.assessment.pieces import Cutter
from tutor.assessment.retrial import retrial
from tutor.language.prompt import Reading, Sound, Token

INVENTORY = Inventory(tuple("aeiou"), tuple("bdfgklmnprst"))
SENTENCE = "bat mil sun dog fer pok "
WORDS = ["".join(sounds) for sounds in product("bdfgk", "aeiou", "tmnp")]


def evidence(prompt, spoken, may_stray=False):
    units = np.repeat([INVENTORY.index[unit.strip("_")] for unit in spoken.replace(" ", "")], 4)
    posteriors = np.full((len(units), len(INVENTORY.units)), 0.001, np.float32)
    posteriors[np.arange(len(units)), units] = 0.98
    tokens = [
        Token(word, 0, (Reading(tuple(Sound(u, (u,), 1 if u in INVENTORY.vowels else None) for u in word)),))
        for word in prompt.split()
    ]
    aligner = Aligner(
        [token.readings for token in tokens], INVENTORY, Departures({"t": ("s",)}, (), may_stray)
    )
    take = Take(0, np.ones(len(units), bool), *3 * [posteriors])
    return gather_evidence(tokens, take, Frames(*5 * [posteriors]), aligner)


def test_nothing_beats_the_sounds_of_a_correct_reading():
    again = retrial(evidence("bat mil sun", "_ bat _ mil sun _"))
    assert max(again.rival.max(), again.typical.max(), again.left_out.max()) < -10
    assert again.anything == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(("said", "is_typical"), [("s", True), ("k", False)])
def test_a_substitute_wins_its_own_sound_alone(said, is_typical):
    again = retrial(evidence("bat mil", f"_ ba{said} mil _"))
    assert again.rival.argmax() == 2 and again.rival[2] > 20
    assert (again.typical[2] == again.rival[2]) == is_typical


@pytest.mark.parametrize(("spoken", "missing"), [("_ at mil _", 0), ("_ bat mi _", 5)])
def test_a_missing_sound_is_better_left_out(spoken, missing):
    assert np.flatnonzero(retrial(evidence("bat mil", spoken)).left_out > 0).tolist() == [missing]


def test_agreement_tells_a_poor_reading_and_half_a_reading_from_other_speech():
    prompt = "bat mil sun dog"
    right, poor, half, other = (
        evidence(prompt, spoken).agreement
        for spoken in ("_ bat mil sun dog _", "_ bas mel sun do _", "_ bat mil _", "_ fer pok gid lam _")
    )
    assert right.whole > poor.whole > 0 > other.whole
    assert half.begun_per_sound > poor.begun_per_sound
    assert half.whole < half.begun


def test_drawing_out_a_lucky_sound_adds_no_agreement():
    short, long = (evidence("bat mil", spoken).agreement for spoken in ("_ kanogre _", "_ kaaaaanogre _"))
    assert long == pytest.approx(short, abs=1e-4)


def test_a_passage_is_cut_into_pieces_that_stand_alone_as_sentences():
    one, many = (evidence(count * SENTENCE, f"_ {count * SENTENCE} _") for count in (1, 30))
    pieces = [piece.evidence for piece in Cutter(None).pieces(many)]
    assert len(pieces) > 4
    assert [token for piece in pieces for token in piece.tokens] == many.tokens
    assert np.array_equal(np.concatenate([piece.heard for piece in pieces]), many.heard)
    for piece in pieces:
        assert piece.agreement.whole_per_sound == pytest.approx(one.agreement.whole_per_sound, abs=0.15)


def test_a_piece_is_kept_while_the_take_grows_unless_its_own_part_changes():
    cutter = Cutter(None)
    begun, longer, other = (
        cutter.pieces(evidence(" ".join(WORDS), f"_ {' '.join(spoken)} _", may_stray=True))
        for spoken in (WORDS[:60], WORDS, ["bas", *WORDS[1:]])
    )
    assert longer[0] is begun[0] and longer[len(begun) - 1] is not begun[-1]
    assert other[0] is not longer[0] and other[-1] is longer[-1]


def test_pieces_hold_every_last_attempt_of_a_reader_who_goes_back():
    spoken = [*WORDS[:45], "_", *WORDS[2:12], "_", *WORDS[45:]]
    whole = evidence(" ".join(WORDS), f"_ {' '.join(spoken)} _", may_stray=True)
    assert whole.words[5].span.start > whole.words[40].span.start
    pieces = [piece.evidence for piece in Cutter(None).pieces(whole)]
    assert np.array_equal(np.concatenate([piece.heard for piece in pieces]), whole.heard)
