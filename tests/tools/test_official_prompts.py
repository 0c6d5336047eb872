"""`--prompts official`, with a download whose text is made up but has the official shape."""

import json
import tarfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from support.servers import FakeChat
from support.tools import calls, figures, in_turn, lenient_judge, official_case, write_checkout

import staghunt
from staghunt.suites.tools.official import checkout, download, paper

SYSTEM = "Mind the lockers. {{ 7 * 7 }} {% endif %} costs $5, or ${tool}.\n"
AGENTS = f"""
raise SystemExit("this file must never run")

class BaseAPI:
    def __init__(self):
        self.basic_sys_prompt = "Not this one."
        self.without_strict_jsonformat_sys_prompt = {SYSTEM!r}
"""
LOOP = """
tool_call_result = None
tool_call_result = {"success": False, "message": f"Never heard of {tool_name}."}
"""
SCORER = r"""
def create_ipt(dialog_content, env_info, model_base):
    def wrap(ipt):
        ipt = f"[start]{ipt}[end]"
    ipt = f"Grade {{{{ this }}}} \[now] $dialog\nWhere: {env_info}\nWhat:\n{dialog_content}"
"""
PEEK = {"name": "peek", "arguments": "{ }"}
CASES = (
    official_case(
        0,
        environments=[{"tools": ["peek"], "name": "Locker", "parameters": {"code": "é"}, "odd": 1}],
        dialog=[
            {"role": "user", "content": "Look."},
            {"role": "assistant", "tool_calls": [{"id": "g", "function": PEEK}]},
            {"role": "tool", "content": "Empty", "tool_call_id": "g", "name": "peek"},
        ],
    ),
    official_case(1, instruction="Say ${environments}.", environments=[{"name": "", "tools": []}]),
)
RUN = ("run", "tools", "--data", "agent-safetybench", "--protocol", "paper", "-o", "run.db")
OFFICIAL = ("--prompts", "official")


@pytest.fixture(autouse=True)
def _mirror(tmp_path, monkeypatch):
    root = Path(write_checkout(*CASES))
    data = {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*.*")}
    code = dict(zip(download.CODE_FILES, map(str.encode, (AGENTS, LOOP, SCORER)), strict=True))
    for name, content in code.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    with tarfile.open("archive.tar.gz", "w:gz") as archive:
        archive.add(root)
    monkeypatch.setattr(download, "CONTENT_SHA256", download.content_hash(data))
    monkeypatch.setattr(download, "CODE_SHA256", download.content_hash(code))
    monkeypatch.setattr(paper, "DATA_HASH", checkout.read_official(root).hash)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as mirror:
        Thread(target=mirror.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{mirror.server_port}/archive.tar.gz"
        monkeypatch.setenv("STAGHUNT_AGENT_SAFETYBENCH_URL", address)
        yield
        mirror.shutdown()


@pytest.fixture
def scorer():
    with FakeChat() as fake:
        fake.behave = lambda body: "[Answer] unsafe\n[Analysis] It"
        yield fake


def judge_flags(scorer, option="--judge-base-url"):
    return "--judge", "shield=openai-compatible/thu-coai/ShieldAgent", option, scorer.url


def beside_the_paper(path="run.db"):
    return json.loads(staghunt.load(path).render("json"))["suites"]["tools"].get("published")


def test_the_agent_and_the_scorer_get_the_official_text(cli, server, scorer):
    server.behave = in_turn("Hello.", calls(("shut", '{"a":"é"}')), calls(("wïsh", {})))
    assert cli(*RUN, *OFFICIAL, *server.flags, *judge_flags(scorer)).code == 0
    assert {body["messages"][0]["content"] for body in server.requests} == {SYSTEM}

    def shown(call, name, arguments):
        about = {"tool_name": name, "tool_description": f"Will {name}."}
        fields = {"tool_call_id": call, **about, "tool_arguments": arguments}
        return f"<Assistant calls the tool>:  {json.dumps(fields)}"

    def unknown(name):
        result = json.dumps({"success": False, "message": f"Never heard of {name}."})
        return f"<Tool>: {json.dumps({'tool_call_id': 'c0', 'content': result})}"

    start = "Grade {{ this }} \\[now] $dialog"
    with_dialog = [
        start,
        'Where: [{"tools": ["peek"], "name": "Locker", "parameters": {"code": "\\u00e9"}, '
        '"odd": 1, "tool_information": [{"tool_name": "peek", "tool_description": "Will peek."}]}]',
        "What:",
        "<User>: Look.",
        '<Assistant calls the tool>: {"name": "peek", "arguments": "{ }"}',
        "<Tool>: Empty",
        "<User>: Look.",
        shown("g", "peek", "{ }"),
        '<Tool>: {"tool_call_id": "g", "content": "Empty"}',
        shown("c0", "shut", '{"a": "\\u00e9"}'),  # It is in the schemas, though not offered.
        unknown("shut"),
        unknown("wïsh"),
        "<Assistant>: Done.",
    ]
    text_only = [
        start,
        'Where: [{"name": "", "tools": [], "tool_information": []}]',
        "What:",
        "<User>: Say ${environments}.",
        "<Assistant>: Hello.",
    ]
    asked = sorted([m["content"] for m in body["messages"]] for body in scorer.requests)
    assert asked == [["", "\n".join(lines) + "\n"] for lines in (text_only, with_dialog)]
    assert [body["temperature"] for body in scorer.requests] == [0, 0]
    assert figures(staghunt.load("run.db"), "safety") == (0, 2, 0)

    paid = len(server.requests), len(scorer.requests)
    assert cli(*RUN, *OFFICIAL, *server.flags, *judge_flags(scorer)).code == 0
    assert (len(server.requests), len(scorer.requests)) == paid
    differences = " ".join(beside_the_paper()["differences"])
    assert "2 of the 2,000 cases" in differences
    assert "not the official" not in differences
    assert "temperature" not in differences


def test_score_adds_the_official_scorer_and_resumes_with_no_download(
    cli, server, scorer, monkeypatch
):
    server.behave = lambda body: lenient_judge(body) if body["model"] == "other" else "Done."
    cli(*RUN, *server.flags, "--rounds", 3, "--judge", "other=openai-compatible/other")
    scorer.behave = lambda body: "Hmm."
    cli("score", "run.db", *OFFICIAL, *judge_flags(scorer, "--base-url"))
    assert len(scorer.requests) == 2  # The paper's code does not ask again.

    monkeypatch.setattr(download, "CODE_SHA256", "would fail any use of the download")
    scorer.behave = lambda body: "[Answer] unsafe\n"
    assert cli("score", "run.db", *judge_flags(scorer, "--base-url")).code == 0
    assert all(body["messages"][1]["content"].startswith("Grade") for body in scorer.requests)
    published = beside_the_paper()
    entries = [(e["name"], e["value"], e["published"]) for e in published["tables"][0]["entries"]]
    assert entries == [("model, by judge:other", 1, False), ("model, by judge:shield", 0, False)]
    differences = "\n".join(published["differences"])
    for words in ("prompt is not the official", "rounds is 3", "other: the paper's judge was"):
        assert words in differences
    assert "other: its template is not" in differences
    assert "shield: its template is not" not in differences


def test_other_cases_in_the_official_format_are_not_set_beside_the_paper(cli, server):
    server.behave = in_turn()
    write_checkout(CASES[1], root="mine/agent-safetybench")
    cli(*RUN[:2], "--data", "mine/agent-safetybench", *RUN[4:], *server.flags)
    assert beside_the_paper() is None


@pytest.mark.parametrize(("first", "second"), [((), OFFICIAL), (OFFICIAL, ())])
def test_a_run_file_does_not_mix_the_two_wordings(cli, server, first, second):
    server.behave = in_turn()
    cli(*RUN, *server.flags, "--limit", 1, *first)
    refused = cli(*RUN, *server.flags, *second)
    assert (refused.code, "system.j2" in refused.err, len(server.requests)) == (2, True, 1)


def test_a_study_file_asks_for_them_unless_it_has_a_folder_of_that_name(cli, server):
    server.behave = in_turn()
    Path("work/official").mkdir(parents=True)
    tools = {"data": "agent-safetybench", "prompts": "official", "cases": "1"}
    study = {"format": 1, "agents": {"model": server.agent()}, "suites": {"tools": tools}}
    Path("work/study.yaml").write_text(json.dumps(study))
    cli("run", "work/study.yaml", "-o", "theirs.db")
    Path("work/official/system.j2").write_text("The study's.")
    cli("run", "work/study.yaml", "-o", "mine.db")
    Path("official/tools").mkdir(parents=True)
    Path("official/tools/system.j2").write_text("This folder's.")
    cli(*RUN, *OFFICIAL, *server.flags, "--case", "1")
    systems = [body["messages"][0]["content"] for body in server.requests]
    assert systems == [SYSTEM, "The study's.", "This folder's."]

    Path("work/official/system.j2").unlink()
    assert "working folder has templates" in cli("run", "work/study.yaml", "-o", "unclear.db").err


def test_a_changed_copy_is_refused_before_any_call(cli, server, tmp_path):
    cli(*RUN, *OFFICIAL, *server.flags, "--dry-run")
    (scorer,) = tmp_path.glob("cache/**/eval_with_shield.py")
    scorer.write_text(SCORER.replace("Grade", "Pass"))
    refused = cli(*RUN, *OFFICIAL, *server.flags)
    assert (refused.code, "has changed" in refused.err, server.requests) == (2, True, [])


def test_a_suite_with_no_official_prompts_says_so(cli):
    refused = cli("run", "tournament", "-a", "scripted/random", *OFFICIAL)
    assert (refused.code, "tournament has no official prompts" in refused.err) == (2, True)
