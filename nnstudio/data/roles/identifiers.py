"""What identifies a row or its subject: names, serial numbers and codes, which a network only memorises."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.likeness import (
    MAX_ROWS,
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
from nnstudio.data.roles.column_roles import MAX_LABELS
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
_MIN_NAMED_SUBJECTS, _MIN_SUBJECTS = 5, 10
_EDGE = 25


def names_rows(column: Column, rows: Array) -> bool:
    """Whether most of these rows, which are no copies of each other, have a text of their own."""
    labels = len(column.labels)
    return labels > MAX_LABELS or labels > max(5, len(rows) / 2)


def numbers_rows(
    column: Column, rows: Array, *, is_first: bool, target: Array | None = None, classes: bool = False
) -> bool:
    """Whether it is a serial number: whole, different in nearly every row, and unlike a measurement."""
    head = column.values[rows[:50]]
    if column.kind != "number" or np.any(head % 1 > 0) or len(set(head.tolist())) < 0.7 * len(head):
        return False
    rows = rows[~np.isnan(column.values[rows])]
    values = column.values[rows]
    levels = np.unique(values)
    if len(levels) < max(0.8 * len(values), 5) or levels[0] < 0 or not is_whole(levels):
        return False
    if is_named_as_code(column):
        return True
    steps, repeats = np.diff(values), len(values) - len(levels)
    rises = bool(np.all(steps > 0))
    if target is not None and rises and len(values) >= 20 and _is_listed_by(target[rows], steps, classes):
        return True
    counts = len(values) >= 8 and (np.all(steps == 1) or np.all(steps == -1))
    leads = is_first or rises
    is_stamp = leads and levels[0] >= 1e5 and np.ptp(levels) < 0.01 * levels[0] and len(levels) >= 20
    is_dense = _expected_repeats(levels) >= (5 if leads else 12) + 5 * repeats
    if is_stamp or not (counts or is_dense):
        return bool(is_stamp)
    return target is None or classes or not _is_regressor(values, target[rows])


def _is_listed_by(t: Array, steps: Array, classes: bool) -> bool:
    """Whether the rows were put in order of the target, and only then numbered with these steps."""
    moves = np.nan_to_num(np.diff(t))
    if classes:
        return bool(0 < np.count_nonzero(moves) < len(t) / 8)
    moved = moves != 0
    if moved.sum() < 10 or abs(np.sign(moves).sum()) < moved.sum():
        return False
    # Along a real quantity, the slope changes little from one row to the next.
    return bool(np.diff(np.log(np.abs(moves[moved] / steps[moved]))).std() > 1.2)


def _is_regressor(x: Array, t: Array) -> bool:
    """Whether the target scatters about a line in it. Along a serial number it is sorted, steps or drifts."""
    order = sampled(np.argsort(x)[~np.isnan(t[np.argsort(x)])], MAX_ROWS)
    if len(order) < 10 or np.ptp(t[order]) == 0:
        return False
    x, t = x[order], t[order] - t[order].mean()
    rest, before = t - np.polynomial.Polynomial.fit(x, t, 2)(x), np.arange(1, len(t))
    by_a_step = np.max(np.cumsum(t)[:-1] ** 2 * len(t) / (before * (len(t) - before)))
    is_smooth = t @ t - rest @ rest > max(by_a_step, 0.4 * (t @ t))
    return bool(
        is_smooth and autocorrelation(rest[:, None])[0] < 0.4 and abs(np.sign(np.diff(t)).mean()) < 0.9
    )


def is_named_as_code(column: Column) -> bool:
    return bool(_SERIAL_NAME.fullmatch(column.name.strip(" ."))) or names_subjects(column)


def names_subjects(column: Column) -> bool:
    return bool(_SUBJECT_NAME.fullmatch(column.name.strip(" .")))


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
    rows = distinct_rows([*columns, *targets], sampled(rows, MAX_ROWS))
    found, t = [], target_matrix(targets, rows, classes=classes)
    # In a wide table, such as one of pixels, a subject's column is text or lies near an edge.
    inner = {each for each in columns[_EDGE:-_EDGE] if each.kind != "text"}
    for column in (each for each in columns if each not in inner):
        values = column.values[rows]
        count = len(np.unique(values))
        if column.kind == "date" or not _MIN_NAMED_SUBJECTS <= count <= len(rows) - 3:
            continue
        # With a subject or two for each class, the column only names the classes.
        if np.isnan(values).mean() > 0.3 or (classes and count < 2 * t.shape[1]):
            continue
        if _is_named_subject(column, values):
            found.append((False, count, Subject(column, is_code=True)))
        elif subject := _by_its_rows(column, columns, t, rows, classes=classes):
            found.append((not subject.is_code, count, subject))
        elif count >= 2 * _MIN_SUBJECTS and _has_traits(column, columns, rows):
            is_code = _is_label(column, values)
            found.append((not is_code, count, Subject(column, is_code)))
    return min(found, key=lambda each: each[:2])[2] if found else None


def _is_label(column: Column, values: Array) -> bool:
    """Text, or whole numbers that are named as a code or run on from one another."""
    if column.kind == "text":
        return True
    levels = np.unique(values[~np.isnan(values)])
    return is_whole(levels) and (is_named_as_code(column) or np.ptp(levels) < 1.5 * len(levels))


def _is_named_subject(column: Column, values: Array) -> bool:
    """A name such as `plant` or `child` can also head a few species, or a count."""
    if not names_subjects(column) or np.any(values % 1 > 0):
        return False
    if column.kind == "text":
        return _has_digits(column) or len(column.labels) >= 2 * _MIN_SUBJECTS
    sizes = np.unique(values, return_counts=True)[1]
    return len(sizes) >= 2 * _MIN_SUBJECTS or lies_in_blocks(values) or bool(np.ptp(sizes) <= 1)


def _has_digits(column: Column) -> bool:
    return all(re.search(r"\d", label) for label in column.labels)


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
    is_small = sizes.max() <= len(rows) / 4 and np.sum(sizes > 1) >= _MIN_NAMED_SUBJECTS
    if not is_small or (column.kind != "text" and np.mean(sizes[codes] > 1) < 0.6):
        return None
    if (alike := intraclass_correlation(t, codes)) < 0.5:
        return None
    x = standardised([each for each in columns if each is not column], rows)
    has_own_inputs = intraclass_correlation(x, codes) >= 0.8
    if np.sum(sizes > 1) < _MIN_SUBJECTS:
        # So few could be real categories, unless everything says otherwise.
        is_sure = column.kind == "text" and _has_digits(column) and has_own_inputs and alike > 0.99
        return Subject(column, is_code=True) if is_sure else None
    is_constant = alike >= (0.9 if classes else 0.98) and not _follows_within(t, x, codes)
    if not (is_constant or has_own_inputs):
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
    return Subject(column, is_code=False) if is_constant and not follows_it(t) else None


def _follows_within(t: Array, x: Array, codes: Array) -> bool:
    """Whether the target moves with an input inside the groups, as it does inside real categories."""
    t, x = (np.nan_to_num(each - group_means(each, codes)[codes]) for each in (t, x))
    lengths = np.outer(np.linalg.norm(t, axis=0), np.linalg.norm(x, axis=0))
    # Four standard errors of a correlation.
    least = min(4 / (len(t) - codes.max()) ** 0.5, 0.9)
    return bool(np.any((np.abs(t.T @ x) > least * lengths) & (lengths > 1e-9)))
