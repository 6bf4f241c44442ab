"""Every text for users can be found by a translation tool, and filled in when it is shown."""

import ast
import string
from pathlib import Path

import pytest

import nnstudio
from nnstudio.support import messages
from nnstudio.support.messages import Message, Problem
from tools.translations import TAKES_A_TEMPLATE, called

PACKAGE = Path(nnstudio.__file__).parent
SOURCES = [path for path in sorted(PACKAGE.rglob("*.py")) if path != PACKAGE / "messages.py"]


def faults(source):
    tree = ast.parse(source)
    calls = [node for node in ast.walk(tree) if called(node) in TAKES_A_TEMPLATE]
    for call in calls:
        first, keywords = call.args[0], {keyword.arg for keyword in call.keywords}
        if isinstance(first, ast.Constant) and isinstance(first.value, str):
            fields = {name for _, name, _, _ in string.Formatter().parse(first.value) if name is not None}
            if called(call) != "N_" and None not in keywords and fields != keywords - {"remedy"}:
                yield f"line {call.lineno}: {sorted(fields)} against {sorted(keywords)}"
        elif called(call) == "N_" or not is_marked(first, tree):
            yield f"line {call.lineno}: {ast.unparse(first)} is no literal and no marked template"


def is_marked(node, tree):
    """A marked template is reached by name or looked up, and never pieced together."""
    if isinstance(node, ast.IfExp):
        return is_marked(node.body, tree) and is_marked(node.orelse, tree)
    if not isinstance(node, ast.Name):
        return called(node) == "N_" or isinstance(node, ast.Attribute | ast.Subscript)
    assigned = [
        each.value
        for each in ast.walk(tree)
        if isinstance(each, ast.Assign) and node.id in map(ast.unparse, each.targets)
    ]
    return not any(isinstance(value, ast.Constant | ast.JoinedStr | ast.BinOp) for value in assigned)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_templates_are_literal_and_their_placeholders_are_given(path):
    assert list(faults(path.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "source",
    [
        'tr(f"{x}")',
        'tr("a" + b)',
        'tr("a" if b else "c")',
        'Message("{a}", b=1)',
        'Problem("{a}".format(a=1))',
        "N_(name)",
        'text = "Hello"; tr(text)',
    ],
)
def test_the_check_finds_each_kind_of_fault(source):
    assert len(list(faults(source))) == 1


def test_a_message_is_translated_when_shown_and_its_values_never(monkeypatch):
    problem = Problem("No {name} in {place}.", name="{file}", place=Message("the table"))
    chinese = {"No {name} in {place}.": "{place}中没有{name}。", "the table": "表格"}
    monkeypatch.setattr(messages, "_translate", chinese.__getitem__)
    assert str(problem) == "表格中没有{file}。"


def test_every_kind_of_problem_that_takes_a_template_is_known_to_the_catalogue():
    kinds = [
        node.name
        for path in PACKAGE.rglob("*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
        and {"Problem", "SettingProblem", "Message"} & set(map(ast.unparse, node.bases))
        and not any(getattr(each, "name", "") == "__init__" for each in node.body)
    ]
    assert "SettingProblem" in kinds and set(kinds) <= TAKES_A_TEMPLATE


@pytest.mark.parametrize(
    ("count", "expected"), [(0, "0 rows are"), (1, "1 row is"), (2, "2 rows are"), (1001, "1,001 rows are")]
)
def test_a_count_takes_its_plural(count, expected):
    template = "{count:,} {count:row is|rows are} in {file}"
    assert str(Message(template, count=count, file="{a|b}")) == expected + " in {a|b}"
    assert messages.tr(template, count=count, file="|z|") == expected + " in |z|"
