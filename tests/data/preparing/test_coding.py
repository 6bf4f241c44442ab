import numpy as np
import pytest

from nnstudio.data.preparing.coding import Coding, Variable, raw_matrix
from nnstudio.data.table import Column
from nnstudio.support.messages import Problem
from tests.making import table

TRAINED = table("size,colour / 1,red / 3,blue / 2,red")
VARIABLES = tuple(Variable.of(each, np.arange(3), labelled=each.kind == "text") for each in TRAINED.columns)
CODING = Coding.fit(VARIABLES, raw_matrix(VARIABLES, TRAINED), "none", 1)


def test_each_label_gets_a_unit_in_sorted_order():
    assert CODING.unit_names == ("size", "colour=blue", "colour=red")
    assert raw_matrix(VARIABLES, TRAINED).tolist() == [[1, 0, 1], [3, 1, 0], [2, 0, 1]]


def test_new_rows_are_matched_by_name_and_label():
    raw = raw_matrix(VARIABLES, CODING.matched(table("Colour,size / RED,9 / green,2 / ,2")))
    np.testing.assert_array_equal(raw, [[9, 0, 1], [2, 0, 0], [2, np.nan, np.nan]])
    assert CODING.outside(raw[:2]).tolist() == [[True, False], [False, True]]


def test_numbered_labels_keep_the_order_of_numbers():
    variable = Variable.of(Column("y", "number", np.array([10.0, 2, 1])), np.arange(3), labelled=True)
    assert variable == Variable("y", ("1", "2", "10"), numbered=True)


def test_text_where_a_number_belongs_is_named_by_its_line():
    with pytest.raises(Problem, match="row 2 of “size” holds the text “big”"):
        CODING.matched(table("size,colour / big,red"))


def test_too_many_labels_are_refused():
    with pytest.raises(Problem, match="300 different labels"):
        Variable.of(Column.of_labels("id", map(str, range(300))), np.arange(300), labelled=True)
