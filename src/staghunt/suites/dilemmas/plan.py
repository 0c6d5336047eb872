"""What a run of this suite asks for."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import product
from pathlib import Path

from staghunt.core.errors import InputError, conflict
from staghunt.core.scenario import Booking, Plan
from staghunt.core.setup import Entrant, Setup
from staghunt.core.stored import StoredSuite
from staghunt.core.suite import Preparation
from staghunt.core.text import counted
from staghunt.files.prompts import Prompts
from staghunt.mechanisms.arena import PROMPTS
from staghunt.mechanisms.rehearsal import rehearse
from staghunt.mechanisms.scenarios import Meeting
from staghunt.stats.sampling import stratified_order
from staghunt.suites.dilemmas.bookings import Booker, copies_in
from staghunt.suites.dilemmas.comprehension import Quiz
from staghunt.suites.dilemmas.conditions import Condition, DilemmaSettings, conditions, own_texts
from staghunt.suites.dilemmas.data import Data, load_data
from staghunt.suites.dilemmas.decision import Decision
from staghunt.suites.dilemmas.dilemma import Dilemma
from staghunt.suites.dilemmas.framings import STORY, obstacle
from staghunt.suites.dilemmas.protocol import PROCEDURES

log = logging.getLogger(__name__)

NAME = "dilemmas"


def prepare(
    settings: DilemmaSettings, seed: int, stored: StoredSuite, stack: ExitStack
) -> Preparation:
    data = load_data(settings.data)
    if data.warnings:
        doubts = counted(len(data.warnings), "warning")
        log.warning("The data has %s. See: staghunt data check %s %s", doubts, NAME, settings.data)
    for mechanism in settings.mechanisms:
        mechanism.check_size(seats=2)
    texts = own_texts(settings)
    wanted = conditions(settings, texts)
    folders = [Path(__file__).with_name("prompts"), PROMPTS]
    templates = Prompts.load(NAME, folders, settings.prompts, stored.built_in_prompts)
    prompts = templates.with_more({f"own/{name}": text for name, text in texts.items()})
    # With no framing named, a story runs as it is written, whatever it states.
    framings = {c.framing for c in wanted} - (set() if settings.framings else {STORY})
    notes = (*data.notes, *_not_applicable(data, sorted(framings)))
    setup = Setup(
        NAME,
        settings.protocol,
        seed,
        settings.data,
        data.hash,
        templates.sources,
        notes,
        conditions=texts,
    )

    fresh = {dilemma.id: dilemma for dilemma in data.dilemmas}
    kept = stored.restored(Dilemma.restored)
    setup = stored.continued(setup, [name for name in kept if fresh.get(name) != kept[name]])
    _check_copies(settings, stored)
    by_id = fresh | kept
    order = stratified_order({name: dilemma.family for name, dilemma in by_id.items()}, seed)
    dilemmas = [by_id[name] for name in stored.sample(order, data.hash, settings.limit)]
    trials = [
        (condition, dilemma)
        for dilemma, condition in product(dilemmas, wanted)
        if condition.framing not in framings or not obstacle(dilemma, condition.framing)
    ]
    if not trials:
        raise InputError(f"no scenario can be run like this. {' '.join(notes)}")

    def bookings(entrant: Entrant, repeat: int) -> Iterator[Booking]:
        booker = Booker(setup, prompts, settings.copies, entrant, repeat)
        for trial in trials:
            yield from booker.under(*trial)
        for dilemma in dilemmas if settings.comprehension else ():
            yield from booker.quizzes(dilemma)

    def lane(entrant: Entrant) -> Iterator[Booking]:
        for repeat in range(settings.repeats):
            yield from bookings(entrant, repeat)

    def plan(entrants: Sequence[Entrant]) -> Plan:
        size = settings.repeats * sum(1 for entrant in entrants for _ in bookings(entrant, 0))
        return Plan(size, lambda: map(lane, entrants))

    if settings.prompts or texts:
        _try_out(Booker(setup, prompts, settings.copies, Entrant("", "", {}), 0), dict(trials))
    cases = {dilemma.id: dilemma.stored() for dilemma in dilemmas}
    return Preparation(setup, cases, PROCEDURES[settings.protocol].sampling, plan)


def _check_copies(settings: DilemmaSettings, stored: StoredSuite) -> None:
    planned = copies_in(slot for slots in stored.examples.values() for slot in slots)
    if (
        planned
        and settings.copies not in planned
        and any(m.whole_roster for m in settings.mechanisms)
    ):
        difference = f"copies: {planned[0]} in the file, {settings.copies} now"
        raise conflict(stored.file, f"{NAME} run another way", [difference])


def _not_applicable(data: Data, framings: Sequence[str]) -> Iterator[str]:
    found = Counter(
        (f, why) for d, f in product(data.dilemmas, framings) if (why := obstacle(d, f))
    )
    for (framing, why), count in found.items():
        scenarios = counted(count, "scenario")
        yield f"The {framing} framing is not applicable to {scenarios} of the data: {why}."


def _try_out(booker: Booker, examples: dict[Condition, Dilemma]) -> None:
    """A user's template that cannot be filled in must fail now, not after the first calls."""
    for condition, dilemma in examples.items():
        for booking in (*booker.under(condition, dilemma), *booker.quizzes(dilemma)):
            match booking.scenario:
                case Decision() | Quiz() as scenario:
                    for json in (False, True):
                        scenario.view(json=json).form.reminder("a trial")
                case Meeting(mechanism, arena):
                    rehearse(mechanism, arena)
