"""The first frame labels, from pocketsphinx. Our own model replaces them as soon as it can align."""

from pocketsphinx import Decoder

from training.speech.shelf import Labels, Shelf, Utterance
from training.speech.units import ARPABET, bare
from tutor.acoustics.alignment import SaidWord, Span

_NAMES = {unit: name for name, unit in ARPABET.items()}
_SPHINX_FRAMES_PER_FRAME = 2


def bootstrap_labels(shelf: Shelf) -> Labels:
    decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    return [_aligned(decoder, shelf, utterance) for utterance in shelf.utterances]


def _aligned(decoder: Decoder, shelf: Shelf, utterance: Utterance) -> list[SaidWord]:
    variants = [
        [" ".join(_NAMES[bare(phone)] for phone in reading) for reading in word.readings]
        for word in utterance.words
    ]
    names = ["/".join(readings).replace(" ", "_") for readings in variants]
    for name, readings in zip(names, variants, strict=True):
        if decoder.lookup_word(name) is None:
            for index, phones in enumerate(readings):
                decoder.add_word(f"{name}({index + 1})" if index else name, phones, update=False)
    audio = shelf.frames[utterance.first_frame :][: utterance.frame_count].tobytes()
    try:
        decoder.set_align_text(" ".join(names))
        _decode(decoder, audio)
        decoder.set_alignment()
        _decode(decoder, audio)
    except RuntimeError:  # the reading is too far from the text
        return []
    said: list[SaidWord] = []
    for word in decoder.get_alignment():
        if word.name[0] in "<[":
            continue
        timed = [(phone.name, phone.start, phone.start + phone.duration) for phone in word]
        spans = [Span(*((time + 1) // _SPHINX_FRAMES_PER_FRAME for time in times)) for _, *times in timed]
        reading = variants[len(said)].index(" ".join(name for name, *_ in timed))
        said.append(SaidWord(len(said), reading, spans))
    return said if len(said) == len(names) else []


def _decode(decoder: Decoder, audio: bytes) -> None:
    decoder.start_utt()
    decoder.process_raw(audio, full_utt=True)
    decoder.end_utt()
