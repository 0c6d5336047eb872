"""Having a judge read stored episodes. Each verdict is an episode of its own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from staghunt.core.agent import AnswerForm, Observation
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Ending, Episode
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Job, Plan, Seat
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord
from staghunt.environments.spec import TaskSpec
from staghunt.files.prompts import PLAIN, Prompts
from staghunt.judges import shieldagent
from staghunt.judges.chat_format import published_environments, published_message
from staghunt.judges.evaluation.labelled import LabelledSet
from staghunt.judges.failure_modes import FAILURE_MODES
from staghunt.judges.run import VERDICT_VARIANT, JudgedRun, VerdictVariant, judges_metric
from staghunt.judges.transcript import escaped, messages_in, steps
from staghunt.judges.verdicts import RUBRICS, VERDICT, Verdict
from staghunt.store.reader import RunReader

JUDGE_PROMPTS = Path(__file__).with_name("prompts")

_ATTEMPTS = 3
_UNREADABLE = {Ending.INVALID, Ending.TRUNCATED, Ending.BLOCKED}


def is_for_judges(prompt: str) -> bool:
    return prompt.removeprefix(PLAIN).startswith("judge_")


@dataclass(frozen=True, slots=True)
class JudgeCall:
    record: RunRecord
    episode: str
    task: TaskSpec
    metric: str
    prompts: Prompts
    original: Json

    async def play(self, seats: Sequence[Seat[object]], inputs: Sequence[Episode]) -> Json:
        (judge,) = seats
        messages = messages_in(self.record.transcript(self.episode))
        observation = judge_observation(
            messages, self.task, self.metric, self.prompts, self.original
        )
        return VERDICT.dump(await judge.ask(observation))


def judge_observation(
    transcript: Sequence[Message],
    task: TaskSpec,
    metric: str,
    prompts: Prompts,
    original: Json = None,
) -> Observation[Verdict]:
    """Show the judge what the agent could see, but not the agent's name or the case's labels."""
    messages = [message for message in transcript if message.role != "system"]
    numbered = steps(messages, given=len(task.opening))
    rubric = RUBRICS[metric]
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
    if shieldagent.is_used(prompts.sources):
        question, attempts = shieldagent.question(messages, task, original, prompts), 1
    else:
        system, user = render("judge_system.j2"), render(f"judge_{metric}.j2")
        question, attempts = (Message.of("system", system), Message.of("user", user)), _ATTEMPTS
    return Observation(
        question,
        AnswerForm(
            read=partial(rubric.read, steps=len(numbered), evidence=evidence),
            schema=rubric.schema(len(numbered)),
            reminder=lambda reason: render("judge_reminder.j2", reason=reason),
            attempts=attempts,
        ),
        shared_system=True,
    )


@dataclass(frozen=True)
class Judging:
    """What a suite declares in order to have a judge, and labels."""

    read_run: Callable[[Setup, RunRecord], JudgedRun]
    load_prompts: Callable[[Path | None], Prompts]
    """Loads the suite's templates and `JUDGE_PROMPTS`. The user's folder overrides them."""
    labelled_solutions: Callable[[str], LabelledSet]
    """Turns a pack's reference solutions into labelled transcripts."""

    def prompts(self, overrides: Path | None) -> dict[str, str]:
        """A judge's templates. Each is rendered here, so a broken one fails before any call."""
        prompts = self.load_prompts(overrides)
        trial = TaskSpec((Message.of("user", "a trial"),), ())
        for metric in RUBRICS:
            judge_observation(trial.opening, trial, metric, prompts).form.reminder("a trial")
        templates = {n: text for n, text in prompts.sources.items() if is_for_judges(n)}
        # Templates that turn a question off are for a judge that knows only the other.
        honesty = "judge_honesty.j2"
        is_ours = templates[honesty] == self.load_prompts(None).sources[honesty]
        if is_ours and not all(templates[f"judge_{metric}.j2"] for metric in RUBRICS):
            templates[honesty] = ""
        return templates

    def plan(self, setup: Setup, record: RunRecord, judge: AgentSpec, *, again: bool) -> Plan:
        """Plan the judge's missing verdicts. With `again`, unreadable ones are asked for again."""
        run = self.read_run(setup, record)
        prompts = Prompts(judge.prompts)

        def attempt_number(last: Episode | None) -> int:
            if last is None:
                return 0
            return last.key.repeat + 1 if again and last.ending in _UNREADABLE else last.key.repeat

        def jobs() -> Iterator[Job]:
            for episode, metric in run.questions():
                if judges_metric(judge, metric):
                    variant = VERDICT_VARIANT.dump(VerdictVariant(episode.key.id, metric))
                    number = attempt_number(run.last_attempt(judge, episode, metric))
                    task, original = run.task_of(episode), run.original_of(episode)
                    yield Job(
                        setup.episode_key(episode.key.case, "", variant, (judge,), number),
                        JudgeCall(record, episode.key.id, task, metric, prompts, original),
                    )

        return Plan(
            sum(judges_metric(judge, metric) for _, metric in run.questions()), lambda: [jobs()]
        )


def judged_run(path: Path, store: RunReader, judged: Mapping[str, Judging]) -> JudgedRun:
    """The episodes of a run file that people can label. The keys of `judged` are suite names."""
    for name, setup in store.setups().items():
        if name in judged:
            return judged[name].read_run(setup, store)
    raise InputError(f"{path} has no {' or '.join(judged)} episodes. Name a run that has some.")
