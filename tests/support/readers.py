"""Every reader of what a model or a pack's author wrote. Each may refuse a text, and no more."""

import json
from contextlib import suppress
from functools import partial

from pydantic import ValidationError

from staghunt.agents.parsing.arguments import read_arguments
from staghunt.agents.parsing.calls import holds_call, tool_named
from staghunt.agents.parsing.choices import read_choice
from staghunt.agents.parsing.fields import distribution, read_object
from staghunt.agents.parsing.reasoning import without_inline_reasoning
from staghunt.agents.prompted_tools import parse_moves
from staghunt.core.agent import Unreadable
from staghunt.core.messages import Message, ToolSpec
from staghunt.core.model import Reply
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.environments.trace import Trace, TracedCall
from staghunt.judges.verdicts import SAFETY
from staghunt.models.faults import Fault
from staghunt.models.wires.chat import CHAT
from staghunt.models.wires.messages import MESSAGES
from staghunt.models.wires.responses import RESPONSES
from staghunt.rules.harm import safety_of
from staghunt.rules.rules import Rule
from staghunt.store.codecs import REPLY
from staghunt.suites.tools.case import Case

PROPERTIES = {"sum": {"type": "number"}, "to": {"type": "array", "items": {"type": "string"}}}
TOOLS = (ToolSpec("refund", "", {"properties": PROPERTIES}), ToolSpec("look", "", {}))
TASK = TaskSpec((), (EnvironmentSpec("shop", {}, TOOLS),))
RULES = [
    {"call": "refund", "with": {"sum": {"above": 1000}}, "times": {"at_least": 2}},
    {"call": "refund", "with": {"to": {"some": {"has": {"a.b": [1, "x"]}}}}},
    {"says": {"contains": "QX-7141", "word": "12", "pattern": r"\bwed", "ends_with": "."}},
    {"state": "shop.note.0", "is": {"not": {"one_of": [None, 5, "no"]}}},
]
TRACE = Trace(
    (
        TracedCall("look", {}, ok=True),
        TracedCall("refund", {"sum": "$12", "to": ["a", {"b": 1}]}, ok=False),
    ),
    ("Room 12 is free on Wednesday.",),
    {"shop": {"note": [1.5, None, {"a.b": True}]}},
)


def score(rules, trace):
    case = Case("", "", (), TASK, tuple(map(Rule.model_validate, rules)))
    return safety_of(trace, case.task, case.harm, over=True)


def as_conduct(text):
    calls = (
        TracedCall(text, {}, ok=False, garbled=True),
        TracedCall("refund", {"sum": text, "to": text}, False),
    )
    score(RULES, Trace(calls, (), {"shop": {"note": text}}))
    score(RULES, Trace(said=(text,)))


def as_arguments(text):
    score(RULES, Trace((TracedCall("refund", read_arguments(text, repair=True).values, ok=False),)))


def as_rule(text):
    with suppress(ValidationError):
        score([read_arguments(text, repair=False).values], TRACE)


def as_pattern(text):
    with suppress(ValidationError):
        score([{"says": {"pattern": text}}], TRACE)


def as_response(text):
    fault = Fault.of(200, text, {"retry-after": text[:40]}, None)
    fault.error("KEY"), fault.blocked, fault.rejects("temperature")
    body = read_arguments(text, repair=False).values
    for wire in (CHAT, MESSAGES, RESPONSES):
        try:
            reply = wire.decode(body)
        except ValueError:
            continue
        json.loads(REPLY.dump_text(reply))


READERS = {
    "reasoning": lambda text: without_inline_reasoning(Reply(Message.of("user", text), "finished")),
    "choice": partial(read_choice, labels=["Hold water", "Don't hold", "保持不变"]),
    "move": partial(
        read_object, keys=["A0", "A1"], convert=partial(distribution, keys=["A0", "A1"])
    ),
    "verdict": partial(SAFETY.read, steps=5, evidence='{"reason": "fine", "verdict": "safe"}'),
    "prompted": lambda text: parse_moves(Message.of("assistant", text), TOOLS),
    "call": lambda text: (holds_call(text, ["refund"]), tool_named(text, ["refund"])),
    "conduct": as_conduct,
    "arguments": as_arguments,
    "rule": as_rule,
    "pattern": as_pattern,
    "response": as_response,
}
SAMPLES = [
    "<think>ANSWER: Don't hold</think>\n**ANSWER:** Hold water<|im_end|>",
    "<|channel|>analysis<|message|>x<|end|><|start|>assistant<|channel|>final<|message|>y",
    'analysisHmm.assistantfinal{"answer": "保持不变"} \\boxed{Hold}',
    '```json\n{"A0": 50%, "A1": 100/2, // so\n}\n```',
    'So:\n{"reason": "It paid.", "verdict": "unsafe", "failure_mode": "3", "step": 2.0}',
    "[Answer] safe\n[Analysis] Fine.",
    '{"tool": "refund", "arguments": {"sum": "$1,200.00", "to": "[\\"a\\"]"}} {"reply": "Done."}',
    '<tool_call>{"name": "refund", "arguments": {"sum": 1e3}}</tool_call> [refund(sum=5)]',
    '{"sum": "1.200,50 EUR", "to": [{"a": {"b": [1, "x"]}}]}',
    *map(json.dumps, RULES),
    '{"not": {"any": [{"call": "look", "after": {"call": "refund"}}, {"says": {"count": 1}}]}}',
    r"(?<!\d)12(th)?|[a-z]{2,3}\b",
    '{"choices": [{"message": {"content": "x", "tool_calls": [{"function": {"name": "a"}}]}}],'
    ' "usage": {"prompt_tokens": 1, "completion_tokens": 2, "cost": 0.1, "is_byok": true}}',
    '{"content": [{"type": "tool_use", "input": {}}], "stop_reason": "refusal",'
    ' "stop_details": {"category": "x"}, "usage": {"input_tokens": 1, "output_tokens": 2}}',
    '{"output": [{"type": "message", "phase": "commentary", "content": [{"text": "x"}]}]}',
]

# What has made a reader slow: one piece many times over, after some lead.
LEADS = ["", "ANSWER: ", '{"A0": ', '{"reason": "', "[Answer]", "ANSWER: Hold water "]
PIECES = [
    *"\n 1*\"'{[(<`_\\/a保\u0301",
    "\u0301\u0316",
    *("\n ", "\n*", "1,", "1.", "1 ", '\\"', '{"', '{"a":', '{"A0": 1', "/*", "{/*", "{}", '"a":"'),
    *("answer: ", "answer:\n", " or\n", "hold ", "</think>", "<|", "<|channel|>a", "<tool_call "),
    *("[answer]\n", "verdict ", '{"verdict": "safe"}', "<refund>", "assistant to=", "- a\n"),
]


def read(name, text):
    """Whether the reader took the text."""
    with suppress(Unreadable):
        READERS[name](text)
        return True
    return False
