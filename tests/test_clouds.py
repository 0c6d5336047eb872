"""Bedrock and Vertex. No test here may let a real chain of credentials run: it would go online."""

import asyncio
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import anthropic
import httpx2
import pytest
from aiohttp import web
from support.runs import SAMPLE, coverage, run
from support.servers import by_hash, completion
from support.tools import calls, in_turn, run_tools, write_pack
from support.vendors import KEY, PLACES, VARIABLES, on, to_messages

from staghunt.core.errors import InputError
from staghunt.core.model import Usage
from staghunt.models.clouds import BEDROCK, VERTEX
from staghunt.models.endpoint import Endpoint
from staghunt.models.faults import Fault
from staghunt.models.prices import pricing_of
from staghunt.models.settings import ModelSettings

pytestmark = pytest.mark.usefixtures("no_backoff")

CLOUDS = {"bedrock": BEDROCK, "vertex": VERTEX}
LOADERS = {
    "bedrock": "anthropic._cloud_clients.bedrock._client.get_auth_headers",
    "vertex": "anthropic._cloud_clients.vertex._client.load_auth",
}


@pytest.fixture(autouse=True)
def loader(monkeypatch):
    """Replaces the SDK's loaders of credentials with one that raises `error`."""
    state = SimpleNamespace(error=AssertionError("credentials were looked for"), on_loop=[])

    def load(**_):
        state.on_loop.append(asyncio._get_running_loop() is not None)
        raise state.error

    for name in LOADERS.values():
        monkeypatch.setattr(name, load)
    for cloud in CLOUDS.values():
        for variable in (*cloud.region_variables, *cloud.project_variables):
            monkeypatch.delenv(variable, raising=False)
    monkeypatch.setitem(sys.modules, "boto3", None)
    return state


@pytest.fixture
def no_key(vendor, monkeypatch):
    monkeypatch.setenv(VARIABLES[vendor.provider], "")
    monkeypatch.setattr("staghunt.models.clouds._is_installed", lambda module: True)


def command(vendor, *options, model="fake"):
    agent = ("-a", f"m={vendor.provider}/{model}", "--base-url", vendor.origin)
    return "run", "dilemmas", *agent, "--data", SAMPLE, "--limit", 1, "-o", "run.db", *options


def placed(vendor):
    return [f"--{name}={value}" for name, value in PLACES[vendor.provider].items()]


def library_error(cloud, text):
    return type("RefreshError", (Exception,), {"__module__": f"{cloud.libraries[0]}.errors"})(text)


@pytest.mark.parametrize(
    ("vendor", "model", "path"),
    [
        ("bedrock", "us.anthropic.claude-v1:0", "/model/us.anthropic.claude-v1:0/invoke"),
        ("bedrock", "arn:aws:bedrock:::profile/a", "/model/arn:aws:bedrock:::profile%2Fa/invoke"),
        (
            "vertex",
            "claude@1",
            "/v1/projects/mine/locations/global/publishers/anthropic/models/claude@1:rawPredict",
        ),
    ],
    indirect=["vendor"],
)
def test_the_model_goes_in_the_path_with_only_the_clouds_key(vendor, model, path, cli, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "meant-for-anthropic")
    assert cli(*command(vendor, *placed(vendor), model=model)).code == 0
    assert vendor.paths == [path] * 4
    assert "meant-for-anthropic" not in str(vendor.headers)


@on("vertex")
def test_variables_give_the_place_which_is_no_part_of_the_identity(vendor, cli, monkeypatch):
    monkeypatch.setenv("CLOUD_ML_REGION", "us-east5")
    monkeypatch.setenv("GOOGLE_CLOUD_PROJECT", "theirs")
    assert cli(*command(vendor)).code == 0
    assert "/projects/theirs/locations/us-east5/" in vendor.paths[0]
    assert (cli(*command(vendor, *placed(vendor))).code, len(vendor.paths)) == (0, 4)


@pytest.mark.parametrize(
    ("provider", "region", "url"),
    [
        ("bedrock", "eu-west-1", "https://bedrock-runtime.eu-west-1.amazonaws.com"),
        ("vertex", "global", "https://aiplatform.googleapis.com/v1"),
        ("vertex", "eu", "https://aiplatform.eu.rep.googleapis.com/v1"),
        ("vertex", "us-east5", "https://us-east5-aiplatform.googleapis.com/v1"),
    ],
)
def test_a_region_has_its_address(provider, region, url, monkeypatch):
    """This builds no client, and makes no call."""
    monkeypatch.setenv(VARIABLES[provider], KEY)
    settings = ModelSettings(model=f"{provider}/m", **PLACES[provider] | {"region": region})
    assert Endpoint.of(settings).url == url


def test_the_aws_profile_gives_the_region_that_no_variable_does(monkeypatch):
    session = SimpleNamespace(region_name="eu-north-1")
    monkeypatch.setitem(sys.modules, "boto3", SimpleNamespace(Session=lambda: session))
    monkeypatch.setattr("staghunt.models.clouds._is_installed", lambda module: True)
    assert BEDROCK.region(None) == "eu-north-1"
    monkeypatch.setenv("AWS_DEFAULT_REGION", "us-west-2")
    assert (BEDROCK.region(None), BEDROCK.region("us-east-1")) == ("us-west-2", "us-east-1")
    monkeypatch.setenv("AWS_REGION", "other.test/")
    with pytest.raises(InputError, match="not a region's name"):
        BEDROCK.region(None)


@pytest.mark.parametrize(
    ("vendor", "options", "cure"),
    [
        ("bedrock", [], "no region. Set AWS_REGION, or give --region"),
        ("bedrock", ["--region=US East"], "not a region's name"),
        ("bedrock", ["--region=us-east-1", "--batch"], "has no batches"),
        ("vertex", ["--project=mine"], "no region. Set CLOUD_ML_REGION"),
        ("vertex", ["--region=global"], "no project. Set ANTHROPIC_VERTEX_PROJECT_ID"),
        ("vertex", ["--region=global", "--project=mine", "--batch"], "has no batches"),
    ],
    indirect=["vendor"],
)
def test_a_bad_setup_exits_before_any_call(vendor, options, cure, cli):
    outcome = cli(*command(vendor, *options))
    assert (outcome.code, cure in " ".join(outcome.err.split()), vendor.paths) == (2, True, [])


@on(*CLOUDS)
def test_the_extra_is_needed_only_without_a_key(vendor, monkeypatch):
    monkeypatch.setitem(sys.modules, CLOUDS[vendor.provider].libraries[0], None)
    assert run({"m": vendor.agent()}, limit=1).complete
    monkeypatch.delenv(VARIABLES[vendor.provider])
    with pytest.raises(InputError, match=f"needs the `{vendor.provider}` extra"):
        run({"m": vendor.agent()}, "other.db", limit=1)


@on(*CLOUDS)
@pytest.mark.usefixtures("no_key")
def test_bad_credentials_get_a_cure_and_are_loaded_off_the_loop(vendor, loader):
    cloud = CLOUDS[vendor.provider]
    for loader.error in (RuntimeError(KEY), ValueError(KEY), library_error(cloud, KEY)):
        with pytest.raises(InputError, match=f"missing or expired.*{cloud.login}") as caught:
            run({"m": vendor.agent()}, limit=1)
        assert KEY not in str(caught.value)
    assert vendor.paths == []
    assert set(loader.on_loop) == {False}


@on(*CLOUDS)
@pytest.mark.usefixtures("no_key")
def test_a_login_server_that_is_down_is_tried_again(vendor, loader):
    loader.error = anthropic.APIConnectionError(request=httpx2.Request("POST", vendor.origin))
    loader.error.__cause__ = library_error(CLOUDS[vendor.provider], "down")
    with pytest.raises(InputError, match="cannot reach the server that gives credentials"):
        run({"m": vendor.agent()}, limit=1, concurrency=1)
    assert len(loader.on_loop) > 1


@on("bedrock")
def test_every_header_that_aws_would_sign_arrives_unchanged(vendor, monkeypatch):
    signed, prepare = [], anthropic.AsyncAnthropicBedrock._prepare_request

    async def note(client, request):
        signed.append(dict(request.headers))
        await prepare(client, request)

    monkeypatch.setattr(anthropic.AsyncAnthropicBedrock, "_prepare_request", note)
    run({"m": vendor.agent()}, limit=1, concurrency=1)
    assert signed[0] == {name: vendor.headers[0].get(name) for name in signed[0]}
    assert "accept-encoding" not in signed[0]  # Only aiohttp knows what it can decompress.


@on("bedrock")
def test_a_session_token_that_an_error_quotes_is_blanked(vendor, monkeypatch, caplog):
    token = "session/0123456789+abcdef=="
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", f"X-Amz-Security-Token: {token}")
    refusal = f"The canonical string was x-amz-security-token:{token}"
    vendor.behave = lambda body: vendor.failure(403, refusal) if vendor.sent[1:] else by_hash(body)
    run({"m": vendor.agent()}, limit=1, concurrency=1)
    shown = caplog.text + Path("run.db").read_text("latin-1")
    assert ("token:[key]" in shown, token in shown) == (True, False)


@pytest.mark.parametrize(
    ("cloud", "status", "message", "kind", "said"),
    [
        (BEDROCK, 429, "Too many tokens, please wait before trying again.", "throttled", ""),
        (BEDROCK, 503, "Bedrock is unable to process your request.", "throttled", ""),
        (BEDROCK, 424, "The model failed to process the request.", "TransientError", ""),
        (BEDROCK, 429, "Too many tokens per day, please wait.", "ModelUnavailable", "quota"),
        (BEDROCK, 403, "The security token is expired", "misconfigured", "aws sso login"),
        (BEDROCK, 403, "You don't have access to the model.", "misconfigured", "may use"),
        (BEDROCK, 400, "The provided model identifier is invalid.", "misconfigured", "region"),
        (BEDROCK, 400, "ID x with on-demand throughput isn’t supported.", "misconfigured", "id,"),
        (BEDROCK, 400, "Invalid API version: 2026-10-21", "misconfigured", "bedrock-2023-05-31"),
        (BEDROCK, 400, "Input is too long for requested model.", "RequestRejected", ""),
        (VERTEX, 429, "Quota exceeded for requests_per_base_model.", "throttled", ""),
        (VERTEX, 401, "Request had invalid authentication credentials.", "misconfigured", "gcloud"),
        (VERTEX, 404, "Publisher Model `x` was not found.", "misconfigured", "region"),
        (VERTEX, 400, "Project `p` is not allowed to use Publisher Model", "misconfigured", "id,"),
        (VERTEX, 400, "anthropic_version: not valid", "misconfigured", "vertex-2023-10-16"),
    ],
)
def test_the_clouds_errors_are_sorted(cloud, status, message, kind, said):
    error = Fault.of(status, json.dumps({"message": message}), {}, None).error("KEY", cloud)
    flags = [flag for flag in ("throttled", "misconfigured") if getattr(error, flag, False)]
    assert (flags or [type(error).__name__], said in str(error)) == ([kind], True)


@on(*CLOUDS)
def test_throttling_is_retried_and_a_refusal_names_the_login(vendor):
    vendor.behave = lambda body: by_hash(body) if vendor.sent[2:] else vendor.failure(429, "Wait.")
    assert (coverage(run({"m": vendor.agent()}, limit=1))["calls"], len(vendor.sent)) == (4, 6)
    vendor.behave = lambda body: vendor.failure(403, "Denied.")
    with pytest.raises(InputError, match=CLOUDS[vendor.provider].login):
        run({"m": vendor.agent()}, "other.db", limit=1)


@on("bedrock")
@pytest.mark.parametrize("dropped", ["nothing", "stop_reason"])
def test_a_guardrails_text_is_no_answer(vendor, dropped):
    def guarded(body):
        reply = to_messages(completion(by_hash(body)))
        reply.pop(dropped, None)
        return web.json_response(reply | {"amazon-bedrock-guardrailAction": "INTERVENED"})

    vendor.behave = guarded
    assert coverage(run({"m": vendor.agent()}, limit=1))["episodes"]["blocked"] == 4


@on(*CLOUDS)
def test_a_temperature_goes_with_the_older_version(vendor):
    with pytest.raises(InputError, match="rejects the setting temperature"):
        run({"m": vendor.agent(temperature=1)}, limit=1)
    older = {"anthropic_version": CLOUDS[vendor.provider].older_version}
    assert run({"m": vendor.agent(temperature=1, extra_body=older)}, "old.db", limit=1).complete
    assert vendor.sent[-1].items() >= {"temperature": 1, **older}.items()


@on("bedrock")
def test_a_tool_loop_marks_blocks_and_survives_a_refused_beta(vendor):
    play = in_turn(calls(("catalogue", {})), calls(("discard", {"book": "B2"})))
    refused = lambda: vendor.failure(400, "invalid beta flag")  # noqa: E731
    vendor.behave = lambda body: refused() if "anthropic_beta" in vendor.sent[-1] else play(body)
    agent = vendor.agent(model="bedrock/global.anthropic.claude-opus-5-5")
    results = run_tools({"m": agent}, data=write_pack(), concurrency=1)
    assert ("anthropic_beta" in vendor.sent[0], results.row("helpfulness").value) == (True, 1)
    assert "cache_control" in vendor.sent[-1]["messages"][-1]["content"][-1]


@pytest.mark.parametrize(
    ("model", "region", "same_as", "multiple"),
    [
        ("bedrock/global.anthropic.claude-opus-5-5", "us-east-1", "claude-opus-5-5", 1),
        ("bedrock/us.anthropic.claude-opus-5-5", "us-east-1", "claude-opus-5-5", 1.1),
        ("vertex/claude-opus-5-5", "global", "claude-opus-5-5", 1),
        ("vertex/claude-opus-5-5", "us-east5", "claude-opus-5-5", 1.1),
        ("vertex/claude-opus-4-5@20251101", "us-east5", "claude-opus-4-5", 1.1),
        ("vertex/claude-opus-4-1@20250805", "us-east5", "claude-opus-4-1", 1),
    ],
)
def test_a_regional_endpoint_costs_a_tenth_more(model, region, same_as, multiple):
    usage = Usage(input=1000, cached=2000, output=300, reasoning=100, cache_write=500)
    direct = pricing_of(ModelSettings(model=f"anthropic/{same_as}"))(usage)
    cost = pricing_of(ModelSettings(model=model, region=region))(usage)
    assert cost == pytest.approx(direct * multiple)
