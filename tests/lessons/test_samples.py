import pytest

from nnstudio.api.network import Network
from nnstudio.data.reading import read_table
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import finished

ENDINGS = {"midges": "goal", "xor": "goal", "curve": "goal", "noisy-wave": "validation"}


@pytest.mark.parametrize("name", all_samples())
def test_a_sample_runs_to_a_sound_end(name):
    sample = all_samples()[name]
    network = Network(finished(sample.experiment()))
    assert sample.lesson.question and sample.lesson.tries and sample.lesson.source
    assert (sample.folder / "thumbnail.png").is_file()
    assert network.stop_reason not in ("diverged", "user")
    assert network.stop_reason == ENDINGS.get(name, network.stop_reason)
    if sample.unknown:
        unknown = read_table(sample.folder / sample.unknown)
        assert len(network.predict_table(unknown).values) == unknown.rows


def test_momentum_speeds_xor():
    experiment = all_samples()["xor"].experiment()
    assert 2 * finished(experiment).run.epoch < finished(experiment.with_values({"momentum": 0})).run.epoch
