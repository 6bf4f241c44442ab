"""The manual's examples run, its tables name what exists, and its generated page is current."""

import doctest
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.cli import main
from nnstudio.data.roles.column_roles import Roles
from nnstudio.engine.experiment import Experiment, Seeding
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.lessons import samples
from nnstudio.support.settings import specs

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^ *```(.*)\n((?s:.*?))^ *```", re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(language):
    """One that two pages share runs once."""
    found = {
        code: page.name
        for page in PAGES
        for tag, code in BLOCK.findall(page.read_text("utf-8"))
        if tag == language
    }
    return [pytest.param(code, id=name) for code, name in found.items()]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def toolbox_column(place):
    section = text_of("models.md").partition("## MATLAB toolbox names")[2]
    rows = [line.split("|")[1:] for line in section.splitlines() if line.startswith("| ")]
    return [span for cells in rows for span in quoted(cells[place])]


@pytest.fixture
def beside_the_samples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    monkeypatch.chdir(tmp_path)


@each_page
def test_every_block_is_of_a_kind_that_runs_here(page):
    # Installing changes the system, so tests/installs/check.py does that.
    kinds = {"python", "pycon", "sh", "toml"} | ({"text"} if page.name == "installing.md" else set())
    assert {tag for tag, _ in BLOCK.findall(page.read_text("utf-8"))} <= kinds


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples_run_and_train_a_network(code, tmp_path, beside_the_samples):
    (tmp_path / "example.py").write_text(code, encoding="utf-8")
    assert runpy.run_path("example.py")["net"].stop_reason not in ("diverged", "user")


@pytest.mark.parametrize("code", blocks("sh"))
def test_command_examples_succeed(code, beside_the_samples):
    for line in code.splitlines():
        program, *arguments = shlex.split(line, comments=True)
        result = CliRunner().invoke(main, arguments)
        assert (program, result.exit_code) == ("nnstudio", 0), result.output


@pytest.mark.parametrize("code", blocks("pycon"))
def test_transcripts_print_what_they_show(code):
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(code, {}, "example", None, 0))
    assert result.attempted and not result.failed


@pytest.mark.parametrize("code", blocks("toml"))
def test_the_example_lesson_opens_and_its_buttons_train(code, tmp_path):
    folder = shutil.copytree(ROOT / "samples" / "midges", tmp_path / "example")
    (folder / "sample.toml").write_text(code, encoding="utf-8")
    sample = samples._read(folder / "sample.toml")
    assert sample.lesson.tries and set(sample.lesson.controls) <= set(sample.experiment().values())
    for each in sample.lesson.tries:
        net = nnstudio.train(folder / sample.data, **sample.settings | each.settings)
        assert all(net.predict({name: [x] for name, x in row.items()})[0] in net.classes for row in each.rows)


def test_the_interface_page_has_every_command_and_python_name():
    page = text_of("interface.md")
    assert set(re.findall(r"^\| `nnstudio (\w+)", page, re.MULTILINE)) == set(main.commands)
    assert set(nnstudio.__all__) <= set(re.findall(r"\w+", " ".join(quoted(BLOCK.sub("", page)))))


def test_the_toolbox_tables_have_every_toolbox_name_that_the_code_declares():
    names = {name for family in FAMILIES for name in family.toolbox} | set(TRANSFERS)
    parts = {name for family in FAMILIES for spec in specs(family).values() for name in spec.parts}
    assert names | {name for name in parts if name.startswith("train")} <= set(toolbox_column(0))


def test_all_that_the_toolbox_tables_point_to_exists():
    parts = [part for family in FAMILIES for spec in specs(family).values() for part in spec.parts.values()]
    settings = {name for owner in (Roles, Seeding, *FAMILIES, *parts) for name in specs(owner)}
    owners = {"nnstudio": nnstudio, "net": nnstudio.train([0, 1, 2], [0, 1, 4], model="grnn")}
    experiment = Experiment(nnstudio.read(ROOT / "samples" / "xor" / "xor.csv"))
    spans = toolbox_column(1)
    assert len(spans) > 50
    for span in spans:
        if "=" in span:
            experiment.with_values(dict(pair.split("=") for pair in span.split()))
        elif "." in span:
            owner, name = span.split(".")
            assert hasattr(owners[owner], name), span
        else:
            assert span in settings


@pytest.mark.parametrize("readme", sorted(ROOT.glob("README*.md")), ids=lambda page: page.name)
def test_a_readme_leads_to_every_page_and_to_the_other_language(readme):
    linked = {ROOT / link for link in re.findall(r"\]\(([^)#]+)", readme.read_text("utf-8"))}
    assert set(PAGES) - linked == {readme}


def test_the_settings_page_is_current():
    reference = runpy.run_path(str(ROOT / "docs" / "reference.py"))
    assert reference["PAGE"].read_text("utf-8") == reference["page"](), "run docs/reference.py"


@each_page
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)# ]+(?=[)#]))", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
