import pytest

from nnstudio.analysis.study import Study
from nnstudio.api import Network
from nnstudio.data.reading import read_table
from nnstudio.samples import all_samples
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


@pytest.mark.parametrize(
    ("name", "settings", "status"),
    [
        ("hopfield-letters", {}, "at pattern A"),
        ("hopfield-letters", {"noise": 0.9}, "at the inverse of pattern A"),
        ("art1-course", {}, "categories: 2"),
    ],
)
def test_a_lesson_shows_what_it_says(name, settings, status):
    run = finished(all_samples()[name].experiment().with_values(settings)).run
    assert str(run.model.progress(run.snapshot())).endswith(status)


@pytest.mark.parametrize(("vigilance", "winners"), [(0.8, [1, 0]), (0.7, [1, 1])])
def test_e_joins_f_only_at_the_lower_vigilance(vigilance, winners):
    run = Study(all_samples()["art1-letters"].experiment().with_values({"vigilance": vigilance})).run
    run.advance(6)
    assert run.snapshot().state["winners"][:2].tolist() == winners


def test_momentum_speeds_xor():
    experiment = all_samples()["xor"].experiment()
    assert 2 * finished(experiment).run.epoch < finished(experiment.with_values({"momentum": 0})).run.epoch
