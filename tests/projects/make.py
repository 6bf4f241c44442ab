"""Saves a project, with its answers, for each family that has none, and for a committee.

    python -m tests.projects.make

Files of a released format are never made again: they stand for those that users have kept.
"""

import json
from pathlib import Path

import nnstudio
from nnstudio.project import FORMAT_VERSION
from tests.engine.suite import MAIN_CASES, finished
from tests.making import skewed_steps, study

FOLDER = Path(__file__).parent


def keep(name, experiment):
    if not list(FOLDER.glob(f"{name}-v*.nns")):
        path = FOLDER / f"{name}-v{FORMAT_VERSION}.nns"
        network = nnstudio.Network(finished(experiment))
        network.save(path)
        # Saved again, it lacks the step before its last, which is half of a committee's file.
        nnstudio.load(path).save(path)
        answers = network.predict_table(network.data.table).values
        path.with_suffix(".json").write_text(json.dumps(answers.tolist()) + "\n")


if __name__ == "__main__":
    for case in MAIN_CASES:
        keep(case.family, case.experiment())
    keep("committee", study(skewed_steps(), holdout=0.2).experiment)
