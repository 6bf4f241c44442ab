"""Back-propagation pattern by pattern, beside FANN: the same start, rate and order of patterns."""

from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean

from benchmarks.backprop_tasks import Task
from benchmarks.fann import INCREMENTAL, Fann
from benchmarks.timing import Row, interleaved

# FANN keeps its rate in single precision, which holds this one exactly.
_RATE = 2**-9
# The sizes, the rows and the epochs.
_CASES = (((6, 8, 1), 1000, 2000), ((64, 32, 10), 1000, 200), ((256, 128, 10), 1000, 40))


def compare(task: Task, epochs: int) -> Row:
    fann, patterns = Fann(task.sizes, task.spread), task.rows * epochs
    theirs, ours = interleaved(
        partial(fann.train, task.x, task.t, INCREMENTAL, epochs, _RATE),
        partial(task.train, fann.start, epochs, trainer="online", learning_rate=_RATE, order="given"),
    )
    # FANN takes the slope of a saturated unit at ±0.98, so the two paths slowly part.
    quality = task.quality(theirs.result, ours.result, 1.05)
    return Row(
        f"One pattern, {task}", "FANN", theirs.seconds / patterns, ours.seconds / patterns, 2, **quality
    )


def rows() -> Iterator[Row]:
    each = [compare(Task(sizes, count), epochs) for sizes, count, epochs in _CASES]
    yield from each
    theirs, ours = geometric_mean(row.theirs for row in each), geometric_mean(row.ours for row in each)
    yield Row("One pattern, geometric mean of the three", "FANN", theirs, ours, 3)
