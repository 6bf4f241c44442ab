"""Which column is the target when the user names none, and whether its numbers are class codes."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from nnstudio.data.bits import stem
from nnstudio.data.likeness import (
    MAX_ROWS,
    distinct_rows,
    group_means,
    intraclass_correlation,
    is_whole,
    known,
    sampled,
    standardised,
)
from nnstudio.data.roles.column_roles import MAX_LABELS
from nnstudio.data.roles.one_hot import last_targets
from nnstudio.data.table import Array, Column
from nnstudio.support.messages import Message

CLASS_NAME = re.compile(
    r"(.*[\s_.-])?(class|label|type|kind|species|category|group|digit|code|cultivar|variety)([\s_.-]?(id|no))?"
    r"|.*(类别|類別|类型|類型|分类|分類|标签|標籤|种类|種類|品种|品種|代码|代碼)",
    re.IGNORECASE,
)
_TARGET_NAME = re.compile(
    r"target|label|outcome|response|output|目标值?|目標值?|标签|標籤|因变量|因變量", re.IGNORECASE
)
_OUTPUT_STEM = re.compile(r"[yt]|out|output|target|输出|輸出", re.IGNORECASE)
_COUNT_NAME = re.compile(
    r"(.*[\s_.-])?(count|counts|number|num|n|total|age|days|years|visits)([\s_.-].*)?|.*(数|數|数量|數量|年龄|年齡)",
    re.IGNORECASE,
)
_MIN_ROWS_A_CLASS, _MAX_GUESSED_CLASSES = 5, 50


def likely_targets(columns: Sequence[Column]) -> tuple[list[Column], Message]:
    """The target among these columns, and the reason for it."""
    last = last_targets(columns)
    if len(last) == 1 and (waiting := _awaiting_predictions(columns)) and waiting is not last[0]:
        return [waiting], Message("its last rows are empty")
    named = [each for each in columns if _TARGET_NAME.fullmatch(each.name)]
    if len(last) == 1 and len(named) == 1 and not CLASS_NAME.fullmatch(last[0].name) and named != last:
        return named, Message("it is named as one")
    stems = Counter(stem(each.name) for each in columns)
    apart, family = [each for each in columns if stems[stem(each.name)] < 3], stem(last[0].name)
    is_one_of_many = len(last) == 1 and last[0] not in apart and stems[family] >= 3 * len(apart)
    # Three may be a first, a second and a final mark.
    is_one_of_many &= stems[family] > 3 or family.strip(" _").lower() == "x"
    if is_one_of_many and apart and not _OUTPUT_STEM.fullmatch(family.strip(" _")):
        return apart[-1:], Message("it stands apart from the numbered columns")
    return last, Message("it is the last that has no other role")


def _awaiting_predictions(columns: Sequence[Column]) -> Column | None:
    """The one column that is empty in the last rows, and in few others: those are rows to predict."""
    empty = [each for each in columns if np.isnan(each.values[-2:]).all()]
    if len(empty) != 1 or len(columns) < 3:
        return None
    gaps = np.isnan(empty[0].values)
    trailing = int(np.argmin(gaps[::-1]))
    return empty[0] if gaps.sum() / 2 < trailing <= len(gaps) / 2 else None


def numbered_classes(column: Column, others: Sequence[Column] = ()) -> int:
    """How many classes a column of numbers names, or 0 if it holds counts or measurements."""
    values = known(column)
    if column.kind != "number" or not is_whole(values[:100]):
        return 0
    levels, counts = np.unique(values, return_counts=True)
    count = len(levels)
    if not 2 <= count <= MAX_LABELS or not is_whole(levels):
        return 0
    if CLASS_NAME.fullmatch(column.name) and len(values) >= max(2 * count, 10):
        return count
    if len(values) < _MIN_ROWS_A_CLASS * count or count > _MAX_GUESSED_CLASSES:
        return 0
    if count == 2:
        return count if np.abs(levels).max() < 10 or len(values) >= 20 else 0
    if _COUNT_NAME.fullmatch(column.name):
        return 0
    counts_up = levels[0] in (-1, 0, 1) and levels[-1] - levels[0] <= count
    if (counts_up or count <= 8) and counts.min() >= 3 and _is_unordered(column, others):
        return count
    # Only a collection that was planned class by class has equally many of each.
    is_planned = np.ptp(counts) <= 1
    return count if counts_up and (is_planned or (count <= 10 and not _tails_off(counts))) else 0


def _tails_off(counts: Array) -> bool:
    """Whether the values have one peak and then grow rare, as counts of events do."""
    peak, noise = int(counts.argmax()), 2 * np.sqrt(counts[1:] + counts[:-1])
    towards_peak = np.diff(counts) * np.where(np.arange(len(counts) - 1) < peak, 1, -1)
    return bool(len(counts) >= 5 and counts[-1] < counts[peak] / 4 and np.all(towards_peak > -noise))


def _is_unordered(column: Column, others: Sequence[Column]) -> bool:
    """Whether the other columns tell its values apart, yet find neighbouring values no more alike."""
    rows = distinct_rows([column, *others], sampled(np.flatnonzero(~np.isnan(column.values)), MAX_ROWS))
    x, codes = standardised(others, rows), np.unique(column.values[rows], return_inverse=True)[1]
    telling = [place for place in range(x.shape[1]) if intraclass_correlation(x[:, [place]], codes) > 0.4]
    if not telling or codes.max() < 2:
        return False
    means = group_means(x[:, telling], codes)
    to_next, to_any = np.square(np.diff(means, axis=0)).sum(axis=1), 2 * means.var(axis=0, ddof=1).sum()
    return bool(np.median(to_next) > 0.6 * to_any)
