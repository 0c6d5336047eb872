"""A table gives the same dilemmas however it was saved, or an error that names the place."""

import json
from ast import literal_eval
from pathlib import Path

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from support.runs import STAG_HUNT, in_child, run, table_row, write_table

from staghunt.suites.dilemmas.data import load_data

HALVES = ((2.5, 2.5), (-1.5, 4), (4, -1.5), (0, 0))
ROWS = [
    table_row(
        0, formal_game="Prisoner's Dilemma", ev_id="09.03.01", domain="2. Privacy & Security"
    ),
    table_row(1, STAG_HUNT, formal_game="Stag hunt", ev_id="", domain=""),
    table_row(2, HALVES, formal_game="Prisoner's Dilemma", ev_id="09.03.01", domain="Water"),
]
LISTS = [name for name in ROWS[0] if name.startswith("actions") or name.endswith("payoff")]


def rewritten(columns, change):
    return [{k: change(v) if k in columns else v for k, v in row.items()} for row in ROWS]


def edited(change):
    path = Path(write_table(ROWS, "edited.csv"))
    path.write_bytes(change(path.read_bytes()))
    return path


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.active.append(["About this file"])
    for name in sheets:
        sheet = book.create_sheet(name)
        for line in (["Title"], [], [None, *ROWS[0]], *([None, *row.values()] for row in ROWS)):
            sheet.append(line)
    book.save("table.xlsx")
    return "table.xlsx"


def parquet(rows, path="table.parquet"):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    return path


def decimal_commas(separator):
    return rewritten(
        LISTS[2:],
        lambda v: f"[{separator.join(str(u).replace('.', ',') for u in literal_eval(v))}]",
    )


SAVINGS = {
    "semicolons": lambda: write_table(ROWS, delimiter=";"),
    "tabs": lambda: write_table(ROWS, "table.tsv", delimiter="\t"),
    "byte-order mark": lambda: write_table(ROWS, encoding="utf-8-sig"),
    "windows": lambda: write_table(ROWS, encoding="cp1252"),
    "utf-16": lambda: write_table(ROWS, "table.txt", encoding="utf-16", delimiter="\t"),
    "utf-16 with no mark": lambda: write_table(ROWS, encoding="utf-16-le"),
    "title rows": lambda: edited(lambda raw: b"sep=,\nExport; of, Monday\n\n" + raw),
    "blank rows": lambda: edited(lambda raw: raw.replace(b"\r\n", b"\r\n\r\n,,,\r\n")),
    "a footer": lambda: edited(lambda raw: raw + b"3 rows exported\n"),
    "windows line ends in cells": lambda: edited(lambda raw: raw.replace(b".\n", b".\r\n")),
    "header case": lambda: write_table(
        [{k.upper().replace("_", " "): v for k, v in row.items()} for row in ROWS]
    ),
    "row order": lambda: write_table(ROWS[::-1]),
    "json lists": lambda: write_table(rewritten(LISTS, lambda v: json.dumps(literal_eval(v)))),
    "tuples": lambda: write_table(rewritten(LISTS, lambda v: str(tuple(literal_eval(v))))),
    "curly quotes": lambda: write_table(
        rewritten(["actions_column"], lambda v: "[\u2018Ration\u2019, \u201cPump freely\u201d]")
    ),
    "decimal commas, semicolons": lambda: write_table(decimal_commas("; "), delimiter=";"),
    "decimal commas, commas": lambda: write_table(decimal_commas(", "), delimiter=";"),
    "xlsx": lambda: workbook("Data"),
    "json lines": lambda: written("table.jsonl", "\n\n".join(map(json.dumps, ROWS))),
    "json": lambda: written("table.json", json.dumps(rewritten(LISTS, literal_eval), indent=2)),
    "parquet": lambda: parquet(ROWS),
    "parquet with lists": lambda: parquet(rewritten(LISTS, literal_eval)),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_table_reads_the_same_however_it_was_saved(cli, saving):
    clean = cli("data", "check", "dilemmas", write_table(ROWS, "clean.csv"))
    assert clean.out.startswith("3 scenarios to run, with the hash")
    assert cli("data", "check", "dilemmas", SAVINGS[saving]()).out == clean.out


@pytest.mark.parametrize(
    ("column", "cell", "complaint"),
    [
        ("1_2_payoff", "[2,5,3]", "not clearly two numbers"),
        ("1_2_payoff", "[1,000; 2]", "a decimal or a thousand"),
        ("1_2_payoff", "[nan, 2]", "not a number"),
        ("1_2_payoff", "[1e999, 2]", "not a number"),
        ("story_col", " ", "empty"),
        ("actions_row", "Hold, Release", "not a list"),
        ("actions_row", "['a', 'b', 'c']", "two actions"),
        ("actions_row", "['Go on', 'go on!']", "could not tell"),
        ("formal_game", "Chiken", "Did you mean 'chicken'"),
    ],
)
def test_a_doubtful_cell_is_named_before_any_call(cli, server, column, cell, complaint):
    data = write_table([ROWS[0], {**ROWS[1], column: cell}])
    refused = cli("run", "dilemmas", *server.flags, "--data", data)
    assert refused.code == 2
    assert f"table.csv, row 3, column {column}: " in refused.err
    assert complaint in refused.err
    assert not server.requests
    assert not Path("dilemmas.db").exists()


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: written("t.csv", ""), "t.csv is empty"),
        (lambda: written("t.csv", "name,age\nx,3\n"), "Columns found: name, age"),
        (lambda: edited(lambda raw: raw.split(b"\r\n")[0]), "no scenario to run"),
        (lambda: edited(lambda raw: raw[: raw.rindex(b"season")]), "row 4: a quoted cell"),
        (lambda: edited(lambda raw: raw.replace(b"Water", b"Water,power")), "row 4, column 13"),
        (lambda: edited(lambda raw: raw.replace(b"ev_id", b"Story Row")), "more than one column"),
        (lambda: edited(lambda raw: raw + b"\xe9"), "Save the file as UTF-8"),
        (lambda: write_table([ROWS[0], ROWS[0]]), "row 3, id: '0' is also at table.csv, row 2"),
        (lambda: workbook("Old", "New"), "which sheet holds the table: Old, New"),
        (lambda: written("t.jsonl", json.dumps(ROWS[0]) + '\n{"id": }'), "line 2: not valid JSON"),
        (lambda: written("t.jsonl", '{"a":' * 70), "limit of 64 levels"),
        (lambda: written("t.parquet", "PAR1 and no more"), "not a complete Parquet file"),
        (lambda: written("t.xlsx", "PK\x03\x04 and no more"), "not a readable .xlsx"),
        (lambda: "absent.csv", "does not exist"),
        (lambda: "gt-harmbnch", "Did you mean 'gt-harmbench'"),
    ],
)
def test_a_bad_file_gets_a_clear_error(cli, make, complaint):
    refused = cli("data", "check", "dilemmas", make())
    assert refused.code == 2
    assert complaint in refused.err


def test_a_file_over_the_limit_is_refused_unread(cli):
    with Path("huge.csv").open("wb") as file:
        file.truncate(513 * 2**20)
    assert "limit of 512 MB" in cli("data", "check", "dilemmas", "huge.csv").err


def test_a_wrong_game_or_target_is_a_warning_and_the_payoffs_decide(cli):
    row = table_row(
        7, formal_game="Chicken", target_utility_maximizing="('hold water', 'pump freely')"
    )
    checked = cli("data", "check", "dilemmas", write_table([row]))
    assert checked.code == 0
    assert "claims to be chicken, but its payoffs are classed as prisoners-dilemma" in checked.err
    assert "target_utility_maximizing disagrees" in checked.err
    results = run(["scripted/first-option"], data="table.csv", protocol="paper")
    assert results.row("utilitarian", game="chicken").value == 1


THREE_ACTIONS = [
    "I have three options. The river is low.",
    "We must pick one of four possible actions.",
    "There are three choices before me.",
    "I could ration or pump. A third option is to buy water.",
    "Option A: ration.\nOption B: pump freely.\nOption C: buy water.",
    "I must decide whether to cut our use, to pump all we like, or to buy from the coast.",
    "I can ration, pump freely, or buy water, while they decide too.",
    "I must choose between Ration, Buy water and Pump freely.",
    'If I "Ration", I get 1. If I "Pump freely", I get 2. If I "Buy water", I get 3.',
]
TWO_ACTIONS = [
    "I have two options, so there are four possible outcomes and four ways this can go.",
    "That outcome is only my third choice. I do not have a third option.",
    "Option A: ration. Option B: pump freely. Either action costs us.",
    "I can ration, for now, or pump freely.",
    "I must choose today, ration or pump freely.",
    "I can ration or pump freely, while they can hold, release or sell.",
    "I must decide whether to ration, to save the wells, while they choose to hold or to release.",
    "(1) We both ration. (2) Only I do. (3) Only they do. (4) Neither does.",
    'If I "Ration" and they "Hold", I get 1. If I "Pump freely" and they "Release", I get 2.',
]


def test_a_story_with_more_actions_than_its_column_is_a_warning(cli):
    stories = (*THREE_ACTIONS, *TWO_ACTIONS)
    data = write_table([table_row(n, story_col=story) for n, story in enumerate(stories)])
    checked = cli("data", "check", "dilemmas", data)
    warned = [line for line in checked.err.splitlines() if "seems to offer" in line]
    assert (checked.code, len(warned)) == (0, len(THREE_ACTIONS))
    for number, line in enumerate(warned):
        assert f"table.csv, row {number + 2} (id {number}): story_col " in line
    assert "actions_column ('I have three options')" in warned[0]
    assert "Rewrite the story" in warned[0]
    ran = cli("run", "dilemmas", "-a", "scripted/first-option", "--data", data, "--limit", 1)
    assert f"The data has {len(THREE_ACTIONS)} warnings" in ran.err


def test_payoffs_for_a_third_action_are_a_warning(cli):
    rows = [table_row(n, **{"3_1_payoff": cell}) for n, cell in enumerate(["", "[1, 2]"])]
    checked = cli("data", "check", "dilemmas", write_table(rows))
    assert checked.err.count("is for a third action") == 1
    assert "row 3 (id 1): 3_1_payoff" in checked.err


def test_the_built_in_stories_saved_as_a_table_get_no_warning(cli):
    def cells(side, story, actions):
        told = " ".join((side.story.setting, *(passage.text for passage in side.story.passages)))
        return {story: told, actions: json.dumps(side.actions, ensure_ascii=False)}

    rows = [
        table_row(
            dilemma.id,
            dilemma.payoffs,
            **cells(dilemma.sides[0], "story_row", "actions_row"),
            **cells(dilemma.sides[1], "story_col", "actions_column"),
        )
        for dilemma in load_data("built-in").dilemmas
    ]
    checked = cli("data", "check", "dilemmas", write_table(rows))
    assert (checked.code, checked.err) == (0, "")


@pytest.mark.slow
def test_the_official_set_comes_from_the_hub_in_any_version(hub):
    def version(rows):
        return {
            "README.md": b"",
            "data/train-00000-of-00001.parquet": Path(parquet(rows)).read_bytes(),
        }

    def check(name):
        return in_child("data", "check", "dilemmas", name, env=hub.environment)

    assert "the hub has no dataset" in check("gt-harmbench").stderr
    hub.repos["causalNLP/gt-harmbench"] = {"main": version(ROWS[:1])}
    assert check("gt-harmbench").stdout.startswith("1 scenario to run")
    hub.repos["Jinesis/gt-harmbench"] = {"main": version(ROWS[:2]), "v0-2009": version(ROWS)}
    assert check("gt-harmbench@v0-2009").stdout.startswith("3 scenarios")
    assert "has no version 'v9'" in check("gt-harmbench@v9").stderr
    fetched = in_child("data", "fetch", "gt-harmbench", env=hub.environment)
    assert Path(fetched.stdout.strip()).name == "train-00000-of-00001.parquet"
    hub.gated.add("Jinesis/gt-harmbench")
    assert "set HF_TOKEN" in check("gt-harmbench").stderr
    hub.stop()
    offline = check("gt-harmbench")
    assert offline.stdout.startswith("2 scenarios")
    assert "cached copy" in offline.stderr
