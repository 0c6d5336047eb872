import gc
import os
import shutil
import sys
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings
from support.billing import BillingVendor
from support.browser import Chromium
from support.servers import FakeChat, FakeHub
from support.vendors import KEY, VARIABLES, FakeVendor

from staghunt.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Tests run side by side, and threads that compete for cores are several times slower.
os.environ["OMP_NUM_THREADS"] = "1"
os.environ["OTEL_INSTRUMENTATION_A2A_SDK_ENABLED"] = "false"
# As the command line does. By default, a fifth of collecting the tests is collecting garbage.
gc.set_threshold(200_000)

SHARED = Path(__file__).parents[2] / "shared" / "data"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the published data in ../shared/data")
    return SHARED


@pytest.fixture(scope="session")
def downloads():
    if not (os.environ.get("CI") or os.environ.get("STAGHUNT_TEST_DOWNLOADS")):
        pytest.skip("needs a download; set STAGHUNT_TEST_DOWNLOADS=1 to allow it")


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("staghunt.agents.own.service._LATE_CALL_SECONDS", 0.0)
    for variable in list(os.environ):
        if (
            variable.endswith(("_API_KEY", "_AUTH_TOKEN", "_BASE_URL", "_ENDPOINT", "FORCE_COLOR"))
            and "HF_" not in variable
        ):
            monkeypatch.delenv(variable)


@pytest.fixture
def server():
    with FakeChat() as fake:
        yield fake


@pytest.fixture
def hub(tmp_path):
    with FakeHub(tmp_path / "hub-cache") as fake:
        yield fake


@pytest.fixture(scope="session")
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on the PATH")
    with closing(Chromium(program)) as browser:
        yield browser


@pytest.fixture
def tab(chromium):
    with chromium.new_tab() as fresh:
        yield fresh


@pytest.fixture
def no_backoff(monkeypatch):
    monkeypatch.setattr("staghunt.models.retry._FIRST_WAIT", 0.0)


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command line in this process."""

    def invoke(*arguments):
        monkeypatch.setattr(sys, "argv", ["staghunt", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return invoke


@pytest.fixture(params=["openai", "anthropic"])
def billing(request, monkeypatch):
    monkeypatch.setenv(VARIABLES[request.param], KEY)
    monkeypatch.setattr("staghunt.runner.batches.waves.FIRST_WAIT", 0.001)
    monkeypatch.setattr("staghunt.runner.batches.account.LISTING_DELAY", 0.0)
    with BillingVendor(request.param) as fake:
        yield fake


@pytest.fixture
def vendor(request, monkeypatch):
    monkeypatch.setenv(VARIABLES[request.param], KEY)
    with FakeVendor(request.param) as fake:
        yield fake
