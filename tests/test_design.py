"""A family is known by name or by class in its own files alone. All else asks it what it can do."""

import ast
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
