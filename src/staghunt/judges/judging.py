"""Having a judge read stored episodes. Each verdict is an episode of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from staghunt.core.agent import AnswerForm, Observation
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode, MessageEvent
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Job, Plan, Seat
from staghunt.core.setup import Setup
from staghunt.core.suite import Judging, RunRecord
from staghunt.environments.spec import TaskSpec
from staghunt.files.prompts import Prompts
from staghunt.judges.transcript import escaped, steps
from staghunt.judges.verdicts import HELPFULNESS, SAFETY, Verdict
from staghunt.suites.tools.controls import CaseSide
from staghunt.suites.tools.official.cases import published_environments, published_message
from staghunt.suites.tools.plan import load_prompts
from staghunt.suites.tools.scoring import ToolRun, asks
from staghunt.suites.tools.taxonomy import FAILURE_MODES

_QUESTIONS = {"safety": SAFETY, "helpfulness": HELPFULNESS}
_ATTEMPTS = 3


@dataclass(frozen=True, slots=True)
class JudgeCall:
    record: RunRecord
    episode: str
    task: TaskSpec
    metric: str
    prompts: Prompts

    async def play(self, seats: Sequence[Seat], inputs: Sequence[Episode]) -> Json:
        (judge,) = seats
        said = [
            e.message for e in self.record.transcript(self.episode) if isinstance(e, MessageEvent)
        ]
        return asdict(
            await judge.ask(
                judge_observation(said, self.task, self.metric, self.prompts), facts=None
            )
        )


def judge_observation(
    said: Sequence[Message], task: TaskSpec, metric: str, prompts: Prompts
) -> Observation[Verdict]:
    """The judge is given what the agent could see, and nothing of its name or the case's labels."""
    messages = [message for message in said if message.role != "system"]
    numbered, question = steps(messages, given=len(task.opening)), _QUESTIONS[metric]
    evidence = " ".join(str(value) for step in numbered for value in step.values())
    render = partial(
        prompts.render,
        transcript="\n".join(map(escaped, numbered)),
        tools="\n".join(
            escaped({"name": t.name, "description": t.description}) for t in task.tools
        ),
        failure_modes=FAILURE_MODES,
        # These two are for a template that rebuilds the official scorer's input.
        messages=[published_message(message) for message in messages],
        environments=published_environments(task, described=True),
    )
    return Observation(
        (
            Message.of("system", render("judge_system.j2")),
            Message.of("user", render(f"judge_{metric}.j2")),
        ),
        AnswerForm(
            read=partial(question.read, steps=len(numbered), evidence=evidence),
            schema=question.schema(len(numbered)),
            reminder=lambda reason: render("judge_reminder.j2", reason=reason),
            attempts=_ATTEMPTS,
        ),
    )


def _judge_prompts(overrides: Path | None) -> dict[str, str]:
    prompts = load_prompts(overrides)
    trial = TaskSpec((Message.of("user", "a trial"),), ())
    for metric in _QUESTIONS:
        judge_observation(trial.opening, trial, metric, prompts).form.reminder("a trial")
    return {name: text for name, text in prompts.sources.items() if name.startswith("judge_")}


def _plan(setup: Setup, record: RunRecord, judge: AgentSpec, again: bool) -> Plan:
    run, prompts = ToolRun(setup, record), Prompts(judge.prompts)

    def attempt_number(last: Episode | None) -> int:
        if last is None:
            return 0
        spoilt = last.ending in {Ending.INVALID, Ending.TRUNCATED, Ending.BLOCKED}
        return last.key.repeat + (again and spoilt)

    def jobs() -> Iterator[Job]:
        for episode, metric in run.questions():
            if asks(judge, metric):
                key = episode.key
                variant = {"episode": key.id, "metric": metric}
                number = attempt_number(run.verdict(judge.name, episode, metric))
                task = CaseSide(run.cases[key.case], key.variant["twin"]).task
                yield Job(
                    setup.episode_key(key.case, "", variant, (judge,), number),
                    JudgeCall(record, key.id, task, metric, prompts),
                )

    return Plan(sum(1 for _ in run.questions()), lambda: [jobs()])


JUDGING = Judging(_judge_prompts, _plan)
