"""A family is known by name or by class in its own files alone. All else asks it what it can do."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import nnstudio
from nnstudio.engine.families import FAMILIES
from nnstudio.support.settings import specs

PACKAGE = Path(nnstudio.__file__).parent
OWN_FOLDERS = [PACKAGE / layer / "families" for layer in ("engine", "export")]
NAMES = {family.name for family in FAMILIES}
PARTS = [part for family in FAMILIES for spec in specs(family).values() for part in spec.parts.values()]
# The bases that all families may share, such as Supervised, are defined outside their folder.
CLASSES = {
    base.__name__
    for each in (*FAMILIES, *PARTS)
    for base in each.__mro__
    if base.__module__.startswith("nnstudio.engine.families")
}

# Settings that only families and their trainers declare. Those of a shared base are any model's.
OWN_SETTINGS = {name for each in (*FAMILIES, *PARTS) for name in specs(each)} - {
    name
    for each in FAMILIES
    for base in each.__mro__
    if not base.__module__.startswith("nnstudio.engine.families")
    for name in getattr(base, "model_fields", ())
}
# The window has its own use for these words, such as a page of the help or the kind of a notice.
HOMONYMS = {
    "committee",
    "competitive",
    "erase",
    "gain",
    "level",
    "neighbourhood",
    "order",
    "problem",
    "samples",
}


def deciders(node):
    """The expressions by which a piece of code tells one case from another."""
    match node:
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.Call(func=ast.Name("isinstance" | "issubclass")):
            return node.args[1:]
        case ast.Call(func=ast.Attribute(attr="startswith" | "endswith")):
            return node.args
        case ast.MatchValue():
            return [node.value]
        case ast.MatchClass():
            return [node.cls]
        # One key alone may be a word that a family happens to be named by.
        case ast.Dict() if sum(getattr(key, "value", None) in NAMES for key in node.keys) > 1:
            return node.keys
        case ast.Dict():
            return [key for key in node.keys if isinstance(key, ast.Name | ast.Attribute)]
    return []


def branches(source):
    """The lines that branch on a family."""
    tree = ast.parse(source)
    marks = CLASSES | {
        each.asname for each in ast.walk(tree) if isinstance(each, ast.alias) and each.name in CLASSES
    }

    def names_a_family(node):
        match node:
            case ast.Constant(value):
                return value in NAMES
            case ast.Name(name):
                return name in marks
            case ast.Attribute(owner, name):
                return name in marks or (name == "name" and names_a_family(owner))
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return any(map(names_a_family, items))
            case ast.BinOp(left, ast.BitOr(), right):
                return names_a_family(left) or names_a_family(right)
        return False

    for node in tree.body:
        if isinstance(node, ast.Assign) and names_a_family(node.value):
            marks |= {target.id for target in node.targets if isinstance(target, ast.Name)}
    return sorted({node.lineno for node in ast.walk(tree) if any(map(names_a_family, deciders(node)))})


def test_no_folder_holds_over_twenty_files():
    counts = Counter(path.parent for path in PACKAGE.rglob("*.py"))
    assert [folder for folder, count in counts.items() if count > 20] == []


def test_no_file_is_in_a_circle_of_imports():
    """import-linter compares siblings. This also sees a circle through a package's own `__init__`."""
    paths = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in PACKAGE.rglob("*.py")
    }

    def imported(path):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                named = (f"{node.module}.{each.name}" for each in node.names)
                yield from (name if name in paths else node.module for name in named)
            elif isinstance(node, ast.Import):
                yield from (each.name for each in node.names)

    graph = {name: paths.keys() & imported(path) for name, path in paths.items()}
    assert len([*TopologicalSorter(graph).static_order()]) == len(paths)


def test_nothing_branches_on_a_family_outside_its_own_files():
    others = [path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, OWN_FOLDERS))]
    assert PACKAGE / "gui" / "window.py" in others
    found = [
        f"{path.relative_to(PACKAGE)}:{line}" for path in others for line in branches(path.read_text("utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        "model.name == 'som'",
        "'art1' != model.name",
        "model.name in ('grnn', 'other')",
        "model.name == Som.name",
        "model.name.startswith('hopfield')",
        "MAPS = {'som'}\nmodel.name in MAPS",
        "{'som': 1, 'lvq': 2}[model.name]",
        "{Som: 1}[type(model)]",
        "isinstance(model, Supervised | Hopfield)",
        "isinstance(model, (som.Som, int))",
        "isinstance(model.form, Discrete)",
        "issubclass(maker, Memory)",
        "type(model) is Backprop",
        "from som import Som as Map\nisinstance(model, Map)",
        "match model.name:\n case 'bam' | 'other': pass",
        "match model:\n case Elman(): pass",
    ],
)
def test_the_check_finds_each_kind_of_branch(source):
    assert branches(source) == [source.count("\n") + 1]


@pytest.mark.parametrize(
    "source",
    ["isinstance(model, Supervised)", "old.name != new.name", "family('backprop')", "{'model': 'som'}"],
)
def test_the_check_allows_abilities_and_defaults(source):
    assert branches(source) == []


def family_strings(source):
    """The lines that spell out a family, one of its settings or arrays, or an attribute that it may have."""

    def spells(node):
        match node:
            case ast.Constant(str(text)):
                return text in (NAMES | OWN_SETTINGS) - HOMONYMS or re.fullmatch(r"[WVb]\d+(\[.*)?", text)
            case ast.Subscript(ast.Attribute(attr="state" | "weights"), ast.Constant(str())):
                return True
            case ast.Call(ast.Name("getattr" | "hasattr"), [owner, ast.Constant(), *_]):
                return ast.unparse(owner).endswith("model")
            case ast.Call(ast.Attribute(ast.Call(ast.Attribute(attr="values")), "get"), [ast.Constant(), *_]):
                return "model" in ast.unparse(node) or "experiment" in ast.unparse(node)
        return False

    return sorted({node.lineno for node in ast.walk(ast.parse(source)) if spells(node)})


@pytest.mark.parametrize("folder", ["gui", "analysis/comparison"])
def test_the_window_knows_no_family_by_strings(folder):
    sources = {path: path.read_text("utf-8") for path in (PACKAGE / folder).rglob("*.py")}
    assert sources
    assert [f"{path}:{line}" for path, source in sources.items() for line in family_strings(source)] == []


@pytest.mark.parametrize(
    "source",
    [
        "search('hidden', sizes)",
        "enter({'transfer': names})",
        "set_values({'model': 'som'})",
        "frozen = ['W1[2,1]']",
        "snapshot.state['w']",
        "getattr(model, 'leaves_one_out', False)",
        "snapshot.model.values().get('frozen', ())",
    ],
)
def test_the_check_finds_each_kind_of_string(source):
    assert family_strings(source) == [1]


def test_no_panel_searches_the_window_for_another():
    """import-linter keeps them from naming each other. This keeps them from reaching up."""
    panels = [path for path in (PACKAGE / "gui").glob("*/*.py") if path.parent.name != "common"]
    assert panels and not [path for path in panels if ".window().findChild" in path.read_text("utf-8")]
