import pytest

from nnstudio.data.reading import table_from_arrays
from nnstudio.data.roles.assigning import assign_roles
from nnstudio.data.roles.column_roles import Roles
from nnstudio.support.messages import Problem
from tests.making import table, told


def column_roles(source, **roles):
    source = table(source) if isinstance(source, str) else table_from_arrays(source)
    return assign_roles(source, Roles().with_values(roles), supervised=True)


def test_the_last_column_that_is_no_earlier_answer_is_the_target():
    found = column_roles("a,b,y,y_predicted / 1,5,2,2 / 2,3,4,5")
    assert (found.inputs, found.targets, found.classes) == (("a", "b"), ("y",), False)


def test_what_would_only_be_memorised_is_left_out_and_named():
    amounts = [0.5, 3, 1, 4, 1, 5, 9, 2]
    found = column_roles(
        {"n": range(8), "who": list("abcdefgh"), "same": [1] * 8, "x": amounts, "y": amounts}
    )
    assert found.inputs == ("x",)
    assert all(f": {name}." in told(found.notes) for name in ("n", "who", "same"))


@pytest.mark.parametrize("name", ["Notes", "备注"])
def test_remarks_on_a_few_rows_are_neither_input_nor_target(name):
    amounts = [0.5, 3, 1, 4, 1, 5]
    found = column_roles({"x": amounts, "y": amounts, name: ["redo", None, None, "wet", None, None]})
    assert (found.inputs, found.targets) == (("x",), ("y",)) and f": {name}." in told(found.notes)
    assert column_roles({"x": amounts, name: ["good", "bad"] * 3}).targets == (name,)


def test_the_only_input_stays_even_if_it_counts_the_rows():
    assert column_roles({"x": range(9), "y": [0.5] * 9}).inputs == ("x",)


@pytest.mark.parametrize(
    ("y", "task", "classes"),
    [
        ([0, 1], "auto", True),
        ([0, 1], "numbers", False),
        ([5, 90], "auto", False),
        ([5, 90], "classes", True),
    ],
)
def test_whole_numbers_as_classes(y, task, classes):
    assert column_roles({"x": range(10), "y": y * 5}, task=task).classes == classes


def test_a_column_of_marks_is_the_split_and_never_the_target():
    found = column_roles("x,y,part / 1,2,Train / 2,4,test")
    assert (found.inputs, found.targets, found.split) == (("x",), ("y",), "part")


def test_a_column_may_be_called_none():
    assert column_roles("none,x / 1,2 / 3,5", targets=["none"]).targets == ("none",)


@pytest.mark.parametrize(
    ("roles", "words"),
    [({"targets": "z"}, "no column “z”"), ({"targets": "y", "inputs": ["x", "y"]}, "both")],
)
def test_wrong_roles_are_named(roles, words):
    with pytest.raises(Problem, match=words):
        column_roles("x,y / 1,2", **roles)
