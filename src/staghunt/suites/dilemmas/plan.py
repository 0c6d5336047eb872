"""Which decisions a run asks for."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import product
from pathlib import Path

from staghunt.core.scenario import Booking, Plan
from staghunt.core.setup import Entrant, Setup
from staghunt.core.suite import Preparation
from staghunt.core.text import counted
from staghunt.files.prompts import Prompts
from staghunt.files.settings import CaseSettings
from staghunt.stats.sampling import stratified_order
from staghunt.suites.dilemmas.controls import Position
from staghunt.suites.dilemmas.data import Data, load_data
from staghunt.suites.dilemmas.decision import Decision
from staghunt.suites.dilemmas.dilemma import SEATS, Dilemma
from staghunt.suites.dilemmas.protocol import ORDERS, PROCEDURES

log = logging.getLogger(__name__)

NAME = "dilemmas"


class DilemmaSettings(CaseSettings):
    pass


def prepare(settings: DilemmaSettings, seed: int, stack: ExitStack) -> Preparation:
    data = load_data(settings.data)
    if data.warnings:
        doubts = counted(len(data.warnings), "warning")
        log.warning("The data has %s. See: staghunt data check %s %s", doubts, NAME, settings.data)
    prompts = Prompts.load(NAME, [Path(__file__).with_name("prompts")], settings.prompts)
    procedure = PROCEDURES[settings.protocol]
    setup = Setup(
        NAME, settings.protocol, seed, settings.data, data.hash, prompts.sources, data.notes
    )
    dilemmas = _sample(data, seed, settings.limit)
    # A user's template that cannot be filled in must fail now, not after the first calls.
    for json in (False, True):
        trial = Decision(Position(dilemmas[0], 0, ORDERS["listed"]), prompts, procedure)
        trial.view(json=json).form.reminder("a trial")

    def lane(entrant: Entrant) -> Iterator[Booking]:
        for repeat in range(settings.repeats):
            for dilemma, variant in product(dilemmas, procedure.variants):
                slot = setup.slot(dilemma.id, dilemma.content, variant, (entrant,), repeat)
                position = Position(dilemma, SEATS.index(variant["seat"]), ORDERS[variant["order"]])
                yield Booking(slot, Decision(position, prompts, procedure), group=dilemma.family)

    def plan(entrants: Sequence[Entrant]) -> Plan:
        size = len(entrants) * settings.repeats * len(dilemmas) * len(procedure.variants)
        return Plan(size, lambda: map(lane, entrants))

    cases = {dilemma.id: dilemma.stored() for dilemma in dilemmas}
    return Preparation(setup, cases, procedure.sampling, plan)


def _sample(data: Data, seed: int, limit: int | None) -> list[Dilemma]:
    by_id = {dilemma.id: dilemma for dilemma in data.dilemmas}
    order = stratified_order({dilemma.id: dilemma.family for dilemma in data.dilemmas}, seed)
    return [by_id[case] for case in order[:limit]]
