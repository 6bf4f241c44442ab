import numpy as np
import pytest

from nnstudio.analysis.study import Study
from nnstudio.data.reading import table_from_arrays
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.lags import lag_settings, lags_of

TABLE = table_from_arrays({"rain": np.sin(np.arange(30.0)), "level": np.cos(np.arange(30.0))})


@pytest.mark.parametrize("roles", [{}, {"inputs": ["rain"]}, {"inputs": ["rain"], "targets": ["level"]}])
def test_lags_bring_in_the_targets_past_and_take_it_out_again(roles):
    plain = Experiment(TABLE).with_values(roles)
    lagged = plain.with_values(lag_settings(TABLE, plain.roles, 2))
    assert Study(lagged).data.inputs.unit_names == ("rain(t−1)", "level(t−1)", "rain(t−2)", "level(t−2)")
    assert Study(lagged.with_values(lag_settings(TABLE, lagged.roles, 0))).data.inputs.unit_names == ("rain",)


def test_only_an_unbroken_window_has_a_count():
    assert [lags_of(delays) for delays in [(0,), (1, 2, 3), (0, 1), (1, 12)]] == [0, 3, None, None]
