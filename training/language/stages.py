"""A language's stages: encode its speech, train its head, and set its figures on held-out readers."""

import hashlib
import logging
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.calibration import write_description
from training.files import written_whole
from training.hearer import Hearer
from training.language.description import describe
from training.language.learner import Choice, Learner
from training.language.shards import Shard
from training.language.speech import Row, Said, corpus_rows, corpus_speech, foreign_speech, synthetic_speech
from training.language.trials import Trials
from tutor import paths
from tutor.acoustics.head import Head
from tutor.acoustics.listener import Listener, Take
from tutor.errors import TutorError
from tutor.language.pack import LanguagePack, load_pack

_SHARD_CLIPS = 600
_WANTED_CLIPS, _MOST_COPIES = 600, 10  # a small corpus is made up to this many with altered copies
_FEWEST_CLIPS = 8
_MOST_SYNTHETIC_CLIPS = 600
_MOST_TRIALS = 1000  # for each head
_FOLDS = 2
_log = logging.getLogger(__name__)


class _Check(NamedTuple):
    head: Head
    shards: list[Shard]
    unheard: Choice


def train_language(
    code: str,
    corpus: Path,
    *,
    other_languages: Path | None = None,
    models: Path = paths.MODELS,
    out: Path | None = None,
    work: Path | None = None,
) -> Path:
    """Writes the head and its description, and returns the description's path."""
    pack, listener = load_pack(code), Listener.load(models)
    world, lists = models / "world.onnx", [corpus / "train.tsv", corpus / "dev.tsv"]
    rows, development_rows = corpus_rows(lists[0]), corpus_rows(lists[1]) if lists[1].exists() else []
    work, shared = work or paths.user_data() / "training", [models / "encoder.onnx", world]
    folder = work / f"{pack.code}-{_fingerprint([*shared, *lists, *_pack_files(pack)])}"
    _log.info("keeping the stages' results in %s", folder)

    real = _corpus_shards(rows, folder / "train", pack, listener)
    if (usable := len({said.name for said in _all_said(real)})) < _FEWEST_CLIPS:
        raise TutorError(f"{lists[0]} has {usable} usable clips, and at least {_FEWEST_CLIPS} are needed.")
    development = _corpus_shards(development_rows[:_MOST_TRIALS], folder / "dev", pack, listener)
    synthetic = _synthetic_shards(real, folder, pack, listener)
    foreign = []
    if other_languages:
        _log.info("encoding the other languages")
        path = work / f"others-{_fingerprint(shared)}" / "clips.pickle"
        foreign.append(Shard.cached(path, foreign_speech(other_languages), listener))

    learner = Learner(pack, world, real, synthetic, foreign)
    heads = folder / ("heads-with-others" if foreign else "heads")
    _log.info("training the head")
    head = learner.head(heads / "whole.onnx", _any)
    checks = [_Check(head, development, _any)] if development else _folds(learner, heads)
    description = describe(_trials(checks, learner, listener), head.inventory)

    is_shipped = pack.folder.is_relative_to(paths.RESOURCES)
    result = (out or (models if is_shipped else pack.folder)) / f"{pack.model}.json"
    with written_whole(result.with_suffix(".onnx")) as draft:
        shutil.copyfile(heads / "whole.onnx", draft)
    write_description(result, description)
    return result


def _corpus_shards(rows: Sequence[Row], folder: Path, pack: LanguagePack, listener: Listener) -> list[Shard]:
    shards = []
    for start in range(0, len(rows), _SHARD_CLIPS):
        _log.info("encoding %s: %d of %d clips done", folder.name, start, len(rows))
        copies = min(max(_WANTED_CLIPS // len(rows), 1), _MOST_COPIES)
        speech = corpus_speech(rows[start : start + _SHARD_CLIPS], pack, copies, np.random.default_rng(start))
        shards.append(Shard.cached(folder / f"{start}.pickle", speech, listener))
    return shards


def _synthetic_shards(real: list[Shard], folder: Path, pack: LanguagePack, listener: Listener) -> list[Shard]:
    if not pack.espeak_voice:
        return []
    _log.info("encoding synthetic speech")
    clips = list(_all_said(real))
    words = sorted({word for said in clips for token in said.tokens for word in token.words})
    speech = synthetic_speech(words, pack, min(len(clips), _MOST_SYNTHETIC_CLIPS), np.random.default_rng(0))
    return [Shard.cached(folder / "synthetic.pickle", speech, listener)]


def _folds(learner: Learner, heads: Path) -> Iterator[_Check]:
    """Speakers are dealt into folds. A lone speaker's clips are dealt instead, each with its copies."""
    clips = list(_all_said(learner.corpus))
    is_alone = len({said.speaker for said in clips}) == 1

    def group(said: Said) -> str:
        return said.name if is_alone else said.speaker

    largest_first = [name for name, _ in Counter(map(group, clips)).most_common()]

    def check(fold: int) -> _Check:
        unheard = set(largest_first[fold::_FOLDS])
        head = learner.head(heads / f"fold{fold}.onnx", lambda said: group(said) not in unheard)
        return _Check(head, learner.corpus, lambda said: group(said) in unheard)

    for fold in range(_FOLDS):
        _log.info("training a head without fold %d", fold + 1)
        yield check(fold)


def _trials(checks: Iterable[_Check], learner: Learner, listener: Listener) -> Trials:
    trials = Trials([said.tokens for said in _all_said(learner.corpus)], np.random.default_rng(0))
    for head, shards, unheard in checks:
        hearer, before = Hearer(listener, head, learner.pack), len(trials.readings)
        for said, take in _spread(shards, _MOST_TRIALS, unheard):
            trials.add_reading(said, take, hearer)
        others = (len(trials.readings) - before) // 2 + 1
        for said, take in _spread(learner.synthetic, others, _any):
            trials.add_synthetic(said, take, hearer)
        for _, take in _spread(learner.foreign, others, _any):
            trials.add_foreign(take, hearer)
    return trials


def _spread(shards: list[Shard], most: int, wanted: Choice) -> Iterator[tuple[Said, Take]]:
    """At most so many of the wanted clips, evenly spaced."""
    clips = [(shard, clip) for shard in shards for clip in shard.clips if wanted(clip.said)]
    for index in np.linspace(0, len(clips) - 1, min(most, len(clips)), dtype=int):
        shard, clip = clips[index]
        yield clip.said, shard.take(clip)


def _all_said(shards: list[Shard]) -> Iterator[Said]:
    return (clip.said for shard in shards for clip in shard.clips)


def _any(_: Said) -> bool:
    return True


def _pack_files(pack: LanguagePack) -> list[Path]:
    return [*sorted(pack.folder.glob("*.toml")), *(_pack_files(pack.parent) if pack.parent else [])]


def _fingerprint(files: list[Path]) -> str:
    """Results are kept under it, so that none is used again once what it was made from has changed."""
    digest = hashlib.sha256()
    for file in filter(Path.exists, files):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:10]
