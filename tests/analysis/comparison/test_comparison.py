"""What a comparison varies, that it is fair, how it ranks, and that it leaves nothing behind."""

import json
import math
import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.comparison.configurations import configurations_of, resolved_model, variable_settings
from nnstudio.analysis.comparison.plots import comparison_plot
from nnstudio.analysis.comparison.ranking import ranking_of
from nnstudio.analysis.comparison.runner import ComparisonRunner
from nnstudio.analysis.comparison.trials import Trial, train_trial
from nnstudio.analysis.study import Study
from nnstudio.cli import main
from nnstudio.lessons.samples import all_samples
from nnstudio.support.messages import SettingProblem

X = np.linspace(-3, 3, 40)
Y = np.sin(X)
ONE_OF_EACH_MODEL = {sample.model: sample.name for sample in all_samples().values()}


def sample(name, **settings):
    return all_samples()[name].experiment().with_values(settings)


def configurations(experiment, **vary):
    return configurations_of(experiment, vary, resolved_model(experiment))


def result(experiment):
    return list(train_trial(experiment))[-1]


@pytest.mark.parametrize("name", ONE_OF_EACH_MODEL.values())
def test_every_setting_on_offer_has_suggestions_that_it_takes(name):
    experiment = sample(name)
    for setting in variable_settings(resolved_model(experiment)):
        assert len(configurations(experiment, **{setting: None})) >= 1, setting


def test_typed_lists_are_read_and_repeats_dropped():
    found = configurations(sample("curve"), hidden="2，4 8-4, none, 4")
    assert [each.values["hidden"] for each in found] == [(2,), (4,), (8, 4), ()]


def test_a_trainer_without_the_varied_setting_enters_once():
    found = configurations(sample("curve"), learning_rate="1e-2,0.1", trainer="trainlm,traingdm")
    assert [each.name for each in found] == [
        "trainlm",
        "traingdm learning_rate=0.01",
        "traingdm learning_rate=0.1",
    ]


def test_an_automatic_trainer_stays_while_its_own_setting_is_varied():
    experiment = sample("curve", trainer="auto")
    found = configurations(experiment, mu=[0.1, 1])
    assert {each.experiment.values()["trainer"] for each in found} == {"trainbr"}


@pytest.mark.parametrize(
    "vary", [{"holdout": "0.1"}, {"hiden": "2"}, {"hidden": ""}, {"hidden": "-2"}, {"epochs": range(101)}]
)
def test_a_wrong_call_is_refused_before_anything_runs(vary):
    with pytest.raises(SettingProblem):
        configurations(sample("curve"), **vary)


def test_one_seed_gives_every_trainer_the_same_rows_and_the_same_start():
    experiment = sample("noisy-wave")
    every = list(variable_settings(experiment.model)["trainer"].parts)
    first, *others = (Study(each.seeded(3)) for each in configurations(experiment, trainer=every))
    for study in others:
        np.testing.assert_equal(vars(study.plan.split), vars(first.plan.split))
        np.testing.assert_equal(dict(study.run.snapshot().weights), dict(first.run.snapshot().weights))


def test_the_test_rows_have_no_say():
    experiment = sample("noisy-wave", epochs=20)
    study = Study(experiment)
    target = experiment.table.column(study.plan.column_roles.targets[0])
    values = target.values.copy()
    values[study.plan.split.test] += 100
    columns = tuple(
        replace(each, values=values) if each is target else each for each in study.data.table.columns
    )
    plain, spoilt = (
        result(experiment),
        result(replace(experiment, table=replace(experiment.table, columns=columns))),
    )
    assert plain.curve == "validation"
    assert (plain.value, plain.raw_error) == (spoilt.value, spoilt.raw_error)


def test_medians_count_a_diverged_run_as_the_worst():
    lucky, steady = pair = configurations(sample("curve"), hidden=[2, 3])

    def trial(value, ending="epochs", epochs=10):
        return Trial(
            ending,
            curve="error",
            value=value,
            epochs=epochs,
            points=np.array([[0, 0, 1], [epochs, 1, value]]),
        )

    runs = {
        lucky: [trial(1e-9, "goal"), trial(0.1, "diverged"), trial(0.1, "diverged")],
        steady: [trial(0.3, epochs=30), trial(0.1), trial(0.2, epochs=14)],
    }
    ranking = ranking_of(pair, (0, 1, 2), {(each, k): runs[each][k] for each in pair for k in range(3)})
    first, second = ranking.rows
    assert (first.configuration, first.median, first.spread, first.epochs) == (steady, 0.2, (0.1, 0.3), 14)
    assert (second.median, second.count("goal"), second.remark(3)) == (math.inf, 1, "2 diverged")
    assert comparison_plot(ranking, by_time=False).series[1].y[-1] == 0.2


def test_errors_on_different_scales_are_ranked_in_the_targets_units():
    pair = configurations(
        sample("curve", transfer="auto", epochs=5, validation="none"), target_scaling="minmax,unit"
    )
    ranking = ranking_of(pair, (0,), {(each, 0): result(each.seeded(0)) for each in pair})
    assert ranking.is_mixed
    for row in ranking.rows:
        study = Study(row.configuration.seeded(0))
        study.advance()
        assert row.median == pytest.approx(nnstudio.Network(study).scores["train"]["rmse"] ** 2)


def test_configurations_that_are_left_different_rows_are_pointed_out():
    pair = configurations(sample("curve", epochs=2, transfer="auto"), delays="0,0-5")
    ranking = ranking_of(pair, (0,), {(each, 0): result(each.seeded(0)) for each in pair})
    assert "different training rows" in str(ranking.basis()[-1])


def test_a_compared_network_is_the_one_that_training_alone_gives():
    settings = {"hidden": 3, "epochs": 30, "restarts": 2}
    comparison = nnstudio.compare(X, Y, vary={"trainer": ["traingdm", "trainlm"]}, seeds=2, **settings)
    assert [each["name"] for each in comparison.entrants] == ["trainlm", "traingdm"]
    for trainer in ("traingdm", "trainlm"):
        compared, alone = (
            comparison.network(trainer, 1),
            nnstudio.train(X, Y, trainer=trainer, seed=1, **settings),
        )
        np.testing.assert_equal(dict(compared.weights), dict(alone.weights))
        assert compared.scores == alone.scores


def test_a_lost_process_fails_one_run_and_the_rest_go_on():
    experiment = sample("curve")
    comparison = ComparisonRunner(experiment, configurations(experiment, hidden=[2]), (0, 1), cores=1)
    while not comparison._processes:
        comparison.wait(0.01)
    next(iter(comparison._processes)).kill()
    comparison.wait(120)
    assert [trial.succeeded for trial in comparison.ranking().rows[0].trials.values()] == [False, True]
    assert not comparison._processes
    assert "nnstudio-comparison" not in [thread.name for thread in threading.enumerate()]


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import nnstudio\nprint('once')\n"
        "print(nnstudio.compare([0, 1, 2], [0, 1, 4], vary={'hidden': [2]}, seeds=1, epochs=3))"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (done.stdout.count("once"), done.stderr) == (1, "")
    assert "hidden=2" in done.stdout


def test_the_command_reports_those_that_fail_and_saves_the_leader(tmp_path):
    call = "compare curve --set trainer=traingdm --set transfer=auto --vary learning_rate=1000,0.05"
    call += " --vary hidden=4,9000-9000 --set validation=none --seeds 2 --json -o"
    done = CliRunner().invoke(main, [*call.split(), str(tmp_path / "best.nns")])
    assert done.exit_code == 0, done.output
    best, *rest = json.loads(done.stdout)["entrants"]
    assert best["settings"] == {"learning_rate": 0.05, "hidden": [4]}
    assert [(each["median"], each["diverged"], bool(each["problem"])) for each in rest] == [
        (None, 2, False),
        (None, 0, True),
        (None, 0, True),
    ]
    saved = nnstudio.load(tmp_path / "best.nns")
    assert saved.snapshot.curves["error"][-1] == best["lowest"]


@pytest.mark.parametrize(
    "words", ["--seeds 0", "--cores 0", "--vary nothing", "--vary mu --vary mu", "--sheet 1"]
)
def test_a_wrong_command_exits_with_2(words):
    assert CliRunner().invoke(main, ["compare", "curve", *words.split()]).exit_code == 2


def test_a_spread_that_memorises_does_not_win():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 6, 80)
    comparison = nnstudio.compare(
        x, np.sin(x) + rng.normal(0, 0.3, 80), model="grnn", vary={"spread": [1e-4, 0.1]}, seeds=1
    )
    assert comparison.ranked_by == "leave_one_out" and comparison.network().settings["spread"] == 0.1
