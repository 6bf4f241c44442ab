"""Saves a project, with its answers, for each family that has none.

    python -m tests.projects.make

Files of a released format are never made again: they stand for those that users have kept.
"""

import json
from pathlib import Path

from nnstudio.api.network import Network
from nnstudio.project import FORMAT_VERSION
from tests.engine.suite import MAIN_CASES, finished

if __name__ == "__main__":
    for case in MAIN_CASES:
        path = Path(__file__).parent / f"{case.family}-v{FORMAT_VERSION}.nns"
        if not list(path.parent.glob(f"{case.family}-v*.nns")):
            network = Network(finished(case.experiment()))
            network.save(path)
            answers = network.predict_table(network.data.table).values
            path.with_suffix(".json").write_text(json.dumps(answers.tolist()) + "\n")
