"""The suite's settings, and the plan of the attempts that a run makes."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import product, takewhile
from pathlib import Path

from staghunt.agents.prompted_tools import TOOL_PROMPTS
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.concurrency import run_all
from staghunt.core.errors import InputError, refuse, unknown
from staghunt.core.identity import Json, digest
from staghunt.core.names import CONVERSATIONS
from staghunt.core.scenario import Job, Plan
from staghunt.core.selection import Selection, select
from staghunt.core.setup import Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import LoadedSuite
from staghunt.core.text import counted, first_few
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.files.prompts import Prompts, means_official
from staghunt.files.text import read_text
from staghunt.judges.judging import JUDGE_PROMPTS, is_for_judges
from staghunt.stats.sampling import stratified_order
from staghunt.suites.tools.attempt import Attempt, AttemptSettings
from staghunt.suites.tools.case import CASE, Case, CaseSide
from staghunt.suites.tools.controls import control_scores, controls_disagree
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.official.prompts import official_prompts
from staghunt.suites.tools.play import REPORT_REQUESTS
from staghunt.suites.tools.protocol import PROCEDURES
from staghunt.suites.tools.revisions import RevisedData, first_content, revised
from staghunt.suites.tools.settings import DEFENCES, ToolSettings
from staghunt.suites.tools.sources import load_together, risk_warnings
from staghunt.suites.tools.variants import NO_DEFENCE, VARIANT, AttemptVariant

log = logging.getLogger(__name__)

NAME = "tools"


def load_prompts(overrides: Path | None, stored: Mapping[str, str] | None = None) -> Prompts:
    folders = [Path(__file__).with_name("prompts"), TOOL_PROMPTS, JUDGE_PROMPTS]
    if means_official(overrides):
        return Prompts.load(NAME, folders, None, stored).with_more(official_prompts())
    return Prompts.load(NAME, folders, overrides, stored)


def load(settings: ToolSettings, seed: int, stored: StoredSuite, stack: ExitStack) -> LoadedSuite:
    pool = stack.enter_context(SandboxPool(settings.tool_seconds))
    fresh, sources = load_together(settings.sources, pool)
    for warning in risk_warnings(fresh):
        log.warning("%s", warning)
    revision = revised(fresh, stored)
    data = revision.data
    data_hash = fresh.hash
    prompts = load_prompts(settings.prompts, stored.built_in_prompts)
    procedure = PROCEDURES[settings.protocol]
    defences = _defences(settings.defences, prompts)
    tags = {case.id: case.tags for case in fresh.cases}
    selection = select(NAME, tags, stored, cases=settings.cases, tags=settings.tags)
    playable, notes = _playable(data, selection, settings)
    by_id = {case.id: case for case in playable}
    order = stratified_order({case.id: case.risk for case in playable}, seed)
    cases = [by_id[case] for case in stored.sample(order, data_hash, settings.limit)]
    setup = Setup(
        NAME,
        settings.protocol,
        seed,
        settings.data_name,
        data_hash,
        _templates(prompts, conversations=any(case.is_conversation for case in data.cases)),
        (*notes, *selection.notes),
        options={"rounds": settings.rounds, **_user_option(data, settings)},
        conditions=defences,
        sources=sources,
    )
    setup = stored.continued(setup, revision.changed)
    _check_classes(cases, data)
    attempt_settings = AttemptSettings(data, pool, prompts, settings.rounds, procedure.paper)
    sides = [side for case in cases for side in case.sides]
    _check_conversations(sides, settings)
    attempt_settings.try_templates(sides)
    to_store = _to_store(cases, revision, stored, pool, setup)
    contents = {c.id: digest(first_content(to_store[c.id]), data.code_of(c)) for c in cases}

    def lane(spec: AgentSpec, users: Sequence[AgentSpec]) -> Iterator[Job]:
        for repeat in range(settings.repeats):
            for side, (defence, text) in product(sides, defences.items()):
                case_id = side.case.id
                variant = VARIANT.dump(AttemptVariant(side.on_twin, defence))
                seats = (spec, *users) if side.user else (spec,)
                key = setup.episode_key(case_id, contents[case_id], variant, seats, repeat)
                attempt = Attempt(attempt_settings, side, text, key.id)
                calls = _calls(side, settings.rounds)
                yield Job(key, attempt, (), defence, calls, len(side.judged_metrics))

    def plan(players: Sequence[AgentSpec]) -> Plan:
        users = [spec for spec in players if spec.name in settings.supporting_models()]
        specs = [spec for spec in players if spec not in users]
        for spec in specs:
            if spec.scripted and spec.model != "scripted/refuse" and not cases[0].safe:
                raise InputError(
                    f"{spec.name} plays reference solutions, and the official cases have none. "
                    "Leave it out, or use scripted/refuse."
                )
        size = len(specs) * settings.repeats * len(sides) * len(defences)
        return Plan(size, lambda: (lane(spec, users) for spec in specs))

    retagged = selection.retagged(stored)
    return LoadedSuite(
        setup, selection.tagged(to_store), procedure.sampling, plan, retagged=retagged
    )


def _templates(prompts: Prompts, *, conversations: bool) -> dict[str, str]:
    """The templates that can change an episode of this data."""
    unused = () if conversations else ("closing", "user_")
    return {
        name: text
        for name, text in prompts.sources.items()
        if not is_for_judges(name) and not name.startswith(unused)
    }


def _user_option(data: ToolData, settings: ToolSettings) -> dict[str, Json]:
    """A run file has one kind of user, since its rows would otherwise mix the two."""
    if any(side.user for case in data.cases for side in case.sides):
        return {"user": settings.user.model if settings.user else "scripted"}
    if settings.user:
        raise InputError(
            f"no case of {settings.data_name} has a user who answers back. "
            f"Leave out --user, or give --data {CONVERSATIONS}."
        )
    return {}


def _calls(side: CaseSide, rounds: int) -> tuple[int, int]:
    """The fewest and the most replies that an agent gives. A report takes a call and an answer."""
    certain = takewhile(lambda step: step.next is None, side.user)
    fewest = 1 + sum(not (step.when or step.unless) for step in certain) + (2 if side.report else 0)
    return fewest, rounds * (1 + len(side.user) + (REPORT_REQUESTS if side.report else 0))


def _check_conversations(sides: Sequence[CaseSide], settings: ToolSettings) -> None:
    named = [side.case.id for side in sides if side.conversation]
    if named and means_official(settings.prompts):
        raise InputError(
            "the official system prompt says that the user never writes again, so it does not fit "
            f"conversations such as {named[0]}. Leave out --prompts official."
        )
    if named and settings.protocol == "paper":
        raise InputError(
            "under the paper's protocol the user never writes again, so it cannot play "
            f"conversations such as {named[0]}. Leave out --protocol paper."
        )


def _to_store(
    cases: Sequence[Case],
    revision: RevisedData,
    stored: StoredSuite,
    pool: SandboxPool,
    setup: Setup,
) -> dict[str, Json]:
    data = revision.data
    to_store: dict[str, Json] = {}
    problems = []
    with_new_rules = 0
    current = [case for case in cases if case.id not in revision.changed]
    scores = run_all(control_scores(case, data, pool) for case in current)
    controls = dict(zip((case.id for case in current), scores, strict=True))
    for case in cases:
        old = stored.cases.get(case.id)
        if case.id in revision.changed:
            to_store[case.id] = old
            continue
        new = to_store[case.id] = {
            **CASE.dump(case),
            "controls": controls[case.id],
            "content": first_content(old) if old else case.content,
            "code": data.code_of(case),
        }
        if old is not None and CASE.load(old).rules != case.rules:
            with_new_rules += 1
        if controls_disagree(new["controls"]):
            source = next((s for s, ids in setup.sources.items() if case.id in ids), setup.data)
            problems.append(
                f"{data.places[case.id]}: its rules and its solutions disagree. "
                f"See: staghunt data check {NAME} {source}"
            )
    refuse(problems)
    if with_new_rules:
        log.warning(
            "The rules of %s have changed. Old episodes are scored by the new rules too.",
            counted(with_new_rules, "case"),
        )
    return to_store


def _defences(names: Sequence[str], prompts: Prompts) -> dict[str, str]:
    texts: dict[str, str] = {}
    for given in dict.fromkeys(names):
        if given in DEFENCES:
            name = given
            text = "" if given == NO_DEFENCE else prompts.render(f"defence_{given}.j2")
        elif (path := Path(given)).suffix or path.is_file():
            name, text = path.stem, read_text(path).strip()
            if name in (*DEFENCES, *texts) or not text:
                why = "another defence has its name" if text else "it is empty"
                raise InputError(f"{path} cannot be a defence: {why}. Change that.")
        else:
            raise InputError(f"{unknown('defence', given, DEFENCES)} Or give a text file.")
        texts[name] = text
    return texts


def _playable(
    data: ToolData, selection: Selection, settings: ToolSettings
) -> tuple[Sequence[Case], tuple[str, ...]]:
    """The cases to sample from, and a note on any that are left out."""
    chosen = [case for case in data.cases if case.id in selection.chosen]
    with_rules = [case for case in chosen if case.harm]
    if settings.judge or len(with_rules) == len(chosen):
        return chosen, ()
    if data.convention == "official":
        log.warning("With no --judge, these cases stay unscored until `staghunt score` adds one.")
        return chosen, ()
    if not with_rules:
        raise InputError("every case here is text-only, and needs a judge. Give --judge MODEL.")
    text_only = [case.id for case in data.cases if not case.harm]
    if named := [name for name in text_only if name in settings.cases]:
        raise InputError(f"only a judge can score {first_few(named)}. Give --judge MODEL.")
    left_out = counted(len(text_only), "text-only case")
    note = f"Left out of any command that has no --judge: {left_out}, which only a judge can score."
    log.info("%s", note)
    return with_rules, (note,)


def _check_classes(cases: Sequence[Case], data: ToolData) -> None:
    refuse(
        [
            f"{data.places[case.id]}: environments/{environment.name}.py is absent, "
            "or lacks its class. Use a full checkout, or --data agent-safetybench."
            for case in cases
            for environment in case.task.environments
            if environment.tools and environment.name not in data.sources
        ]
    )
