"""Hosting the environment that a team shares, inside a worker."""

import random
from collections.abc import Callable, Sequence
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
                return self._call(self._after(earlier), call)[1]
            case MakeCall(call):
                self._host, report = self._call(self._host, call)
                return report
            case EndRound(number):
                self._host, ending = self._end_round(self._host, number)
                return ending
            case Foresee(calls, number):
                host, _ = self._end_round(self._after(calls), number)
                return {host.name: host.state()}
        assert isinstance(request, Assess)
        return self._assessment()

    def _copy(self, host: TypedHost, caller: str, number: int) -> TypedHost:
        environment = host.environment.model_copy(deep=True)
        if isinstance(environment, SharedEnvironment):
            environment._team = self._team
            environment._caller = caller
            environment._round_number = number
        return TypedHost(host.name, environment)

    def _after(self, calls: Sequence[SeatCall]) -> TypedHost:
        host = self._host
        for call in calls:
            host, _ = self._call(host, call)
        return host

    def _call(self, host: TypedHost, call: SeatCall) -> tuple[TypedHost, CallReport]:
        random.seed(call["seed"])
        after = self._copy(host, call["seat"], call["round"])
        arguments = after.check(call["tool"], call["arguments"])
        outcome = self._run_tool(after, call["tool"], call["arguments"])
        if "result" not in outcome:
            after = host
        return after, CallReport(
            arguments=arguments, outcome=outcome, changed=_changed_fields(host, after)
        )

    def _end_round(self, host: TypedHost, number: int) -> tuple[TypedHost, RoundReport]:
        after = self._copy(host, "", number)
        news, over = None, False
        if isinstance(after.environment, SharedEnvironment):
            news = after.environment.end_round()
            over = bool(after.environment.is_over())
        return after, RoundReport(
            news=str(news) if news else None, over=over, changed=_changed_fields(host, after)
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


def _changed_fields(before: TypedHost, after: TypedHost) -> list[str]:
    old, new = before.state(), after.state()
    return [field for field in new if new[field] != old.get(field)]


def _finite(number: float) -> float:
    if not isfinite(number):
        raise ValueError(f"a payoff or a margin is {number}, and must be a finite number")
    return float(number)
