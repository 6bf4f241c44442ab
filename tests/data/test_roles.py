import pytest

from nnstudio.data.casting import cast
from nnstudio.data.reading import table_from_arrays
from nnstudio.data.roles import Roles
from nnstudio.messages import Problem
from tests.making import table, told


def casting(source, **roles):
    source = table(source) if isinstance(source, str) else table_from_arrays(source)
    return cast(source, Roles().with_values(roles), supervised=True)


def test_the_last_column_that_is_no_earlier_answer_is_the_target():
    found = casting("a,b,y,y_predicted / 1,5,2,2 / 2,3,4,5")
    assert (found.inputs, found.targets, found.classes) == (("a", "b"), ("y",), False)


def test_what_would_only_be_memorised_is_left_out_and_named():
    amounts = [0.5, 3, 1, 4, 1, 5, 9, 2]
    found = casting({"n": range(8), "who": list("abcdefgh"), "same": [1] * 8, "x": amounts, "y": amounts})
    assert found.inputs == ("x",)
    assert all(f": {name}." in told(found.notes) for name in ("n", "who", "same"))


@pytest.mark.parametrize("name", ["Notes", "备注"])
def test_remarks_on_a_few_rows_are_neither_input_nor_target(name):
    amounts = [0.5, 3, 1, 4, 1, 5]
    found = casting({"x": amounts, "y": amounts, name: ["redo", None, None, "wet", None, None]})
    assert (found.inputs, found.targets) == (("x",), ("y",)) and f": {name}." in told(found.notes)
    assert casting({"x": amounts, name: ["good", "bad"] * 3}).targets == (name,)


def test_the_only_input_stays_even_if_it_counts_the_rows():
    assert casting({"x": range(9), "y": [0.5] * 9}).inputs == ("x",)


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
    assert casting({"x": range(10), "y": y * 5}, task=task).classes == classes


def test_a_column_of_marks_is_the_split_and_never_the_target():
    found = casting("x,y,part / 1,2,Train / 2,4,test")
    assert (found.inputs, found.targets, found.split) == (("x",), ("y",), "part")


def test_a_column_may_be_called_none():
    assert casting("none,x / 1,2 / 3,5", targets=["none"]).targets == ("none",)


@pytest.mark.parametrize(
    ("roles", "words"),
    [({"targets": "z"}, "no column “z”"), ({"targets": "y", "inputs": ["x", "y"]}, "both")],
)
def test_wrong_roles_are_named(roles, words):
    with pytest.raises(Problem, match=words):
        casting("x,y / 1,2", **roles)
