"""A network's test, and what to say where its rows were split in two ways."""

import math
from dataclasses import dataclass

import numpy as np

from nnstudio.analysis.scoring.scores import Predictions, score, score_text
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.dependence import Method
from nnstudio.data.preparing.splits import Split
from nnstudio.support.messages import N_, Message

_METHODS = {
    "random": N_("split at random"),
    "groups": N_("with each group of rows kept together"),
    "later": N_("on the latest rows"),
    "stretches": N_("with neighbouring rows kept together"),
}


@dataclass(frozen=True, eq=False)
class Test:
    method: Method
    splits: tuple[Split, ...]
    predictions: Predictions


def _comparable_score(data: Dataset, test: Test) -> float:
    """Accuracy or R², which can be compared across different rows."""
    scores = score(data, test.predictions)
    values = [each.get("accuracy", each.get("r2")) for each in scores.get("targets", {"": scores}).values()]
    return math.inf if None in values else float(np.mean(values))


def lower_first(data: Dataset, tests: list[Test]) -> list[Test]:
    return sorted(tests, key=lambda test: _comparable_score(data, test)) if len(tests) > 1 else tests


def both_ways(data: Dataset, tests: list[Test]) -> Message:
    def told(test: Test) -> Message:
        quality, how = _comparable_score(data, test), Message(_METHODS[test.method])
        if data.classes:
            return Message("{share} right {how}", share=score_text("accuracy", quality), how=how)
        return Message("R² {r2} {how}", r2=score_text("r2", quality if quality < math.inf else None), how=how)

    return Message(
        "The rows may not be independent, so they were tested in two ways: {lower}, and {higher}. The lower "
        "score is reported first, since a test row is easy when one much like it has been learned.",
        lower=told(tests[0]),
        higher=told(tests[1]),
    )
