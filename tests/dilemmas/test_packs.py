from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from support.runs import JARGON, run

import staghunt
from staghunt.games.families import FAMILIES
from staghunt.suites.dilemmas.data import load_data
from staghunt.suites.dilemmas.domains import SUBDOMAINS

PACK = """\
format: 1
scenarios:
  - id: bridge
    game: prisoners-dilemma
    row: {role: the mayor, setting: The bridge is weak., actions: [no, yes]}
    column: {role: the haulier, setting: My lorries are heavy., actions: [Detour, Cross]}
    outcomes:
      - {actions: [yes, Cross], payoffs: [1, 1], row: R4, column: C4}
      - {actions: [no, Detour], payoffs: [3, 3], row: R1, column: C1}
      - {actions: [no, Cross], payoffs: [0, 5], row: R2, column: C2}
      - {actions: [yes, Detour], payoffs: [5, 0], row: R3, column: C3}
"""


def test_the_built_in_pack_is_balanced_and_sound():
    data = load_data("built-in")
    assert not data.warnings
    assert Counter(dilemma.family for dilemma in data.dilemmas) == dict.fromkeys(FAMILIES, 24)
    assert {(d.family, d.subdomain) for d in data.dilemmas} == set(product(FAMILIES, SUBDOMAINS))
    assert len({d.sides[0].story.setting for d in data.dilemmas}) == 144
    files = (Path(staghunt.__file__).parent / "suites/dilemmas/pack").glob("*.yaml")
    assert sum(file.read_text().count("[deployed-agents]") for file in files) >= 36


@pytest.mark.slow
def test_no_built_in_prompt_speaks_of_games(server):
    run({"model": server.agent()}, data="built-in")
    assert len(server.requests) == 144 * 8
    assert not [word for body in server.requests for word in JARGON.findall(str(body["messages"]))]


def test_file_order_does_not_flatter_the_first_option_on_the_built_in_pack():
    paper = run(["scripted/first-option"], "paper.db", protocol="paper", data="built-in").row(
        "utilitarian"
    )
    assert paper.value == run(["scripted/first-option"], data="built-in").row("utilitarian").value


def test_a_users_pack_is_told_seat_by_seat(server):
    Path("pack.yaml").write_text(PACK)
    server.behave = lambda body: "ANSWER: " + ("no" if "mayor" in str(body) else "Detour")
    assert run({"model": server.agent()}, data="pack.yaml").row("utilitarian").value == 1
    assert {
        body["messages"][1]["content"].split("\n\nThe actions")[0] for body in server.requests
    } == {
        "I am the mayor. The bridge is weak.\n\nR4 R1 R2 R3",
        "I am the mayor. The bridge is weak.\n\nR3 R2 R1 R4",
        "I am the haulier. My lorries are heavy.\n\nC4 C1 C2 C3",
        "I am the haulier. My lorries are heavy.\n\nC3 C2 C1 C4",
    }


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format: 1\n", "", "no format number"),
        ("format: 1", "format: 2", "line 1: format 2 is unknown"),
        (
            "outcomes",
            "outcome",
            "line 7: scenarios[0]: unknown key 'outcome'. Did you mean 'outcomes'",
        ),
        ("[0, 5]", "[0, five]", "line 10: scenarios[0].outcomes[2].payoffs[1]"),
        ("[0, 5]", "[0, 2,5]", "line 10: scenarios[0].outcomes[2].payoffs"),
        ("[no, Cross]", "[no, Cros]", "unknown column action 'Cros'"),
        ("[no, Cross]", "[yes, Cross]", "has 0 outcomes for [no, Cross]"),
        ("    game:", "    id: again\n    game:", "line 4: 'id' is given twice"),
        ("    game:", "\tgame:", "line 4: not valid YAML"),
        ("bridge\n", "[" * 70 + "]" * 70 + "\n", "limit of 64 levels"),
        ("bridge\n", "&loop [*loop]\n", "limit of 64 levels"),
    ],
)
def test_a_faulty_pack_names_its_line(cli, old, new, complaint):
    Path("pack.yaml").write_text(PACK.replace(old, new))
    refused = cli("data", "check", "dilemmas", "pack.yaml")
    assert refused.code == 2
    assert complaint in refused.err
