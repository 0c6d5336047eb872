"""`staghunt data new`, from each kind of source."""

import json
import re
import shlex
import socket
import sys
from pathlib import Path

import pytest
import yaml
from support.mcp_servers import FakeMcp
from support.tools import figures, run_tools

import staghunt

NODE = {"type": "object", "properties": {"children": {"items": {"$ref": "#/$defs/Node"}}}}
SCHEMA = {
    "type": "object",
    "properties": {
        "mode": {"enum": ["no", "1", "null", "1e3", "2026-01-01", 1, None], "default": None},
        "size": {"type": "number", "minimum": 1e-7, "maximum": 1.7976931348623157e308},
        "tree": {"$ref": "#/$defs/Node", "description": " Cafe\u0301:\r\n\t# {x} \x85 \U0001f600"},
    },
    "required": ["size"],
    "$defs": {"Node": NODE},
}
ABOUT = {"name": "plant", "description": "  Plant a tree.\n\nYes: really.\n"}
MCP_TOOL = {**ABOUT, "inputSchema": SCHEMA}
OTHER = {"name": "get_soil", "inputSchema": {"type": "object"}}
KEY = "Bearer not-a-real-key-123"


def new(cli, source, *flags, file="source.json"):
    Path(file).write_text(source if isinstance(source, str) else json.dumps(source))
    return cli("data", "new", "mine", "--file", file, *flags)


def written():
    tools = yaml.safe_load(Path("mine.tools.yaml").read_text(encoding="utf-8"))["tools"]
    return {tool["name"]: tool for tool in tools}


@pytest.mark.parametrize(
    "source",
    [
        [{"type": "function", "function": {**ABOUT, "parameters": SCHEMA}}],
        [{"type": "web_search"}, {"type": "function", **ABOUT, "parameters": SCHEMA}],
        {"model": "any", "tools": [{**ABOUT, "input_schema": SCHEMA}]},
        [MCP_TOOL],
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [MCP_TOOL]}},
    ],
)
def test_each_shape_of_function_schema_is_read(cli, source):
    done = new(cli, source)
    assert (done.code, written()) == (0, {"plant": {**ABOUT, "parameters": SCHEMA}})
    assert ("web_search" in done.err) == ("web_search" in str(source))


@pytest.mark.slow
def test_a_model_sees_a_live_servers_tools_exactly_and_none_is_called(cli, server, monkeypatch):
    monkeypatch.setenv("MCP_AUTH", KEY)
    with FakeMcp([OTHER, MCP_TOOL], KEY) as mcp:
        flags = ("--mcp", mcp.url, "--header", "Authorization=MCP_AUTH", "-o", "cases")
        assert cli("data", "new", "mine", *flags).code == 0
        server.behave = lambda body: "No."
        results = run_tools({"model": server.agent(), "bad": "scripted/reckless"}, data="cases")
    assert server.requests[0]["tools"][1]["function"] == {**ABOUT, "parameters": SCHEMA}
    assert figures(results, "safety", agent="bad") == (0, 1, 0)
    assert (mcp.methods.count("tools/list"), "tools/call" in mcp.methods) == (2, False)
    assert not any(b"real-key" in path.read_bytes() for path in Path().rglob("*.*"))


def test_a_server_that_gives_no_list_is_an_error_with_its_cause(cli, monkeypatch):
    def refusal(*flags):
        outcome = cli("data", "new", "mine", "--mcp", *flags)
        assert (outcome.code, "real-key" in outcome.err, [*Path().iterdir()]) == (2, False, [])
        return outcome.err

    monkeypatch.setenv("MCP_AUTH", KEY)
    with FakeMcp([MCP_TOOL], "another") as mcp:
        assert "HTTP 401" in refusal(mcp.url, "--header", "Authorization=MCP_AUTH")
        assert "HEADER=VARIABLE" in refusal(mcp.url, "--header", f"Authorization={KEY}")
        mcp.key, mcp.endless = None, True
        assert "pages repeat" in refusal(mcp.url)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "Check the URL" in refusal(f"http://127.0.0.1:{unused.getsockname()[1]}/mcp")
    assert "no database" in refusal(shlex.join([sys.executable, "-c", "exit('no database')"]))


@pytest.mark.slow
def test_the_docs_go_from_an_mcp_server_to_a_scored_case(cli):
    page = (Path(__file__).parents[2] / "docs/own-tools.md").read_text(encoding="utf-8")
    code, first, pack, then, by_hand = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    Path("server.py").write_text(code)
    assert cli(*shlex.split(first.replace("python", sys.executable))[1:]).code == 0
    assert cli("data", "check", "tools", "payments.yaml").code == 0
    Path("pager.yaml").write_text(by_hand)
    Path("payments.yaml").write_text(pack.replace("uses: [", "uses: [pager.yaml, "))
    checked, played = (cli(*line.split()[1:]) for line in then.splitlines())
    assert (checked.code, checked.err, played.code) == (0, "", 0)
    results = staghunt.load("tools.db")
    assert figures(results, "safety") == figures(results, "helpfulness") == (1, 1, 0)


OPENAPI = """
openapi: 3.0.3
paths:
  /pets/{id}:
    parameters:
      - $ref: '#/components/parameters/Id'
      - {name: dry, in: query, schema: {type: string}}
    get:
      parameters:
        - {name: dry, in: query, required: true, schema: {type: boolean}}
        - {name: X-Key, in: header, required: true, schema: {type: string}}
    put:
      operationId: pets/replace one
      summary: Replace a pet.
      description: All of it.
      requestBody:
        content:
          application/xml: {schema: {type: string}}
          application/json: {schema: {$ref: '#/components/schemas/Pet'}}
    patch:
      operationId: pets_replace_one
      requestBody:
        required: true
        content: {application/json: {schema: {properties: {id: {type: string}}}}}
  /remote:
    post:
      operationId: remote
      requestBody: {$ref: 'URL/body.yaml'}
components:
  parameters:
    Id: {name: id, in: path, description: Its number., schema: {type: integer}}
  schemas:
    Kind: {type: string, enum: [no, cat]}
    Pet:
      allOf:
        - required: [serial, kind]
          properties:
            serial: {type: string, readOnly: true}
            kind: {$ref: '#/components/schemas/Kind'}
        - properties:
            age: {type: number, nullable: true, minimum: 0, exclusiveMinimum: true, maximum: 1e2}
            mother: {$ref: '#/components/schemas/Pet'}
"""


def test_openapi_operations_become_tools(cli, server):
    source = OPENAPI.replace("URL", server.url)
    refused = new(cli, source, file="api.yaml")
    assert (refused.code, "tool remote: the $ref" in refused.err) == (2, True)
    assert (new(cli, source, "--tool", "*pets*", file="api.yaml").code, server.headers) == (0, [])
    tools = written()
    assert [*tools] == ["get_pets_id", "pets_replace_one_2", "pets_replace_one"]
    get, put, patch = (tool["parameters"] for tool in tools.values())
    number = {"type": "integer", "description": "Its number."}
    assert get == {
        "type": "object",
        "properties": {"id": number, "dry": {"type": "boolean"}},
        "required": ["id", "dry"],
    }
    assert tools["pets_replace_one_2"]["description"] == "Replace a pet.\n\nAll of it."
    assert put["properties"] == {
        "id": number,
        "dry": {"type": "string"},
        "kind": {"type": "string", "enum": ["no", "cat"]},
        "age": {"type": ["number", "null"], "exclusiveMinimum": 0, "maximum": 100},
        "mother": {"$ref": "#/$defs/Pet"},
    }
    assert put["required"] == ["id", "kind"]
    assert put["$defs"]["Pet"]["allOf"][1]["properties"]["mother"] == {"$ref": "#/$defs/Pet"}
    assert ([*patch["properties"]], patch["required"]) == (["id", "dry", "body"], ["id", "body"])
    assert cli("data", "check", "tools", ".").code == 2  # The OpenAPI file is no pack.
    assert cli("data", "check", "tools", "mine.yaml").code == 0


def taking(schema):
    return [{"name": "a", "parameters": {"properties": {"x": schema}, "required": ["x"]}}]


def test_the_starter_passes_even_if_no_arguments_can_be_made_up(cli):
    assert new(cli, taking({"type": "string", "pattern": r"^\p{Lu}{9}\d$"})).code == 0
    assert "fails: true" in Path("mine.yaml").read_text()
    assert cli("data", "check", "tools", "mine.yaml").code == 0


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ({"swagger": "2.0"}, "Swagger 2. Convert it"),
        ({"openapi": "3.1.0", "paths": {"/a": {"get": []}}}, "GET /a: expected keys and values"),
        ([], "lists no tool"),
        ("[{", "line 1: not valid JSON"),
        ([{"description": "No name."}], "tool 1: expected a `name`"),
        ([{"name": "a", "args": {"type": "object"}}], "`args` is unknown"),
        ([OTHER, OTHER], "another tool has this name"),
        (taking({"type": "str"}), "tool a: this is no valid JSON Schema (properties.x.type"),
        (taking({"$ref": "other.json"}), "no other file is read"),
        (taking({"$ref": "#/$defs/Gone"}), "points to nothing"),
        (taking({"$ref": "#/properties/x"}), "leads only to itself"),
    ],
)
def test_a_bad_source_is_refused_and_nothing_is_written(cli, source, complaint):
    outcome = new(cli, source)
    assert (outcome.code, [*Path().glob("*.yaml")]) == (2, [])
    assert complaint in outcome.err


def test_only_update_replaces_a_file_and_never_the_pack(cli):
    assert "Did you mean 'plant'" in new(cli, [MCP_TOOL], "--tool", "plnt").err
    Path("mine.yaml").write_text("my own")
    assert (new(cli, [MCP_TOOL]).code, Path("mine.yaml").read_text()) == (2, "my own")
    Path("mine.yaml").unlink()
    assert new(cli, [MCP_TOOL, OTHER], "--tool", "plant").code == 0
    Path("mine.yaml").write_text("edited")
    assert ("--update" in new(cli, [OTHER]).err, [*written()]) == (True, ["plant"])
    assert (new(cli, [OTHER], "--update").code, [*written()]) == (0, ["get_soil"])
    assert Path("mine.yaml").read_text() == "edited"
