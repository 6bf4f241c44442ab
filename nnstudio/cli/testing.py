"""`nnstudio train --test`: a second file joins the table, as rows that only test."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from nnstudio.analysis.plan import column_roles_of
from nnstudio.cli.options import table_of
from nnstudio.data.formulas.derived import completed
from nnstudio.data.images.folders import Thumbnail, table_like
from nnstudio.data.preparing.continuing import follows
from nnstudio.data.preparing.splits import with_test_rows
from nnstudio.data.series.sequences import DelayLine
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.lags import is_lone_series
from nnstudio.support.messages import SettingProblem


def tested_on(test: Path, experiment: Experiment, reading: dict[str, Any]) -> Experiment:
    # The roles come from the training file alone.
    column_roles = column_roles_of(experiment)
    if not column_roles.targets:
        raise SettingProblem("--test needs a supervised model.")
    shape = Thumbnail.named_by(experiment.table.names)
    tested = (
        table_like(shape, test)
        if shape and test.is_dir()
        else table_of(test, reading | {"cell_range": None, "new_rows": True})
    )
    tested = completed(tested, experiment.table, column_roles.inputs + column_roles.targets)
    table, split = with_test_rows(experiment.table, tested, column_roles.inputs + column_roles.targets)
    if is_lone_series(experiment.table, experiment.roles, experiment.model) and follows(
        DelayLine(clock=column_roles.clock), experiment.table, tested
    ):
        # One series in two files has no break between them.
        table = replace(table, lines=None)
    task = "classes" if column_roles.classes else "numbers"
    roles = {"inputs": column_roles.inputs, "targets": column_roles.targets, "task": task, "split": split}
    # With the roles now named, the reasons for them would go untold.
    told = column_roles_of(replace(experiment, table=table).with_values(roles)).notes
    reasons = tuple(
        note for note in column_roles.notes if note.template not in {each.template for each in told}
    )
    return replace(experiment, table=replace(table, notes=table.notes + reasons)).with_values(roles)
