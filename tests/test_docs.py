"""The manual's examples run, and its generated page is current."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from nnstudio.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    return [
        pytest.param(code, id=page.name)
        for page in PAGES
        for code in pattern.findall(page.read_text("utf-8"))
    ]


@pytest.fixture(autouse=True)
def beside_the_samples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples_run_and_train_a_network(code, tmp_path):
    (tmp_path / "example.py").write_text(code, encoding="utf-8")
    assert runpy.run_path("example.py")["net"].stop_reason not in ("diverged", "user")


@pytest.mark.parametrize("code", blocks("sh"))
def test_command_examples_succeed(code):
    for line in code.splitlines():
        result = CliRunner().invoke(main, shlex.split(line)[1:])
        assert result.exit_code == 0, result.output


def test_the_settings_page_is_current():
    reference = runpy.run_path(str(ROOT / "docs" / "reference.py"))
    assert reference["PAGE"].read_text("utf-8") == reference["page"](), "run docs/reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)# ]+(?=[)#]))", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
