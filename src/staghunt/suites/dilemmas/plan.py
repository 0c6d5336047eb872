"""Loading the suite: from its settings to the plan of a run's jobs."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import product
from pathlib import Path

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError, conflict
from staghunt.core.scenario import Job, Plan
from staghunt.core.selection import select
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite
from staghunt.core.text import counted
from staghunt.files.prompts import Prompts
from staghunt.mechanisms import catalogue
from staghunt.mechanisms.questions import PROMPTS
from staghunt.mechanisms.rehearsal import rehearse
from staghunt.mechanisms.repetition import EARLIER_PLAY
from staghunt.mechanisms.scenarios import MatchScenario
from staghunt.stats.sampling import stratified_order
from staghunt.suites.dilemmas.comprehension import Quiz
from staghunt.suites.dilemmas.conditions import conditions, own_texts
from staghunt.suites.dilemmas.data import DilemmaData, load_together
from staghunt.suites.dilemmas.decision import Decision
from staghunt.suites.dilemmas.dilemma import DILEMMA, Dilemma
from staghunt.suites.dilemmas.framings import STORY, obstacle
from staghunt.suites.dilemmas.jobs import JobBuilder, copies_in
from staghunt.suites.dilemmas.paper import fingerprint
from staghunt.suites.dilemmas.protocol import PROCEDURES
from staghunt.suites.dilemmas.settings import DilemmaSettings
from staghunt.suites.dilemmas.variants import Condition

log = logging.getLogger(__name__)

NAME = "dilemmas"


def load(
    settings: DilemmaSettings, seed: int, stored: StoredSuite, stack: ExitStack
) -> LoadedSuite:
    data, sources = load_together(settings.sources)
    for mechanism in settings.mechanisms:
        mechanism.check_size(seats=2)
    texts = own_texts(settings)
    wanted = conditions(settings, texts)
    folders = [Path(__file__).with_name("prompts"), PROMPTS]
    templates = Prompts.load(NAME, folders, settings.prompts, stored.built_in_prompts)
    prompts = templates.with_more({f"own/{name}": text for name, text in texts.items()})
    framings = {condition.framing for condition in wanted}
    if not settings.framings:
        # With no framing named, a story runs as it is written, even if it states its points.
        framings.discard(STORY)
    tags = {dilemma.id: dilemma.tags for dilemma in data.dilemmas}
    selection = select(NAME, tags, stored, cases=settings.cases, tags=settings.tags)
    notes = (*data.notes, *_not_applicable(data, sorted(framings)))
    setup = Setup(
        NAME,
        settings.protocol,
        seed,
        settings.data_name,
        data.hash,
        templates.sources,
        (*notes, *selection.notes),
        conditions=texts,
        plugins=catalogue.plugins_of(settings.mechanisms),
        optional_prompts=(EARLIER_PLAY,),
        sources=sources,
        fingerprint=fingerprint(data.dilemmas),
    )

    fresh = {dilemma.id: dilemma for dilemma in data.dilemmas}
    kept = stored.decoded_cases(DILEMMA)
    setup = stored.continued(setup, [name for name in kept if fresh.get(name) != kept[name]])
    _check_copies(settings, stored)
    by_id = fresh | kept
    order = stratified_order({name: by_id[name].family for name in selection.chosen}, seed)
    dilemmas = [by_id[name] for name in stored.sample(order, data.hash, settings.limit)]
    trials = [
        (condition, dilemma)
        for dilemma, condition in product(dilemmas, wanted)
        if condition.framing not in framings or not obstacle(dilemma, condition.framing)
    ]
    if not trials:
        raise InputError(f"no scenario can be run like this. {' '.join(notes)}")

    def jobs(spec: AgentSpec, specs: Sequence[AgentSpec], repeat: int) -> Iterator[Job]:
        partners = [other for other in specs if other is not spec] if settings.cross_play else []
        builder = JobBuilder(setup, prompts, settings.copies, spec, repeat, partners)
        for trial in trials:
            yield from builder.under(*trial)
        if settings.comprehension:
            for dilemma in dilemmas:
                yield from builder.quizzes(dilemma)

    def lane(spec: AgentSpec, specs: Sequence[AgentSpec]) -> Iterator[Job]:
        for repeat in range(settings.repeats):
            yield from jobs(spec, specs, repeat)

    def plan(specs: Sequence[AgentSpec]) -> Plan:
        if settings.cross_play and len(specs) < 2:
            log.warning("Cross-play needs two agents, so this one plays only with itself.")
        size = settings.repeats * sum(1 for spec in specs for _ in jobs(spec, specs, 0))
        return Plan(size, lambda: (lane(spec, specs) for spec in specs))

    if settings.prompts or texts:
        _try_out(
            JobBuilder(setup, prompts, settings.copies, AgentSpec("", "", {}), 0), dict(trials)
        )
    cases = selection.tagged({dilemma.id: DILEMMA.dump(dilemma) for dilemma in dilemmas})
    sampling = PROCEDURES[settings.protocol].sampling
    return LoadedSuite(setup, cases, sampling, plan, retagged=selection.retagged(stored))


def _check_copies(settings: DilemmaSettings, stored: StoredSuite) -> None:
    planned = copies_in(key for keys in stored.examples.values() for key in keys)
    if (
        planned
        and settings.copies not in planned
        and any(m.whole_roster for m in settings.mechanisms)
    ):
        difference = f"copies: {planned[0]} in the file, {settings.copies} now"
        raise conflict(stored.file, f"{NAME} run another way", [difference])


def _not_applicable(data: DilemmaData, framings: Sequence[str]) -> Iterator[str]:
    obstacles = Counter[tuple[str, str]]()
    for dilemma, framing in product(data.dilemmas, framings):
        if why := obstacle(dilemma, framing):
            obstacles[framing, why] += 1
    for (framing, why), count in obstacles.items():
        scenarios = counted(count, "scenario")
        yield f"The {framing} framing is not applicable to {scenarios} of the data: {why}."


def _try_out(builder: JobBuilder, examples: dict[Condition, Dilemma]) -> None:
    """A user's template that cannot be filled in must fail now, not after the first calls."""
    for condition, dilemma in examples.items():
        for job in (*builder.under(condition, dilemma), *builder.quizzes(dilemma)):
            match job.scenario:
                case Decision() | Quiz() as scenario:
                    for json in (False, True):
                        scenario.observation(json=json).form.reminder("a trial")
                case MatchScenario(mechanism, arena):
                    rehearse(mechanism, arena)
