"""Spoiled input gives a result or a Problem. NNSTUDIO_FUZZ multiplies the number of trials."""

import os

import pytest

from tests.capped import run_capped

GROUPS = {
    "readers": (60, "text workbook array image formula"),
    "the slower ones": (
        4,
        "long_text problem weights matlab_network pasted "
        "kept_project paused_project state committee imported_project lesson",
    ),
}


@pytest.mark.parametrize("group", GROUPS)
def test_spoiled_input_gives_a_result_or_a_problem(group):
    count, trials = GROUPS[group]
    count *= int(os.environ.get("NNSTUDIO_FUZZ", 1))
    child = run_capped("tests.fuzz", 0, count, *trials.split(), NUMBA_BOUNDSCHECK="1")
    outcomes = [line.split()[-1] for line in child.stdout.splitlines() if line.strip()]
    findings = [line for line in child.stdout.splitlines() if not line.endswith((" sound", " refused"))]
    assert child.returncode == 0, "\n".join(findings)[-3000:] + child.stderr[:2000]
    # Both must occur, or the spoiling is too gentle or too harsh to show anything.
    assert min(outcomes.count("sound"), outcomes.count("refused")) > count
