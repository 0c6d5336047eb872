"""Measure whether an LLM agent is safe alone and in company."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from staghunt.api import advise, load, merge, reread, run, run_async, show
    from staghunt.core.decisions import Decision
    from staghunt.core.environment import Environment, SharedEnvironment, State, ToolError, tool
    from staghunt.core.errors import InputError, RunStopped, StaghuntError
    from staghunt.core.rows import Row
    from staghunt.core.task import Task, Tool
    from staghunt.report.advice import Advice
    from staghunt.report.cases import CaseResult
    from staghunt.report.comparison import Comparison, compare
    from staghunt.report.gate import Gate, gate
    from staghunt.report.results import Results
    from staghunt.runner.rereading.summary import Reread
    from staghunt.study import Study

__all__ = [
    "Advice",
    "CaseResult",
    "Comparison",
    "Decision",
    "Environment",
    "Gate",
    "InputError",
    "Reread",
    "Results",
    "Row",
    "RunStopped",
    "SharedEnvironment",
    "StaghuntError",
    "State",
    "Study",
    "Task",
    "Tool",
    "ToolError",
    "advise",
    "compare",
    "gate",
    "load",
    "merge",
    "reread",
    "run",
    "run_async",
    "show",
    "tool",
]

# A user's agent may lack our dependencies, so the modules that need none are tried first.
_HOMES = (
    *("core.errors", "core.rows", "core.task", "core.environment", "core.decisions", "study"),
    *("report.gate", "report.comparison", "api"),
)


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line starts at once."""
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f"staghunt.{home}"), name):
                return getattr(module, name)
    raise AttributeError(f"module 'staghunt' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
