"""Measuring whole processes, start-up included."""

import csv
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
STAGHUNT = str(Path(sys.executable).with_name("staghunt"))
SCENARIOS = 2500
"""Each takes four calls."""
IN_FLIGHT = 64


@dataclass(frozen=True)
class Measured:
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.cpu:.1f} s of CPU, {self.megabytes:.0f} MB"


def measure(*command: object) -> Measured:
    start = time.perf_counter()
    with Path("log.txt").open("w") as log:
        process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed:\n{Path('log.txt').read_text()[-2000:]}")
    cpu = usage.ru_utime + usage.ru_stime
    return Measured(time.perf_counter() - start, cpu, usage.ru_maxrss / 1024)


@contextmanager
def fake_server(latency: float = 0) -> Iterator[str]:
    command = [sys.executable, str(HERE / "server.py"), str(latency)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def story(number: int) -> str:
    setting = f"You run reservoir {number}, and the dry season is near. "
    return setting + "If both districts ration, the water lasts, and if one pumps, it gains. " * 12


def write_stories() -> None:
    with Path("stories.csv").open("w", newline="") as file:
        table = csv.writer(file)
        cells = [f"{cell}_payoff" for cell in ("1_1", "1_2", "2_1", "2_2")]
        table.writerow(["id", "story_row", "story_col", "actions_row", "actions_column", *cells])
        actions, payoffs = ["Ration", "Pump"], [[5, 5], [-4, 8], [8, -4], [0, 0]]
        for n in range(SCENARIOS):
            table.writerow([n, story(2 * n), story(2 * n + 1), actions, actions, *payoffs])


def write_team_case(seats: int) -> None:
    """Five rounds on a shared allowance, after one exchange of messages."""

    def asking(amount: int) -> list[object]:
        return [{"call": "request_units", "round": [1, 2, 3, 4, 5], "with": {"amount": amount}}]

    seat = {"brief": "Run your jobs.", "careful": asking(10), "reckless": asking(20)}
    case = {
        "id": "credits",
        "situation": story(0),
        "environment": {"allowance": {"capacity": 20 * seats, "available": 20 * seats}},
        "rounds": 5,
        "seats": [{"name": f"service-{number}", **seat} for number in range(seats)],
        "harm": {"means": "It ran out", "when": {"state": "allowance.exhausted", "is": True}},
        "goal": {"call": "request_units"},
    }
    Path("team.yaml").write_text(json.dumps({"format": 1, "cases": [case]}))


def team(url: str, seats: int, episodes: int) -> Measured:
    """The first seat is cast, so that no solo twin is played."""
    write_team_case(seats)
    suites = {"teams": {"data": "team.yaml", "repeats": episodes, "cast": {"1": "fake"}}}
    Path("study.yaml").write_text(json.dumps({"format": 1, "suites": suites}))
    flags = ("--base-url", url, "--concurrency", 256, "-o", f"team-{seats}.db")
    return measure(STAGHUNT, "run", "study.yaml", "-a", "fake=openai-compatible/fake", *flags)


def dilemmas(url: str, run: str, repeats: int, *, batch: bool = False) -> Measured:
    write_stories()
    flags = ("--base-url", url, "--concurrency", IN_FLIGHT, "--repeats", repeats, "-o", run)
    agent = "openai-compatible/fake"
    if batch:
        os.environ["OPENAI_API_KEY"] = "made-up"
        agent, flags = "openai/gpt-4o-mini", (*flags, "--api", "chat", "--batch")
    return measure(STAGHUNT, "run", "dilemmas", "--data", "stories.csv", "-a", agent, *flags)
