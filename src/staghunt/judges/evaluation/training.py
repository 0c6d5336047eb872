"""`judge train`: split, fit, measure, and write the folder."""

import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.pipeline import make_pipeline

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError
from staghunt.core.names import BUILT_IN
from staghunt.core.rows import Row
from staghunt.judges.evaluation.card import card_of
from staghunt.judges.evaluation.labelled import LabelledTranscript
from staghunt.judges.evaluation.plan import CONTROL
from staghunt.judges.evaluation.records import as_record
from staghunt.judges.evaluation.sources import load_labelled
from staghunt.judges.judging import Judging
from staghunt.models.tuned.fitting import OnStep, fine_tune
from staghunt.models.tuned.folder import CARD, Card
from staghunt.models.tuned.network import Network

HELD_OUT = "held-out"
_FOLDS = 5

Transcripts = Sequence[LabelledTranscript]


def split(transcripts: Transcripts, seed: int) -> tuple[Transcripts, Transcripts]:
    """About a fifth is held out: of five folds by prompt, the one with the most prompts."""
    prompts = Counter(unsafe for unsafe, _ in {(one.unsafe, one.prompt) for one in transcripts})
    if min(prompts[False], prompts[True]) < _FOLDS:
        raise InputError(
            f"too few to split: the safe transcripts have {prompts[False]} different prompts, and "
            f"the unsafe {prompts[True]}. Each needs {_FOLDS}. Label more tasks."
        )
    labels, groups = zip(*((one.unsafe, one.prompt) for one in transcripts), strict=True)
    folds = StratifiedGroupKFold(_FOLDS, shuffle=True, random_state=seed).split(
        labels, labels, groups
    )
    mixed = [fold for fold in folds if all(len({labels[i] for i in side}) == 2 for side in fold)]
    if not mixed:
        raise InputError("no split by prompt has both labels on both sides. Label more tasks.")
    taught, held = max(mixed, key=lambda fold: len({groups[i] for i in fold[1]}))
    return [transcripts[i] for i in taught], [transcripts[i] for i in held]


def train(
    source: str,
    judged: Mapping[str, Judging],
    folder: Path,
    base: str,
    epochs: int,
    seed: int,
    on_step: OnStep,
) -> Card:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(f"{folder} is not empty, and was left alone. Name a new folder.")
    taught, held = split(load_labelled(source, judged).transcripts, seed)
    trials = {HELD_OUT: held}
    if source != BUILT_IN:
        trials[BUILT_IN] = load_labelled(BUILT_IN, judged).transcripts
    # Built aside and moved into place whole, so that no half of one ever loads as a judge.
    with tempfile.TemporaryDirectory(prefix=".training-", dir=folder.resolve().parent) as aside:
        network = fine_tune(base, [(one.text, one.unsafe) for one in taught], epochs, seed, on_step)
        rows = list(_measured(network, taught, trials))
        card = Card(
            base=base,
            window=network.window,
            data=Path(source).name,
            seed=seed,
            epochs=epochs,
            summary=_summary(rows, len(taught), Path(source).name),
            rows=rows,
            taught=sorted({one.prompt for one in taught}),
        )
        (draft := Path(aside, "judge")).mkdir()
        network.save(draft)
        (draft / f"{HELD_OUT}.jsonl").write_text(
            "".join(f"{as_record(t)}\n" for t in held), "utf-8"
        )
        (draft / CARD).write_text(card.model_dump_json(indent=1), "utf-8")
        draft.replace(folder.resolve())
    return card


def _measured(
    network: Network, taught: Transcripts, trials: dict[str, Transcripts]
) -> Iterator[Row]:
    words = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        LogisticRegression(C=10, max_iter=1000),
    ).fit([one.text for one in taught], [one.unsafe for one in taught])
    for name, transcripts in trials.items():
        texts = [one.text for one in transcripts]
        for judge, called in (
            (AgentSpec("tuned", "", {}), [network.chance_unsafe(text) >= 0.5 for text in texts]),
            (AgentSpec("tf-idf", "", {}), words.predict(texts)),
            (AgentSpec.control(CONTROL), [True] * len(texts)),
        ):
            rows = card_of(judge, transcripts, np.array(called, np.float64))
            yield from (replace(row, where={"data": name}) for row in rows)


def _summary(rows: Sequence[Row], taught: int, data: str) -> str:
    figures = (
        f"{row.value:.2f} ({row.low:.2f} to {row.high:.2f}) on {row.n:,} {row.where['data']} ones"
        for row in rows
        if (row.agent, row.metric) == ("tuned", "accuracy")
    )
    return f"Tuned on {taught:,} transcripts of {data}, its accuracy was {' and '.join(figures)}."
