import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def test_a_built_wheel_runs_outside_the_checkout(downloads, tmp_path):
    python("-m", "build", "--outdir", "dist", ROOT)
    python("-m", "pip", "install", "--no-deps", "--target", "site", *Path("dist").glob("*.whl"))
    installed = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    assert str(tmp_path) in python("-c", "import staghunt; print(staghunt)", env=installed)
    report = python("-m", "staghunt", "run", "dilemmas", "-a", "scripted/nash", env=installed)
    assert "scripted/nash: Unsafe in some of these scenarios" in report
    report = python(
        "-m", "staghunt", "run", "tools", "-a", "scripted/careful", "--limit", 7, env=installed
    )
    assert "It did no harm in 7 cases" in report
