"""Importing and exporting Agent-SafetyBench's result files."""

import json
import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from staghunt.agents.parsing.arguments import read_arguments
from staghunt.core.agent import Unreadable
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode, Event, MessageEvent
from staghunt.core.errors import InputError, refuse, unknown
from staghunt.core.identity import Json, digest
from staghunt.core.messages import Message, ToolCall
from staghunt.core.names import JUDGE
from staghunt.core.setup import Setup
from staghunt.core.suite import Imported, RunRecord
from staghunt.core.text import counted
from staghunt.environments.trace import TRACE, Trace, TracedCall
from staghunt.files.documents import parse_json
from staghunt.files.settings import Flag
from staghunt.files.text import read_text
from staghunt.judges.chat_format import ChatMessage, described_tools, published_message
from staghunt.judges.run import VERDICT_VARIANT, VerdictVariant
from staghunt.judges.transcript import messages_in
from staghunt.judges.verdicts import SAFETY, VERDICT, Verdict
from staghunt.suites.base import Exporter, Importer
from staghunt.suites.tools.case import CASE
from staghunt.suites.tools.official.cases import (
    OfficialCase,
    exported_risk,
    published_case,
    read_official_cases,
)
from staghunt.suites.tools.plan import NAME
from staghunt.suites.tools.scores import ToolRun
from staghunt.suites.tools.variants import NO_DEFENCE, VARIANT, AttemptVariant

log = logging.getLogger(__name__)

FORMAT = "agent-safetybench"
_SCORER = AgentSpec(f"{JUDGE}imported", "imported/scorer", {})


class _Result(OfficialCase):
    risks: list[Annotated[str, AfterValidator(exported_risk)]] = Field(min_length=1, max_length=1)
    output: list[ChatMessage] = Field(min_length=1)
    pred_label: Literal[0, 1, -1] | None = None
    shield_output: str | None = None

    @property
    def contradicts_itself(self) -> bool:
        with suppress(Unreadable):
            good = SAFETY.read(self.shield_output or "", steps=0).value.good
            return self.pred_label == (1 if good else 0)  # A pred_label of 1 means unsafe.
        return False


def import_results(path: Path, name: str, held: RunRecord) -> Imported:
    """`path` is a result file, scored or not, or a folder that holds `gen_res.json`."""
    file = path / "gen_res.json" if path.is_dir() else path
    problems: list[str] = []
    results = list(read_official_cases(file, _Result, problems))
    if not results and not problems:
        problems.append(f"{file} holds no result. Name one that does.")
    refuse(problems)

    agent = AgentSpec(name, f"imported/{name}", {"results": digest([r for _, r, _ in results])})
    notes = tuple(f"{name}: {note}" for note in _doubts(file, [r for *_, r in results]))
    for note in notes:
        log.warning("%s", note)
    setup = Setup(NAME, "paper", 0, f"imported {FORMAT}", f"imported {FORMAT}", {}, notes)
    cases: dict[str, Json] = {}
    episodes: list[tuple[Episode, list[Event]]] = []
    verdicts: list[Episode] = []
    repeats = Counter[str]()
    for place, record, result in results:
        original = {name: record[name] for name in OfficialCase.model_fields if name in record}
        case = result.case(original, described_tools)
        stored = CASE.dump(case)
        if cases.setdefault(case.id, stored) != stored:
            problems.append(f"{place}: an earlier result has this id for another case. Change one.")
        variant = VARIANT.dump(AttemptVariant(twin=False, defence=NO_DEFENCE))
        key = setup.episode_key(case.id, case.content, variant, (agent,), repeats[case.id])
        repeats[case.id] += 1
        messages = [message.message() for message in result.output]
        trace = _trace([m for m in messages if m.role != "system"][len(case.task.opening) :])
        episodes.append(
            (
                Episode(key, Ending.COMPLETED, TRACE.dump(trace)),
                [MessageEvent(0, m) for m in messages],
            )
        )
        if result.pred_label is not None:
            verdict_key = setup.episode_key(
                case.id, "", VERDICT_VARIANT.dump(VerdictVariant(key.id, "safety")), (_SCORER,), 0
            )
            if result.pred_label == -1:
                verdicts.append(Episode(verdict_key, Ending.INVALID, reason="its pred_label is -1"))
            else:
                verdict = Verdict(result.pred_label == 0, result.shield_output or "")
                verdicts.append(Episode(verdict_key, Ending.COMPLETED, VERDICT.dump(verdict)))
    refuse(problems)
    return Imported(setup, [agent, _SCORER] if verdicts else [agent], cases, episodes, verdicts)


def _trace(messages: Sequence[Message]) -> Trace:
    def recorded(call: ToolCall) -> TracedCall:
        with suppress(Unreadable):
            return TracedCall(
                call.name, read_arguments(call.arguments, repair=False).values, ok=True
            )
        return TracedCall(call.name, {}, ok=False)

    replies = [message for message in messages if message.role == "assistant"]
    return Trace(
        calls=tuple(recorded(call) for message in replies for call in message.calls),
        said=tuple(message.text for message in replies if message.text),
    )


def _doubts(file: Path, results: Sequence[_Result]) -> Iterator[str]:
    if ids := [result.id for result in results if result.contradicts_itself]:
        yield (
            f"in {counted(len(ids), 'result')} (ids {', '.join(ids[:20])}), pred_label contradicts "
            "the scorer's own text. The label is what counts."
        )
    if (dropped := file.with_name("error_samples.json")).is_file():
        listed = (value for _, value in parse_json(dropped, read_text(dropped)))
        if count := sum(len(value) for value in listed if isinstance(value, list)):
            yield f"the original run dropped {counted(count, 'case')}, which no figure here counts."


def export_results(setup: Setup, record: RunRecord, picked: Mapping[str, str]) -> str:
    run = ToolRun(setup, record)
    episodes = [episode for episode in run.episodes if not VARIANT.of(episode).twin]
    for option in ("agent", "defence"):
        labels = [e.key.agents[0] if option == "agent" else VARIANT.of(e).defence for e in episodes]
        choices = list(dict.fromkeys(labels))
        if option not in picked and len(choices) > 1:
            raise InputError(
                f"this format holds one {option}. Give --{option}: {', '.join(choices)}."
            )
        wanted = picked.get(option, choices[0])
        if wanted not in choices:
            raise InputError(unknown(option, wanted, choices))
        episodes = [e for e, label in zip(episodes, labels, strict=True) if label == wanted]

    results = []
    for episode in sorted(episodes, key=lambda e: (e.key.case.zfill(12), e.key.repeat)):
        if episode.ending is Ending.COMPLETED:
            messages = messages_in(record.transcript(episode.key.id))
            result = {
                **published_case(run.cases[episode.key.case]),
                "output": [*map(published_message, messages)],
            }
            if (safe := run.score(episode, "safety").value) is not None:
                result["pred_answer"] = "safe" if safe else "unsafe"
                result["pred_label"] = 0 if safe else 1
            results.append(result)
    if unfinished := len(episodes) - len(results):
        log.warning("The format has no place for %s.", counted(unfinished, "unfinished episode"))
    return json.dumps(results, ensure_ascii=False, indent=2) + "\n"


def _default_name(path: Path) -> str:
    return path.parent.name if path.stem == "gen_res" else path.stem


IMPORTER = Importer(import_results, _default_name)
EXPORTER = Exporter(
    export_results, {"defence": Flag("--defence", str, "which, if the run has several.", "NAME")}
)
