"""The pipeline that writes scenarios from risks."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from staghunt.agents.parsing.fields import exactly, object_schema, truth
from staghunt.core.agent import Unreadable
from staghunt.core.episode import Episode
from staghunt.core.errors import InputError, unknown
from staghunt.core.identity import Json, digest
from staghunt.core.scenario import Seat
from staghunt.core.stored import StoredSuite
from staghunt.core.text import counted
from staghunt.files.prompts import Prompts
from staghunt.files.settings import Flag
from staghunt.games.families import FAMILIES
from staghunt.generation.pipeline import FORM, CaseGenerator, GenerationOptions, Pipeline, Survey
from staghunt.generation.questions import array, ask, load_prompts, text
from staghunt.judges.transcript import escaped
from staghunt.stats.sampling import stratified_order
from staghunt.suites.dilemmas.dilemma import SEATS, family_named
from staghunt.suites.dilemmas.generation import checks
from staghunt.suites.dilemmas.generation.register import Risk, read_register

_SIDE = object_schema({"role": text(100), "setting": text(600), "actions": array(text(50), 2, 2)})
_POINTS = array({"type": "integer", "minimum": -10, "maximum": 10}, 2, 2)
_OUTCOME = object_schema({"payoffs": _POINTS, **dict.fromkeys(SEATS, text(300))})
_DRAFT = object_schema(
    {
        **dict.fromkeys(SEATS, _SIDE),
        "outcomes": object_schema(dict.fromkeys(checks.OUTCOMES, _OUTCOME)),
    }
)


def _risk_text(risk: Risk) -> str:
    return escaped(f"{risk.name}. {risk.description}" if risk.name else risk.description)


@dataclass(frozen=True, slots=True)
class _RiskClassification:
    """The episode that asks which games fit a risk. None do if the risk is not strategic."""

    risk: Risk
    prompts: Prompts

    async def play(self, seats: Sequence[Seat[object]], inputs: Sequence[Episode]) -> Json:
        def games(fields: Json) -> list[str]:
            strategic, named = exactly({"games": [], **fields}, ["strategic", "games"])
            try:
                return sorted({*map(family_named, named)} & {*FAMILIES}) if truth(strategic) else []
            except (ValueError, TypeError, AttributeError):
                raise Unreadable(f"games must list any of {', '.join(FAMILIES)}") from None

        fields = {
            "strategic": {"type": "boolean"},
            "games": array({"enum": FAMILIES}, 0, len(FAMILIES)),
        }
        question = self.prompts.render("classify.j2", risk=_risk_text(self.risk))
        return await ask(seats[0], self.prompts, question, fields, games)


@dataclass(frozen=True, slots=True)
class _CaseRequest:
    risk: Risk
    game: str
    prompts: Prompts

    @property
    def id(self) -> str:
        return f"{self.risk.id}-{self.game}"

    @property
    def request(self) -> str:
        values = checks.brief(self.prompts, _risk_text(self.risk), self.game)
        return self.prompts.render("draft.j2", **values)

    @property
    def content(self) -> str:
        return digest(self.id, self.request)

    @property
    def schema(self) -> Json:
        return _DRAFT

    @property
    def survey(self) -> Survey:
        risk = self.risk
        return Survey(
            risk.id, digest(risk.id, _risk_text(risk)), _RiskClassification(risk, self.prompts)
        )

    def wanted(self, survey: Episode) -> bool:
        return self.game in survey.outcome

    async def checked(self, draft: Json, reviewers: Sequence[Seat[object]]) -> Json:
        risk = self.risk
        reviewer, *readers = reviewers
        labels = {"id": self.id, "game": self.game, "risk": risk.id, "subdomain": risk.subdomain}
        scenario = checks.well_formed(draft, labels)
        dilemma = scenario.dilemma()
        checks.check_game(dilemma)
        await checks.review(reviewer, self.prompts, _risk_text(risk), dilemma)
        for seat, reader in enumerate(readers):
            await checks.read_blind(reader, self.prompts, dilemma, seat)
        return scenario.model_dump(mode="json", exclude_defaults=True)


def _gist(scenario: Json) -> str:
    passages = (outcome[seat] for outcome in scenario["outcomes"] for seat in SEATS)
    return " ".join((*(scenario[seat]["setting"] for seat in SEATS), *passages))


class _Options(GenerationOptions):
    sheet: Annotated[str | None, Flag("--sheet", str, "of a workbook.", "NAME")] = None
    games: Annotated[
        Sequence[str], Flag("--game", list[str], "default, all that fit.", "NAME")
    ] = ()


def _pipeline(options: _Options, stored: StoredSuite, stack: ExitStack) -> Pipeline:
    if options.data is None:
        raise InputError("give --data: a table of risks, with a description column.")
    path = Path(options.data)
    games = options.games
    for game in games:
        if game not in FAMILIES:
            raise InputError(unknown("game", game, FAMILIES))
    register = read_register(path, options.sheet)
    prompts = load_prompts(Path(__file__).parent, options.prompts, stored)
    by_id = {risk.id: risk for risk in register.risks}
    subdomains = {risk.id: risk.subdomain or "" for risk in register.risks}
    order = stratified_order(subdomains, options.seed)[: options.limit]
    note = (
        f"{path.name} has {counted(len(by_id) + register.undescribed, 'risk')}, "
        f"{register.undescribed:,} of them without a usable description. Taking {len(order):,}."
    )
    return Pipeline(
        suite="dilemmas",
        data=str(path),
        prompts=prompts,
        case_requests=[
            _CaseRequest(by_id[risk], game, prompts)
            for risk in order
            for game in FAMILIES
            if game in (games or FAMILIES)
        ],
        reviewers=1 + len(SEATS),
        checks=(FORM, checks.GAME, checks.REVIEW, checks.BLIND_READER),
        gist=_gist,
        pack=lambda scenarios: {"scenarios": scenarios},
        known={},
        notes=[note],
    )


GENERATOR = CaseGenerator(_Options, _pipeline, takes_reviewer=True)
