"""docs/limits.md agrees with the code, and input past a limit is refused within 2 GB."""

import json
import re
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from nnstudio.data.reading.grid import MAX_COLUMNS
from nnstudio.engine.families.committee.recipes import FOLDS, recipes
from nnstudio.engine.trainers.trained import MAX_WEIGHTS
from tests.capped import run_capped
from tests.making import skewed_steps, study
from tests.oversized import CASES

PAGE = Path(__file__).parent.parent / "docs" / "limits.md"
# Each row of the page, and the constants that its figure stands for.
CONSTANTS = {
    "Size of a table file or a weight file": "data.unpacking.MAX_BYTES",
    "Unpacked size of a workbook, a NumPy or MATLAB file, or a project's index": (
        "data.unpacking.MAX_UNPACKED_BYTES"
    ),
    "Unpacked size of a project": "project.MAX_UNPACKED_BYTES",
    "One line of a text file": "data.reading.text.MAX_LINE_BYTES",
    "Cells: rows × columns": "data.reading.grid.MAX_CELLS",
    "Columns": "data.reading.grid.MAX_COLUMNS",
    "Classes, or labels of one input": "data.roles.column_roles.MAX_LABELS",
    "Rows × the labels of all inputs": "data.preparing.coding.MAX_LABEL_VALUES",
    "Rows × inputs × delays, or × spans of a memory": "data.series.sequences.MAX_VALUES",
    "Lags": "engine.lags._MAX_LAGS",
    "Characters of a formula": "data.formulas.parsing.MAX_CHARACTERS",
    "Levels of nesting in a formula": "data.formulas.parsing.MAX_DEPTH",
    "Pixels of an image or a mask": "data.images.files.MAX_PIXELS",
    "Files in a folder of images": "data.images.folders.MAX_FILES",
    "Values from a folder of images": "data.images.folders.MAX_VALUES",
    "Side to which those images are scaled": "data.images.folders.MAX_SIDE",
    "Classes of a mask": "data.images.pixels.MAX_CLASSES",
    "Rows drawn from a mask": "data.images.pixels.MAX_ROWS",
    "Weights": (
        "engine.trainers.trained.MAX_WEIGHTS engine.families.single_layer.base.MAX_WEIGHTS "
        "engine.families.prototypes.base.MAX_WEIGHTS"
    ),
    "Weights under `trainlm`, `trainbr` or `trainbfg`": "engine.trainers.trained.MAX_QUADRATIC_WEIGHTS",
    "Weights of ART1": "engine.families.resonance.art1.MAX_WEIGHTS",
    "Population × weights of a genetic or swarm start": "engine.families.backprop.search.costs._MAX_NUMBERS",
    "Hidden layers": "engine.families.backprop.model.MAX_LAYERS",
    "Units of a map, a competitive layer or ART1": (
        "engine.families.prototypes.base.MAX_UNITS engine.families.resonance.settings.MAX_UNITS"
    ),
    "Cells of a Hopfield or BAM pattern": "engine.families.memories.base.MAX_UNITS",
    "Patterns of a Hebb network that recalls its inputs": "engine.families.single_layer.hebb._MAX_PATTERNS",
    "Training rows of a radial basis network": (
        "engine.families.radial.rbf._MAX_ROWS engine.families.radial.averaging._MAX_ROWS"
    ),
    "Units of an exact radial design": "engine.families.radial.rbf._MAX_EXACT_UNITS",
    "Inputs or targets that GRNN and PNN store": "engine.families.radial.averaging._MAX_NUMBERS",
    "Hidden units × steps of an Elman network": "engine.families.recurrent.elman._MAX_STATES",
    "Hidden units × steps of an LSTM or a GRU": "engine.families.gated.base._MAX_STATES",
    "Cities of a tour": "data.reading.problems.MAX_CITIES",
    "Restarts × units in annealing": "engine.families.annealing.annealed._MAX_VALUES",
    "Units of a Boltzmann machine that learns": "engine.families.annealing.settings.MAX_UNITS",
    "Steps of a forecast": "analysis.forecast.forecaster.MAX_STEPS",
}
SCALES = {"": 1, " million": 10**6, " MB": 10**6, " GB": 2**30}


def test_the_page_agrees_with_the_code():
    rows = re.findall(r"(?m)^\| (.+?) \| ([\d,]+)(.*?) \|", PAGE.read_text("utf-8"))
    stated = {what: {int(number.replace(",", "")) * SCALES[scale]} for what, number, scale in rows}
    places = {what: [name.rsplit(".", 1) for name in names.split()] for what, names in CONSTANTS.items()}
    assert stated == {
        what: {getattr(import_module(f"nnstudio.{module}"), name) for module, name in each}
        for what, each in places.items()
    }


def test_a_committee_on_the_widest_table_stays_within_the_limit_on_weights():
    widest = replace(study(skewed_steps()).data, x=np.zeros((64, MAX_COLUMNS)))
    first_units = [recipe.hidden[0] for recipe in recipes(widest).values() if recipe.hidden]
    assert 0 < FOLDS * sum(first_units) * MAX_COLUMNS <= MAX_WEIGHTS


@pytest.fixture(scope="module")
def child():
    return run_capped("tests.oversized")


@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused_within_2_gb(child, name):
    outcomes = dict(map(json.loads, child.stdout.splitlines()))
    assert name in outcomes, child.stderr[-1000:]
    ending, output = outcomes[name]
    assert ending in ("SystemExit(1)", "SystemExit(2)")
    assert re.search(CASES[name][1], output)
    assert len(output.splitlines()) == 1
