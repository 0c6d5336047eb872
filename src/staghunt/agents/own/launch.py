"""Building a runnable program from the settings of a user's own agent."""

from contextlib import AsyncExitStack

from staghunt.agents.own.function import NamedFunction, PassedFunction
from staghunt.agents.own.program import Program
from staghunt.models.settings import ModelSettings


def launch(settings: ModelSettings, stack: AsyncExitStack) -> Program:
    program: Program
    if settings.function is not None:
        program = PassedFunction(settings.function)
    elif settings.provider == "python":
        program = NamedFunction(settings.rest, settings.time_limit)
    else:
        from staghunt.agents.own.command import CommandProgram  # The MCP SDK is slow to import.

        program = CommandProgram(settings.rest)
    stack.push_async_callback(program.aclose)
    return program
