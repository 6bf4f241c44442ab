"""A comparison of methods as a table, figures, sentences and plain values."""

import math
from typing import Any

import numpy as np

from nnstudio.analysis.comparison.methods.plots import folds_plot, taylor_plot, taylor_point
from nnstudio.analysis.comparison.methods.ranking import MethodRanking, MethodRow, scores_of, tests_folds
from nnstudio.analysis.comparison.ranking import finite, short
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.analysis.scoring.scores import SCORE_TITLES
from nnstudio.data.table import Column, Table
from nnstudio.support.messages import N_, Message, Text, listed

_TITLES = SCORE_TITLES | {"nrmse": N_("RMSE / SD"), "f1": N_("Macro F1")}
_TESTING = {
    "folds": N_("Every method was tested on the same {folds} folds, with {seeds} {seeds:seed|seeds}."),
    "holdout": N_("Every method was tested on the same held-out rows, with {seeds} {seeds:seed|seeds}."),
    "marked": N_("Every method was tested on the split column's test rows, with {seeds} {seeds:seed|seeds}."),
    "latest": N_(
        "Every method predicted the same latest rows from earlier ones, with {seeds} {seeds:seed|seeds}."
    ),
}


def _shown_scores(ranking: MethodRanking) -> list[str]:
    scores = ranking.ranked[0].scores if ranking.ranked else {}
    return [score for score in scores if score in _TITLES]


def _mean_and_sd(row: MethodRow, score: str, decimals: int) -> str:
    mean, sd = row.mean_and_sd(score)
    if not math.isfinite(mean):
        return "–"
    scale, unit = (100, "%") if score == "accuracy" else (1, "")
    form = f".{decimals}f" if 0 <= decimals <= 6 and abs(mean) < 1e6 else ".3g"
    return " ± ".join(f"{scale * each:{form}}" for each in (mean, sd) if math.isfinite(each)) + unit


def _decimals(ranking: MethodRanking, score: str) -> int:
    """A column has the same number throughout: three figures of the best method's mean."""
    size = ranking.ranked[0].mean_and_sd(score)[0]
    if score in ("accuracy", "r2", "f1") or not 0 < size < math.inf:
        return 1 if score == "accuracy" else 3
    return max(2 - math.floor(math.log10(size)), 0)


def _against_best(ranking: MethodRanking, row: MethodRow) -> Text:
    if not row.runs:
        return Message("cannot run") if row.problem else "–"
    if row is ranking.ranked[0]:
        return Message("best mean")
    if (is_beyond := ranking.is_beyond_noise(row)) is None:
        return Message("too few to test")
    value = ranking.p_against_best(row)
    p = "p < 0.001" if value < 0.001 else f"p = {value:.{3 if value < 0.1 else 2}f}"
    return Message("worse, {p}", p=p) if is_beyond else Message("within noise, {p}", p=p)


def methods_table(ranking: MethodRanking) -> Table:
    rows = ranking.rows
    columns: list[tuple[Text, list[Text]]] = [(Message("Model"), [row.title for row in rows])]
    for score in _shown_scores(ranking):
        decimals = _decimals(ranking, score)
        columns.append((Message(_TITLES[score]), [_mean_and_sd(row, score, decimals) for row in rows]))
    columns.append((Message("Seconds"), [short(row.seconds, 2) for row in rows]))
    columns.append((Message("Against the best"), [_against_best(ranking, row) for row in rows]))
    return Table("", tuple(Column.of_labels(str(title), map(str, cells)) for title, cells in columns))


def methods_numbers(ranking: MethodRanking) -> Table:
    """The table unrounded, for a spreadsheet. Its headers are the same in every language."""
    rows = ranking.ranked
    numbers = {
        f"{score}_{part}": [row.mean_and_sd(score)[place] for row in rows]
        for score in rows[0].scores
        for place, part in enumerate(("mean", "sd"))
    }
    numbers["seconds"] = [row.seconds for row in rows]
    numbers["p_against_best"] = [ranking.p_against_best(row) for row in rows]
    columns = (Column(name, "number", np.array(values)) for name, values in numbers.items())
    return Table("", (Column.of_labels("method", (row.name for row in rows)), *columns))


def verdict(ranking: MethodRanking) -> Message | None:
    """What the numbers bear, and no more."""
    if len(ranking.ranked) < 2 or ranking.is_beyond_noise(ranking.ranked[1]) is None:
        return None
    best, *others = ranking.ranked
    beaten = [str(row.title) for row in others if ranking.is_beyond_noise(row)]
    if len(beaten) == len(others):
        return Message("{best} beats every other method by more than the noise.", best=best.title)
    if not beaten:
        return Message(
            "{best} has the best mean, but its lead over every other method is within the noise.",
            best=best.title,
        )
    return Message(
        "{best} has the best mean. Its lead is beyond the noise only over: {names}.",
        best=best.title,
        names=listed(beaten, 20),
    )


def basis(ranking: MethodRanking) -> list[Message]:
    """How the table was made."""
    if not (design := ranking.design) or not ranking.ranked:
        return []
    notes = [Message(_TESTING[design.testing], folds=design.folds, seeds=len(ranking.seeds))]
    if design.keeps_groups:
        notes.append(Message("Rows that belong together stayed on one side."))
    notes.append(Message("Each was tuned on the training rows alone. Seconds are for one tuning and fit."))
    notes += [
        Message("{method} keeps the settings that you chose.", method=row.title)
        for row in ranking.ranked
        if row.name == ranking.hand_set
    ]
    if tests_folds(design, ranking.ranked[0]):
        notes.append(Message("Mean ± SD; p by the corrected resampled t-test, with Holm's adjustment."))
    else:
        notes.append(
            Message(
                "Mean ± SD; p by a paired t-test on the test rows, with Holm's adjustment. It holds for "
                "these training rows only."
            )
        )
    return notes


def problems(ranking: MethodRanking) -> list[Message]:
    """One that all the methods share, such as too few rows, is told once."""
    failed = [(row.title, row.problem) for row in ranking.rows if row.problem]
    if len(failed) > 1 and not ranking.ranked and len({str(problem) for _, problem in failed}) == 1:
        return [failed[0][1]]
    return [Message("{name}: {value}", name=title, value=problem) for title, problem in failed]


def method_items(ranking: MethodRanking) -> list[ResultItem]:
    """The table, the score in each fold, and a Taylor diagram for each numeric target."""
    items = [
        ResultItem("methods", Message("Methods compared"), methods_table(ranking), verdict(ranking) or "")
    ]
    if not (design := ranking.design) or not ranking.ranked:
        return items
    score = _shown_scores(ranking)[0]
    items.append(
        ResultItem("folds", Message("Fold by fold"), folds_plot(ranking, score, Message(_TITLES[score])))
    )
    about = Message(
        "The nearer a method lies to the measured point, the better. A constant bias does not show."
    )
    for place, name in enumerate(() if design.classes else design.targets):
        title = Message("Taylor diagram: {target}", target=name)
        items.append(ResultItem(f"taylor:{name}", title, taylor_plot(ranking, place), about))
    return items


def summary(ranking: MethodRanking, row: MethodRow) -> dict[str, Any]:
    """As plain values. What is not a finite number is None."""
    design, errors = ranking.design, row.errors if row.runs else np.array([math.nan])
    scores = {
        score: dict(zip(("mean", "sd"), map(finite, row.mean_and_sd(score)), strict=True))
        for score in row.scores
    }
    runs, taylor = [], {}
    if design and row.runs:
        for seed, folds in row.runs.items():
            own = [next(iter(scores_of(design, fold.measured, fold.predicted).values())) for fold in folds]
            tested = [
                {
                    "score": finite(error),
                    "rows": len(fold.rows),
                    "seconds": fold.seconds,
                    "chosen": list(fold.chosen),
                }
                for error, fold in zip(own, folds, strict=True)
            ]
            seconds = sum(fold.seconds for fold in folds)
            runs.append(
                {"seed": seed, "score": finite(float(np.mean(own))), "seconds": seconds, "folds": tested}
            )
        for place, name in enumerate(() if design.classes else design.targets):
            taylor[name] = dict(zip(("sd_ratio", "r"), map(finite, taylor_point(row, place)), strict=True))
    return {
        "name": row.name,
        "settings": {"model": row.name},
        **next(iter(scores.values()), {"mean": None, "sd": None}),
        "median": finite(float(np.median(errors))),
        "lowest": finite(float(errors.min())),
        "highest": finite(float(errors.max())),
        "seconds": finite(row.seconds),
        "p_value": finite(ranking.p_against_best(row)),
        "beyond_noise": ranking.is_beyond_noise(row),
        "p_values": {name: finite(p) for name, p in row.p_values.items()},
        "scores": scores,
        "taylor": taylor,
        "problem": str(row.problem) if row.problem else None,
        "runs": runs,
    }
