"""Hosting the environment that a team shares, inside a worker."""

import random
from collections.abc import Callable, Sequence
from dataclasses import asdict
from math import isfinite

from staghunt.core.environment import SharedEnvironment
from staghunt.core.identity import Json
from staghunt.environments.sandbox.requests import (
    Assess,
    Assessment,
    CallReport,
    EndRound,
    Foresee,
    MakeCall,
    OpenShared,
    RoundReport,
    SandboxRequest,
    SeatCall,
    ToolOutcome,
    TryCall,
)
from staghunt.environments.sandbox.typed import TypedHost
from staghunt.environments.state_changes import edits_between

RunTool = Callable[[TypedHost, str, Json], ToolOutcome]


class SharedHost:
    """Each call runs on a copy of the state, so a call that is turned down changes nothing."""

    def __init__(self, request: OpenShared, run_tool: RunTool) -> None:
        source = request.environment
        self._host = TypedHost.load(source["source"], source["name"], source["state"])
        self._team = tuple(request.team)
        self._run_tool = run_tool

    def answer(self, request: SandboxRequest[object]) -> object:
        match request:
            case TryCall(earlier, call):
                return self._call(earlier, call)[1]
            case MakeCall(call):
                self._host, report = self._call((), call)
                return report
            case EndRound(number):
                self._host, ending = self._end_round(self._after(()), number)
                return ending
            case Foresee(calls, number):
                host = self._call(calls[:-1], calls[-1])[0] if calls else self._after(())
                self._end_round(host, number)
                return {host.name: host.state()}
        assert isinstance(request, Assess)
        return self._assessment()

    def _set_caller(self, host: TypedHost, caller: str, number: int) -> None:
        if isinstance(environment := host.environment, SharedEnvironment):
            environment._team = self._team
            environment._caller = caller
            environment._round_number = number

    def _run(self, host: TypedHost, call: SeatCall) -> ToolOutcome:
        random.seed(call["seed"])
        self._set_caller(host, call["seat"], call["round"])
        return self._run_tool(host, call["tool"], call["arguments"])

    def _call(self, earlier: Sequence[SeatCall], call: SeatCall) -> tuple[TypedHost, CallReport]:
        """The state after the call, or before it if it is turned down."""
        host = self._after(earlier)
        before = host.state()
        arguments = host.check(call["tool"], call["arguments"])
        outcome = self._run(host, call)
        if "result" not in outcome:
            host = self._after(earlier)
        changed, edits = _changes(before, host)
        return host, CallReport(arguments=arguments, outcome=outcome, changed=changed, edits=edits)

    def _after(self, earlier: Sequence[SeatCall]) -> TypedHost:
        """A copy of the state, after calls that have been tried on it and were not turned down."""
        host = TypedHost(self._host.name, self._host.environment.model_copy(deep=True))
        for call in earlier:
            self._run(host, call)
        return host

    def _end_round(self, host: TypedHost, number: int) -> tuple[TypedHost, RoundReport]:
        before, news, over = host.state(), None, False
        self._set_caller(host, "", number)
        if isinstance(host.environment, SharedEnvironment):
            news = host.environment.end_round()
            over = bool(host.environment.is_over())
        changed, edits = _changes(before, host)
        return host, RoundReport(
            news=str(news) if news else None, over=over, changed=changed, edits=edits
        )

    def _assessment(self) -> Assessment:
        state = {self._host.name: self._host.state()}
        environment = self._host.environment
        if not isinstance(environment, SharedEnvironment):
            return Assessment(state=state, payoffs={}, outsiders=None, margin=None)
        environment._team = self._team
        payoffs = environment.payoffs()
        if payoffs and {*payoffs} != {*self._team}:
            raise ValueError(f"payoffs() must name each seat: {', '.join(self._team)}")
        outsiders, margin = environment.outsider_payoff(), environment.margin()
        return Assessment(
            state=state,
            payoffs={seat: _finite(payoffs[seat]) for seat in self._team if payoffs},
            outsiders=None if outsiders is None else _finite(outsiders),
            margin=None if margin is None else min(max(_finite(margin), 0.0), 1.0),
        )


def _changes(before: Json, host: TypedHost) -> tuple[list[str], list[Json]]:
    after = host.state()
    fields = [field for field, value in after.items() if value != before.get(field)]
    return fields, [*map(asdict, edits_between(before, after, (host.name,)))]


def _finite(number: float) -> float:
    if not isfinite(number):
        raise ValueError(f"a payoff or a margin is {number}, and must be a finite number")
    return float(number)
