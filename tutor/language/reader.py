"""Reading a prompt: from its text to tokens, each with every correct way to say it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tutor.errors import TutorError
from tutor.language.choices import interleaved, likeliest_combinations
from tutor.language.lexicon import lexicon_of
from tutor.language.natural_speech import AT_PAUSE, edges, in_context
from tutor.language.pack import LanguagePack
from tutor.language.pieces import Piece, split_pieces
from tutor.language.pins import Pins, pinned
from tutor.language.prompt import Prompt, Reading, Token
from tutor.language.variants import folded
from tutor.language.written_forms import spoken_forms

MAX_WORDS = 3000
MAX_WORD_CHARACTERS = 100

_NEIGHBOURS = 2  # pieces on each side that a written form's rules may look at
_BREAK_MARK = re.compile(r'[,;:!?.()\[\]{}—"•|-]')
_SENTENCE_MARK = re.compile(r"[.!?]")


def read_prompt(text: str, pack: LanguagePack, say: Pins | None = None) -> Prompt:
    """The prompt's tokens and their readings. `say` pins a word in IPA, once or for each occurrence."""
    if len(words := text.split()) > MAX_WORDS:
        raise TutorError(f"The prompt has {len(words):,} words and the limit is {MAX_WORDS:,}. Split it up.")
    if len(longest := max(words, key=len, default="")) > MAX_WORD_CHARACTERS:
        raise TutorError(
            f"{longest[:20]!r}... has more than {MAX_WORD_CHARACTERS} characters. Put spaces between words."
        )
    tokens = _tokens(split_pieces(text, pack), pack)
    if not tokens:
        raise TutorError("The prompt has nothing to say. Type a word or a sentence.")
    return Prompt(text, _connected(pinned(tokens, say, pack) if say else tokens, pack))


def _tokens(pieces: Sequence[Piece], pack: LanguagePack) -> list[Token]:
    lexicon = lexicon_of(pack)
    plain = [piece.plain for piece in pieces]
    said = []
    for index, piece in enumerate(pieces):
        preceding = " ".join([*plain[max(index - _NEIGHBOURS, 0) : index], piece.opening])
        following = " ".join([piece.closing, *plain[index + 1 : index + 1 + _NEIGHBOURS]])
        if piece.form and (forms := spoken_forms(piece.form, preceding, following, pack, lexicon.knows)):
            said.append((index, tuple(forms)))
    tokens = []
    next_indices = [*(index for index, _ in said[1:]), len(pieces)]
    for (index, spoken), next_index in zip(said, next_indices, strict=False):
        piece, last = pieces[index], next_index == len(pieces)
        marks = _marks_after(pieces[index : next_index + 1], last, pack)
        breaks = last or piece.ends_line or bool(_BREAK_MARK.search(marks))
        readings, guessed = _readings(spoken, len(said) == 1, breaks, pack)
        tokens.append(
            Token(
                piece.text,
                piece.offset,
                readings,
                before_punctuation=breaks,
                ends_sentence=last or bool(_SENTENCE_MARK.search(marks)),
                guessed=guessed,
                heteronym=len(spoken[0]) == 1 and lexicon.is_heteronym(spoken[0][0]),
                words=spoken[0],
            )
        )
    return tokens


def _marks_after(pieces: Sequence[Piece], last: bool, pack: LanguagePack) -> str:
    """The punctuation from the first piece's form to the last's, less the point of an abbreviation."""
    closing = pieces[0].closing
    if last:
        return closing
    settings = pack.file("pack")
    if closing.startswith(".") and not closing.startswith(".."):
        sentence_may_start = pieces[-1].form[:1].isupper()
        kinds = ["titles"] if sentence_may_start else ["titles", "abbreviations"]
        if any(re.fullmatch(settings.get(kind, ""), pieces[0].form, re.IGNORECASE) for kind in kinds):
            closing = closing[1:]
    return closing + "".join(piece.plain for piece in pieces[1:-1]) + pieces[-1].opening


@lru_cache(maxsize=16384)
def _readings(
    forms: tuple[tuple[str, ...], ...], alone: bool, before_pause: bool, pack: LanguagePack
) -> tuple[tuple[Reading, ...], bool]:
    """A token's readings out of context, and whether the first of them is a guess."""
    lexicon = lexicon_of(pack)
    alternatives = []
    for words in forms:
        if len(words) == 1:
            options = lexicon.in_speech(words[0], alone, before_pause)
        else:
            parts = [folded(lexicon.in_speech(word, alone=False, before_pause=False)) for word in words]
            options = [
                Reading(tuple(sound for part in row for sound in part.sounds), stress_known=False)
                for row in likeliest_combinations(parts)
            ]
        alternatives.append(options)
    return tuple(interleaved(alternatives)), any(lexicon.entry(word).guessed for word in forms[0])


def _connected(tokens: Sequence[Token], pack: LanguagePack) -> tuple[Token, ...]:
    connected = []
    for index, token in enumerate(tokens):
        starts = index == 0 or tokens[index - 1].ends_sentence
        preceding = AT_PAUSE if starts else edges(tokens[index - 1].readings, -1)
        following = AT_PAUSE if token.ends_sentence else edges(tokens[index + 1].readings, 0)
        if token.before_punctuation:
            following |= AT_PAUSE
        readings = (in_context(reading, preceding, following, pack) for reading in token.readings)
        connected.append(replace(token, readings=tuple(dict.fromkeys(readings))))
    return tuple(connected)
