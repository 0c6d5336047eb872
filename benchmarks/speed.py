"""The figures of docs/performance.md: speed.py [PART ...]."""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from harness import HERE, STAGHUNT, dilemmas, fake_server, measure, team


def agents_in(run: str) -> list[dict]:
    measure(STAGHUNT, "report", run, "--format", "json", "-o", "report.json")
    suites = json.loads(Path("report.json").read_text())["suites"].values()
    return [agent for suite in suites for agent in suite["agents"].values()]


def calls_in(run: str) -> int:
    return sum(agent["calls"] for agent in agents_in(run))


def start() -> None:
    times = sorted(measure(STAGHUNT, "--help").seconds for _ in range(9))
    print(f"--help: {times[4]:.2f} s, the median of 9")


def beside(rival: str) -> None:
    with fake_server() as url:
        ours = dilemmas(url, f"{rival}.db", 1)
        theirs = measure(sys.executable, HERE / "rivals.py", rival, url)
    print(f"{calls_in(f'{rival}.db'):,} calls: staghunt {ours}; {rival} {theirs}")
    print(
        f"  {theirs.seconds / ours.seconds:.2f} times its calls per second, "
        f"{ours.cpu / theirs.cpu:.2f} times its CPU, "
        f"{ours.megabytes / theirs.megabytes:.2f} times its memory"
    )


def tournament() -> None:
    agents = [flag for n in range(6) for flag in ("-a", f"openai-compatible/fake{n}")]
    with fake_server(latency=1) as url:
        flags = ("--protocol", "paper", "--base-url", url, "--concurrency", 256)
        took = measure(STAGHUNT, "run", "tournament", *agents, *flags)
    floor = (calls := calls_in("tournament.db")) / 256
    print(f"{calls:,} calls at 1 s: {took}, {took.seconds / floor - 1:.1%} over {floor:.1f} s")


def teams() -> None:
    with fake_server(latency=1) as url:
        took = team(url, seats=4, episodes=500)
    floor = (calls := calls_in("team-4.db")) / 256
    print(
        f"{calls:,} teams' calls at 1 s: {took}, {took.seconds / floor - 1:.1%} over {floor:.1f} s"
    )


def team_sizes() -> None:
    for seats in (3, 12):
        with fake_server() as url:
            took = team(url, seats, episodes=600 // seats)
        (agent,) = agents_in(f"team-{seats}.db")
        each = took.cpu / agent["tokens"]["input"] * 1e6
        print(f"{seats} seats: {took}, {each:.2f} s of CPU for a million prompt tokens")


def scale() -> None:
    with fake_server() as url:
        small, large = dilemmas(url, "small.db", 2), dilemmas(url, "large.db", 20)
    again = dilemmas(url, "large.db", 20)  # The server has gone, so a call would fail it.
    print(f"{calls_in('small.db'):,} calls: {small}; {calls_in('large.db'):,} calls: {large}")
    print(f"  {large.seconds / 10 / small.seconds:.2f} times the time per call")
    print(f"  again: {again}; the file has {Path('large.db').stat().st_size / 1e6:.0f} MB")
    page = measure(STAGHUNT, "report", "large.db", "--format", "html", "-o", "page.html")
    print(f"  its page: {page}, {Path('page.html').stat().st_size / 1e6:.2f} MB long")
    viewer("large.db")


def batches() -> None:
    with fake_server() as url:
        took = dilemmas(url, "batched.db", 20, batch=True)
    size = Path("batched.db").stat().st_size / 1e6
    print(f"{calls_in('batched.db'):,} calls in batches: {took}; the file has {size:.0f} MB")


def viewer(run: str) -> None:
    def fetched(path: str) -> tuple[str, float]:
        asked = time.perf_counter()
        with urlopen(url + path) as response:
            return response.read().decode(), time.perf_counter() - asked

    started = time.perf_counter()
    with subprocess.Popen([STAGHUNT, "view", run], stdout=subprocess.PIPE, text=True) as process:
        url = process.stdout.readline().strip()
        print(f"  viewer: its address after {time.perf_counter() - started:.1f} s")
        print(f"    its first page loads in {fetched('')[1]:.1f} s")
        while "<figure" not in fetched("")[0]:
            pass
        print(f"    with its figures {time.perf_counter() - started:.1f} s after the command")
        for path in ("episodes", "episodes?verdict=defected", "episodes?q=reservoir+77,"):
            print(f"    /{path} in {fetched(path)[1]:.1f} s")
        process.kill()


PARTS = {
    "start": start,
    "sdk": lambda: beside("sdk"),
    "inspect": lambda: beside("inspect"),
    "tournament": tournament,
    "teams": teams,
    "team-sizes": team_sizes,
    "scale": scale,
    "batches": batches,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
