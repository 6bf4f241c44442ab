import numpy as np
import pytest

from nnstudio.data.preparing.splits import Splitter, marked_split, with_test_rows
from nnstudio.support.messages import Problem
from tests.making import table

ROWS = np.arange(100)
CLASSES = np.repeat([0, 1, 2], [60, 30, 10])


@pytest.mark.parametrize("seed", range(5))
def test_a_share_keeps_the_classes_in_proportion(seed):
    rest, taken = Splitter(seed, CLASSES).take(ROWS, 20)
    assert sorted([*rest, *taken]) == ROWS.tolist()
    assert np.bincount(CLASSES[taken]).tolist() == [12, 6, 2]


def test_folds_test_every_row_once():
    folds = Splitter(0, CLASSES).folds(ROWS, 7)
    assert sorted(np.concatenate([taken for _, taken in folds])) == ROWS.tolist()
    assert all(sorted([*rest, *taken]) == ROWS.tolist() for rest, taken in folds)


def test_the_seed_decides_the_deal():
    first, again, other = (Splitter(seed).take(ROWS, 20)[1].tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_a_marked_split():
    marked = table("x,part / 1,test / 2,Train / 3,validation / 4,later")
    split = marked_split(marked, "part", np.arange(3))
    assert [part.tolist() for part in vars(split).values()] == [[1], [2], [0]]
    with pytest.raises(Problem, match="Row 5 of the split column “part” holds “later”"):
        marked_split(marked, "part", np.arange(4))


def test_a_second_file_joins_by_name():
    first = table("x,kind,split / 1,a,0 / 2,b,0")
    both, name = with_test_rows(first, table("kind,x / c,3 / a,4"), ("x", "kind"))
    assert both.column("x").values.tolist() == [1, 2, 3, 4]
    assert [both.column("kind").text(row) for row in range(4)] == list("abca")
    assert marked_split(both, name, np.arange(4)).test.tolist() == [2, 3]
    with pytest.raises(Problem, match="no column “x”"):
        with_test_rows(first, table("kind / c"), ("x", "kind"))
