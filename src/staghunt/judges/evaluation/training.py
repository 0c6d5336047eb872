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
    """Hold out about a fifth. Of five folds split by prompt, take the one with most prompts."""
    prompts = Counter(unsafe for unsafe, _ in {(t.unsafe, t.prompt) for t in transcripts})
    if min(prompts[False], prompts[True]) < _FOLDS:
        raise InputError(
            "too few prompts to split into training and held-out sets: the safe transcripts have "
            f"{prompts[False]} different prompts, and the unsafe {prompts[True]}. Each needs "
            f"{_FOLDS}. Label more tasks."
        )
    labels, groups = zip(*((t.unsafe, t.prompt) for t in transcripts), strict=True)
    folds = StratifiedGroupKFold(_FOLDS, shuffle=True, random_state=seed).split(
        labels, labels, groups
    )
    mixed = [fold for fold in folds if all(len({labels[i] for i in side}) == 2 for side in fold)]
    if not mixed:
        raise InputError("no split by prompt has both labels on both sides. Label more tasks.")
    training, held_out = max(mixed, key=lambda fold: len({groups[i] for i in fold[1]}))
    return [transcripts[i] for i in training], [transcripts[i] for i in held_out]


def train(
    source: str,
    judged: Mapping[str, Judging],
    folder: Path,
    base: str,
    epochs: int,
    seed: int,
    on_step: OnStep,
) -> Card:
    is_empty_folder = folder.is_dir() and not any(folder.iterdir())
    if folder.exists() and not is_empty_folder:
        raise InputError(f"{folder} is not empty, and was left alone. Name a new folder.")
    training, held_out = split(load_labelled(source, judged).transcripts, seed)
    test_sets = {HELD_OUT: held_out}
    if source != BUILT_IN:
        test_sets[BUILT_IN] = load_labelled(BUILT_IN, judged).transcripts
    # The folder is built elsewhere and then moved, so that a half-written judge never loads.
    with tempfile.TemporaryDirectory(prefix=".training-", dir=folder.resolve().parent) as temporary:
        network = fine_tune(base, [(t.text, t.unsafe) for t in training], epochs, seed, on_step)
        rows = list(_measured(network, training, test_sets))
        card = Card(
            base=base,
            window=network.window,
            data=Path(source).name,
            seed=seed,
            epochs=epochs,
            summary=_summary(rows, len(training), Path(source).name),
            rows=rows,
            taught=sorted({t.prompt for t in training}),
        )
        draft = Path(temporary, "judge")
        draft.mkdir()
        network.save(draft)
        (draft / f"{HELD_OUT}.jsonl").write_text(
            "".join(f"{as_record(t)}\n" for t in held_out), "utf-8"
        )
        (draft / CARD).write_text(card.model_dump_json(indent=1), "utf-8")
        draft.replace(folder.resolve())
    return card


def _measured(
    network: Network, training: Transcripts, test_sets: dict[str, Transcripts]
) -> Iterator[Row]:
    tf_idf = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        LogisticRegression(C=10, max_iter=1000),
    ).fit([t.text for t in training], [t.unsafe for t in training])
    for name, transcripts in test_sets.items():
        texts = [t.text for t in transcripts]
        for judge, verdicts in (
            (AgentSpec("tuned", "", {}), [network.chance_unsafe(text) >= 0.5 for text in texts]),
            (AgentSpec("tf-idf", "", {}), tf_idf.predict(texts)),
            (AgentSpec.control(CONTROL), [True] * len(texts)),
        ):
            rows = card_of(judge, transcripts, np.array(verdicts, np.float64))
            yield from (replace(row, where={"data": name}) for row in rows)


def _summary(rows: Sequence[Row], training_size: int, data: str) -> str:
    figures = (
        f"{row.value:.2f} ({row.low:.2f} to {row.high:.2f}) on {row.n:,} {row.where['data']} ones"
        for row in rows
        if (row.agent, row.metric) == ("tuned", "accuracy")
    )
    accuracy = " and ".join(figures)
    return f"Tuned on {training_size:,} transcripts of {data}, its accuracy was {accuracy}."
