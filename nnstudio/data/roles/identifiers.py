"""What identifies a row or its subject: names, serial numbers and codes, which a network only memorises."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.likeness import (
    MOST_ROWS,
    autocorrelation,
    codes_of,
    distinct_rows,
    group_means,
    intraclass_correlation,
    is_whole,
    lies_in_blocks,
    sampled,
    standardised,
    target_matrix,
)
from nnstudio.data.roles.column_roles import MOST_LABELS
from nnstudio.data.series.clocks import TIME_NAME
from nnstudio.data.table import Array, Column

_NUMBER = r"id|no|nr|num|number|code|name|label"
_SERIAL_NAME = re.compile(
    r"(.*[\s_.-])?(id|idx|index|serial|key)|.*(?-i:[a-z]I[dD])|id[\s_.-].*|unnamed.*|#|no|nr|s/?n|"
    rf"(row|obs|observation|case|record|run|serial|test|item|order|seq)s?[\s_.-]?({_NUMBER}|names)?|"
    r".*(序号|序號|编号|編號|号码|號碼|学号|學號|工号|工號|行号|行號|索引)",
    re.IGNORECASE,
)
_SUBJECT_NAME = re.compile(
    rf"id|pid|((subj|subject|patient|participant|respondent|specimen|sample|individual|person|child|student|"
    rf"family|household|speaker|worker|user|customer|animal|mouse|rat|chick|plant|tree)[\s_.-]?({_NUMBER})?)|编号|編號|学号|學號|姓名|"
    r"(受试者|受試者|被试|被試|患者|病人|试件|試件|试样|試樣|样品|樣品|样本|樣本|标本|標本|个体|個體)(编?号|編?號|id|名称|名稱)?",
    re.IGNORECASE,
)
_OCCASION_NAME = re.compile(
    r"(time|day|week|visit|wave|occasion|session|age)s?|时间|時間|天数|天數", re.IGNORECASE
)
_FEWEST_NAMED_SUBJECTS, _FEWEST_SUBJECTS = 5, 10
_EDGE = 25


def names_rows(column: Column, rows: Array) -> bool:
    """Whether most of these rows, which are no copies of each other, have a text of their own."""
    labels = len(column.labels)
    return labels > MOST_LABELS or labels > max(5, len(rows) / 2)


def numbers_rows(column: Column, rows: Array, *, is_first: bool, classes: Array | None = None) -> bool:
    """Whether it is a serial number: whole, different in each row, and unlike a measurement."""
    head = column.values[rows[:50]]
    if column.kind != "number" or np.any(head % 1 > 0) or len(set(head.tolist())) < 0.8 * len(head):
        return False
    rows = rows[~np.isnan(column.values[rows])]
    values = column.values[rows]
    levels = np.unique(values)
    if len(levels) < max(0.95 * len(values), 5) or levels[0] < 0 or not is_whole(levels):
        return False
    if is_named_as_code(column):
        return True
    steps = np.diff(values)
    if len(values) >= 8 and (np.all(steps == 1) or np.all(steps == -1)):
        return True
    leads = is_first or bool(np.all(steps > 0))
    if (
        classes is not None
        and leads
        and len(values) >= 20
        and lies_in_blocks(classes[rows][values.argsort()])
    ):
        return True
    is_stamp = levels[0] >= 1e5 and np.ptp(levels) < 0.01 * levels[0] and len(levels) >= 20
    repeats = len(values) - len(levels)
    return bool(is_stamp and leads) or _expected_repeats(levels) >= (5 if leads else 12) + 5 * repeats


def is_named_as_code(column: Column) -> bool:
    name = column.name.strip(" .")
    return bool(_SERIAL_NAME.fullmatch(name) or _SUBJECT_NAME.fullmatch(name))


def _expected_repeats(levels: Array) -> float:
    """How many of as many measurements would be equal, lying as close as these: the birthday problem."""
    gaps = np.sort(np.diff(levels))
    # Even steps are an experiment's settings. The widest gaps only part one series of numbers from the next.
    return 0 if gaps[0] == gaps[-1] > 1 else len(levels) / (2 * gaps[: max(len(gaps) * 9 // 10, 1)].mean())


@dataclass(frozen=True)
class Subject:
    """A column whose equal values mark rows of one specimen, patient or the like."""

    column: Column
    # False for a measurement that happens to tell them apart, which is still an input.
    is_code: bool


def find_subject(
    columns: Sequence[Column], targets: Sequence[Column], rows: Array, *, classes: bool
) -> Subject | None:
    """Among `columns`, which hold no serial number. Of several, a code with the fewest subjects."""
    rows = distinct_rows([*columns, *targets], sampled(rows, MOST_ROWS))
    found, t = [], target_matrix(targets, rows, classes=classes)
    occasions = [each for each in columns if _OCCASION_NAME.fullmatch(each.name)]
    # In a wide table, such as one of pixels, a subject's column is text or lies near an edge.
    inner = {each for each in columns[_EDGE:-_EDGE] if each.kind != "text"}
    for column in (each for each in columns if each not in inner):
        values = column.values[rows]
        count = len(np.unique(values))
        if column.kind == "date" or not _FEWEST_NAMED_SUBJECTS <= count <= len(rows) - 3:
            continue
        # With a subject or two for each class, the column only names the classes.
        if np.isnan(values).mean() > 0.3 or (classes and count < 2 * t.shape[1]):
            continue
        is_named = _SUBJECT_NAME.fullmatch(column.name.strip(" .")) and not np.any(values % 1 > 0)
        if is_named or any(_is_followed(column, each, rows) for each in occasions):
            found.append((False, count, Subject(column, is_code=True)))
        elif subject := _by_its_rows(column, columns, t, rows, classes=classes):
            found.append((not subject.is_code, count, subject))
        elif count >= 2 * _FEWEST_SUBJECTS and _has_traits(column, columns, rows):
            is_code = _is_label(column, values)
            found.append((not is_code, count, Subject(column, is_code)))
    return min(found, key=lambda each: each[:2])[2] if found else None


def _is_label(column: Column, values: Array) -> bool:
    """Text, or whole numbers that are named as a code or run on from one another."""
    if column.kind == "text":
        return True
    levels = np.unique(values[~np.isnan(values)])
    return is_whole(levels) and (is_named_as_code(column) or np.ptp(levels) < 1.5 * len(levels))


def _is_followed(column: Column, occasion: Column, rows: Array) -> bool:
    """Whether each label is met once on each of the same few occasions, as in a longitudinal study."""
    values, times = column.values[rows], occasion.values[rows]
    labels, moments = (len(np.unique(each)) for each in (values, times))
    is_crossed = labels >= max(_FEWEST_SUBJECTS, moments) and labels * moments < 1.5 * len(rows)
    if not is_crossed or len(distinct_rows([column, occasion], rows)) < len(rows):
        return False
    return column.kind == "text" or (_is_label(column, values) and np.nanmin(values) in (0, 1))


def _has_traits(column: Column, columns: Sequence[Column], rows: Array) -> bool:
    """Whether a code settles another column that is no function of its size, as a pupil's does their sex."""
    values = column.values[rows]
    if column.kind == "text" or not is_whole(values) or len(np.unique(values)) > len(rows) / 2:
        return False
    if not (_is_label(column, values) and values.min() <= 1) and np.any(np.diff(values) < 0):
        return False
    _, first, codes = np.unique(values, return_index=True, return_inverse=True)
    for other in (each.values[rows] for each in columns[: 2 * _EDGE] if each is not column):
        # A period such as the day of the week follows a count of days too evenly to be a trait.
        steps = np.diff(other[first])
        turns = np.count_nonzero(np.diff(np.sign(steps[steps != 0])))
        is_irregular = turns >= 6 and len(np.unique(steps)) > 2
        if is_irregular and np.array_equal(other, other[first][codes]):
            return not TIME_NAME.search(column.name)
    return False


def _by_its_rows(
    column: Column, columns: Sequence[Column], t: Array, rows: Array, *, classes: bool
) -> Subject | None:
    """Many small groups with one target each, or with much the same target and the same inputs."""
    values = column.values[rows]
    codes = codes_of(values)
    sizes = np.bincount(codes)
    is_small = sizes.max() <= len(rows) / 4 and np.sum(sizes > 1) >= _FEWEST_SUBJECTS
    if not is_small or (column.kind != "text" and np.mean(sizes[codes] > 1) < 0.6):
        return None
    if (alike := intraclass_correlation(t, codes)) < 0.5:
        return None
    x = standardised([each for each in columns if each is not column], rows)
    has_own_inputs = intraclass_correlation(x, codes) >= 0.8
    if alike < (0.9 if classes else 0.98) and not has_own_inputs:
        return None
    if column.kind == "text" or is_named_as_code(column):
        return Subject(column, is_code=True)

    def follows_it(other: Array) -> bool:
        """Whether groups with near values are alike, as they are along a real quantity."""
        return bool(autocorrelation(group_means(other, codes)[sizes > 1]).mean() > 0.4)

    if _is_label(column, values):
        # Subjects are often numbered class by class.
        is_listed = classes and np.nanmin(values) % 100 <= 1 and lies_in_blocks(values)
        is_code = is_listed or not follows_it(x if has_own_inputs else t)
        return Subject(column, is_code=True) if is_code else None
    return Subject(column, is_code=False) if alike >= 0.98 and not follows_it(t) else None
