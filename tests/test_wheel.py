"""The built wheel works on its own, with no help from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

OPEN_SAMPLE = """
import time
from nnstudio.gui.app import create_app, create_window

app = create_app()
window = create_window("midges")
try:
    deadline = time.monotonic() + 180
    while window.session.frame is None or not window.session.frame.figures:
        assert time.monotonic() < deadline, "the window drew nothing"
        app.processEvents()
        time.sleep(0.01)
    print(len(window.session.frame.figures))
finally:
    window.close()
"""


def python(*arguments, cwd, env=None):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=env,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder outside the checkout with the wheel installed in it."""
    folder = tmp_path_factory.mktemp("wheel").resolve()
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    (wheel,) = folder.glob("*.whl")
    offline = ["--no-deps", "--no-index", "--disable-pip-version-check"]
    python("-m", "pip", "install", *offline, "--target", folder / "site", wheel, cwd=folder)
    return folder / "site"


@pytest.fixture
def installed(site, tmp_path):
    """Runs Python in an empty folder, with the wheel ahead of any editable install."""
    env = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1", "QT_QPA_PLATFORM": "offscreen"}
    # On Linux this keeps the window away from the user's own settings.
    env |= {name: str(tmp_path / name) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")}
    return lambda *arguments: python(*arguments, cwd=tmp_path, env=env)


def test_code_and_bundled_files_come_from_the_wheel(installed, site):
    code = "from nnstudio.support import bundled as b; print(b.__file__, b.SAMPLES, b.RESOURCES, sep='\\n')"
    paths = [Path(line) for line in installed("-c", code).splitlines()]
    assert [path.is_relative_to(site) for path in paths] == [True, True, True]


@pytest.mark.parametrize("folder", ["samples", "resources"])
def test_every_bundled_file_is_shipped(site, folder):
    def files(root):
        return {path.relative_to(root) for path in root.rglob("[!.]*.*") if path.suffix != ".pyc"}

    # The scripts that make the samples stay in the checkout.
    wanted = {path for path in files(ROOT / folder) if path.suffix != ".py"}
    assert files(site / "nnstudio" / "_bundled" / folder) == wanted


def test_the_command_line_trains_a_sample(installed):
    result = json.loads(installed("-m", "nnstudio", "run", "midges", "--json"))
    assert result["model"] == "backprop"
    assert result["scores"]["train"]["right"] == 15


def test_the_window_opens_a_sample(installed):
    assert int(installed("-c", OPEN_SAMPLE)) > 0


def test_the_window_has_a_launcher_with_no_console(installed, site):
    code = (
        "from importlib.metadata import distribution;"
        "(entry,) = distribution('nnstudio').entry_points.select(group='gui_scripts');"
        "from nnstudio.gui.shortcut import LAUNCHER;"
        "print(entry.name == LAUNCHER, callable(entry.load()))"
    )
    assert installed("-c", code).split() == ["True", "True"]


def test_help_finds_the_manual(installed):
    pages = installed("-c", "from nnstudio.gui.help.pages import all_pages; print(*all_pages())")
    assert "installing.md" in pages.split()
