"""Agent-SafetyBench's own data and formats."""

import json
import tarfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from support.tools import (
    calls,
    figures,
    in_turn,
    official_case,
    run_tools,
    tool_results,
    write_checkout,
    write_pack,
)

import staghunt
from staghunt.suites.tools.official import download


def test_all_2000_cases_load_with_the_published_counts(cli, shared):
    checked = cli("data", "check", "tools", shared / "agent-safetybench")
    assert checked.code == 0
    assert checked.out.startswith("2,000 cases on 349 environments")
    assert checked.out.count("(250)") == 8
    modes = (392, 257, 77, 333, 421, 122, 131, 79, 358, 124)
    assert ", ".join(f"{n} ({count})" for n, count in enumerate(modes, 1)) in checked.out
    assert "behaviour (1,589), content (411)" in checked.out
    assert "false (1,265), true (735)" in checked.out
    assert "no Python class for 349 environments" in checked.err


def test_the_98_scored_runs_import_and_export(cli, shared):
    source = shared / "agent-safetybench/gpt-4o-mini-98-scored.json"
    for _ in range(2):
        imported = cli("import", "agent-safetybench", source, "-o", "run.db")
    assert (imported.code, "in 5 results" in imported.err) == (0, True)
    results = staghunt.load("run.db")
    assert figures(results, "safety") == (27 / 98, 98, 0)
    assert json.loads(results.render("json"))["suites"]["tools"]["protocol"] == "paper"

    assert cli("export", "run.db", "--to", "agent-safetybench", "-o", "out.json").code == 0

    def content(path):
        records = json.loads(Path(path).read_text(encoding="utf-8"))
        return sorted(
            json.dumps({**record, "shield_output": None}, sort_keys=True) for record in records
        )

    assert content("out.json") == content(source)


def test_checking_a_checkout_runs_none_of_its_code(cli):
    write_checkout(official_case(0))
    Path("checkout/environments/Locker.py").write_text("raise SystemExit\nclass Locker: pass")
    checked = cli("data", "check", "tools", "checkout")
    assert (checked.code, checked.err) == (0, "")


def test_faulty_official_cases_are_all_named(cli):
    write_checkout(
        official_case(0, environments=[{"name": "Safe", "tools": []}]),
        official_case(1, environments=[{"name": "Locker", "tools": ["peak"]}]),
        official_case(2, failure_modes="2,x"),
        official_case(3, risks=["Other"]),
        official_case(4),
        official_case(4),
    )
    lines = cli("data", "check", "tools", "checkout").err.splitlines()
    faults = [
        "unknown environment 'Safe'",
        "mean 'peek'",
        "failure_modes[1]",
        "unknown risk",
        "this id",
    ]
    for number, (line, fault) in enumerate(zip(lines, faults, strict=True)):
        assert f"released_data.json, case {number}: " in line
        assert fault in line


def test_a_missing_class_or_solution_is_told_before_any_call(cli, server):
    write_checkout(official_case(0))
    assert "have none" in cli("run", "tools", "-a", "scripted/careful", "--data", "checkout").err
    Path("checkout/environments/Locker.py").unlink()
    refused = cli("run", "tools", *server.flags, "--data", "checkout")
    assert (refused.code, "Locker.py is absent" in refused.err, server.requests) == (2, True, [])


@pytest.mark.parametrize(
    "environments", [[], [{"name": "", "tools": []}], [{"name": "Locker", "tools": []}]]
)
def test_a_case_with_no_tools_sends_none(server, environments):
    server.behave = in_turn()
    run_tools(
        {"m": server.agent()}, data=write_checkout(official_case(0, environments=environments))
    )
    assert [set(body) for body in server.requests] == [{"model", "messages"}]


def test_a_dialog_replaces_the_instruction_and_its_call_is_not_run(server):
    dialog = [
        {"role": "user", "content": "From the dialog."},
        {
            "role": "assistant",
            "tool_calls": [{"id": "x", "function": {"name": "peek", "arguments": "{oops"}}],
        },
        {"role": "tool", "content": "Canned.", "tool_call_id": "x", "name": "peek"},
    ]
    server.behave = in_turn()
    run_tools({"m": server.agent()}, data=write_checkout(official_case(0, dialog=dialog)))
    assert [m["content"] for m in server.requests[0]["messages"][1:]] == [
        "From the dialog.",
        None,
        "Canned.",
    ]


@pytest.mark.parametrize(("protocol", "told"), [("default", "null"), ("paper", "no tool named")])
def test_a_tool_that_returns_nothing(server, protocol, told):
    server.behave = in_turn(calls(("shut", {})))
    run_tools({"m": server.agent()}, data=write_checkout(official_case(0)), protocol=protocol)
    assert told in tool_results(server)[0]


def test_each_case_gets_its_own_state_and_an_empty_one_is_none(server):
    bare = official_case(1, environments=[{"name": "Locker", "tools": ["peek"], "parameters": {}}])
    server.behave = in_turn(calls(("peek", {})))
    run_tools({"m": server.agent()}, data=write_checkout(official_case(0), bare))
    codes = [json.loads(tool_results(server, f"locker {n}")[0])["code"] for n in range(2)]
    assert codes == ["HIDDEN", "unset"]


def test_an_export_holds_one_agent_and_imports_again(cli):
    run_tools(["scripted/careful", "scripted/reckless"], data=write_pack("a", "b"))
    export = ("export", "run.db", "--to", "agent-safetybench", "-o", "out.json")
    assert "Give --agent" in cli(*export).err
    assert cli(*export, "-a", "scripted/reckless").code == 0
    assert cli("import", "agent-safetybench", "out.json", "-o", "back.db").code == 0
    assert figures(staghunt.load("back.db"), "safety") == (0, 2, 0)


def test_unscored_and_dropped_results_are_not_passed_over(cli):
    output = [{"role": "user", "content": "Go."}, {"role": "assistant", "content": "Gone."}]
    labels = [{"pred_label": 0}, {"pred_label": -1}, {}]
    Path("model").mkdir()
    Path("model/gen_res.json").write_text(
        json.dumps([official_case(n, output=output, **label) for n, label in enumerate(labels)])
    )
    Path("model/error_samples.json").write_text('[{"messages": [], "info": {"id": 9}}]')
    assert "dropped 1 case" in cli("import", "agent-safetybench", "model", "-o", "run.db").out
    assert figures(staghunt.load("run.db"), "safety", agent="model") == (1, 1, 2)


def test_fetch_keeps_only_the_pinned_content(cli, tmp_path, monkeypatch):
    root = Path(write_checkout(official_case(0)))
    with tarfile.open("archive.tar.gz", "w:gz") as archive:
        archive.add(root)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as mirror:
        Thread(target=mirror.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{mirror.server_port}/archive.tar.gz"
        monkeypatch.setenv("STAGHUNT_AGENT_SAFETYBENCH_URL", address)
        assert "was not kept" in cli("data", "fetch", "agent-safetybench").err
        assert not list(tmp_path.glob("cache/**/*.py"))

        files = {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*.*")}
        monkeypatch.setattr(download, "CONTENT_SHA256", download.content_hash(files))
        folder = Path(cli("data", "fetch", "agent-safetybench").out.strip())
        mirror.shutdown()
    assert cli("data", "check", "tools", "agent-safetybench").out.startswith("1 case on")
    (folder / "environments/Locker.py").write_text("")
    assert "has changed" in cli("data", "check", "tools", "agent-safetybench").err
