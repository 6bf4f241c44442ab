"""The default for a table, as a student meets it: a small network, then a committee that must beat it."""

import json
import signal
from itertools import groupby

import numpy as np
import pytest
from click.testing import CliRunner
from PySide6.QtCore import QPoint, Qt

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.cli import main
from nnstudio.engine.figures.interactions import Erased
from nnstudio.render.language import speak
from tests.gui.files.test_recording import begin, read
from tests.gui.files.test_reopening import reopen, saved
from tests.gui.test_language import switch
from tests.gui.user import cell_text

HOLDOUT = 0.25


def written(path, x, y):
    header = ",".join([*"abcdefgh"[: x.shape[1]], "y"])
    np.savetxt(path, np.c_[x, y], delimiter=",", header=header, comments="")
    return path


@pytest.fixture(scope="module")
def stairs(tmp_path_factory):
    """Synthetic steps in two inputs, which no small smooth network follows."""
    x = np.random.default_rng(0).uniform(-1, 1, (240, 2))
    y = np.sign(np.sin(7 * x)).sum(axis=1) + 0.3 * x[:, 0]
    return written(tmp_path_factory.mktemp("stairs") / "stairs.csv", x, y)


@pytest.fixture
def wave(tmp_path):
    """Synthetic and smooth, which one small network fits exactly."""
    x = np.random.default_rng(0).uniform(-1, 1, (80, 1))
    return written(tmp_path / "wave.csv", x, np.sin(3 * x))


@pytest.fixture(scope="module")
def net(stairs):
    return nnstudio.train(stairs, holdout=HOLDOUT)


@pytest.fixture
def trained(user, net, tmp_path):
    net.save(tmp_path / "committee.nns")
    user.drop(tmp_path / "committee.nns")
    user.tab("train")
    return user


def open_table(user, path, holdout="25%"):
    user.drop(path)
    user.set("holdout", holdout)
    user.wait()


def train_to_round(user, number):
    """By a queued order, so that it stops at the same round on any machine."""
    user.session.set_speed(1e6)
    user.click(user.bench.transport.train)
    user.until(lambda: user.frame.snapshot.model.learns_in_rounds)
    user.session.seek(number)
    user.wait()


def same_weights(one, other):
    return one.keys() == other.keys() and all(np.array_equal(one[name], other[name]) for name in one)


def test_the_window_follows_the_run_with_true_progress(user, stairs):
    user.drop(stairs)
    user.set("holdout", "Cross-validation")
    user.set("folds", "2")
    user.wait()
    bar, seen = user.window.statusBar().progress, []

    def note():
        cards = user.bench.train.cards.values()
        if user.frame.playing:
            seen.append((bar.isVisible(), bar.value(), str(user.frame.stage), str(user.session.design.size)))
            fits.add(next(card for card in cards if card.title.text() == "Fitted surface"))

    fits = set()
    user.tab("train")
    user.session.framed.connect(note)
    user.train()
    shown, values, stages, sizes = zip(*seen, strict=True)
    assert all(shown) and not bar.isVisible()
    assert list(values) == sorted(values) and values[0] < 10 and values[-1] > 90
    # Three trainings of like cost: the final one, and two folds.
    assert max(value for value, stage in zip(values, stages, strict=True) if "scoring" not in stage) <= 34
    count = len(user.session.network.model.members)
    assert [size for size, _ in groupby(sizes)][-2:] == [
        f"Trying a committee of {len(user.frame.snapshot.model.members)} members",
        f"Committee of {count} members",
    ]
    assert len(fits) == 1, "a view that both families have must not be built again"
    assert "Round 30 of 30" in user.words()
    curves, cards = user.frame.snapshot.curves, user.bench.train.cards
    lines = {str(each.name): each.y[-1] for each in cards["error"].view.figure.series}
    assert lines["committee"] == curves["error"][-1] < lines["small"] == curves["small"][-1]
    *kinds, _ = cards["shares"].view.figure.cells
    assert sum(float(share.rstrip("%")) for _, share, _ in kinds) == pytest.approx(100, abs=0.2)


def test_any_member_opens_in_the_diagram_and_in_the_weights_tab(trained, net):
    user, member = trained, net.members[-1]
    card = user.bench.train.cards["network"]
    titles = [card.options[0].itemText(place) for place in range(card.options[0].count())]
    title = next(each for each in titles if each.startswith(f"{member.name} "))
    assert member.group in title and f"{100 * member.share:.3g}%" in title
    user.pick(card.options[0], title)
    assert tuple(layer.size for layer in card.view.figure.layers) == member.sizes
    assert np.array_equal(card.view.figure.links[-1].weights, member.layers[-1].weights)
    user.tab("weights")
    tab = user.bench.weights
    assert tab.members.field.currentData() == max(net.members, key=lambda each: each.share).name
    user.pick(tab.members.field, member.name)
    assert len(tab.grids) == len(member.layers) + 2  # and the two scalings
    assert float(cell_text(tab.grids[0], 0, 0)) == pytest.approx(member.layers[0].weights[0, 0], rel=1e-4)
    assert f"{member.layers[0].transfer}(n) = " in user.words()


def test_an_imported_committee_shows_its_members_too(user, net, tmp_path):
    net.export(tmp_path / "weights.json")
    nnstudio.import_weights(tmp_path / "weights.json").save(tmp_path / "imported.nns")
    user.drop(tmp_path / "imported.nns")
    user.tab("train")
    assert (
        tuple(each.size for each in user.bench.train.cards["network"].view.figure.layers)
        == net.members[0].sizes
    )
    user.tab("weights")
    assert user.bench.weights.members.field.count() == len(net.members)


def test_results_say_why_and_one_click_gives_the_small_network_with_that_score(trained, net):
    user, curves = trained, net.snapshot.curves
    user.tab("results")
    gain, small = 1 - curves["error"][-1] / curves["small"][-1], net.scores["baselines"]["small_network"]
    assert f"A committee of {len(net.members)} members was kept" in user.words()
    assert f"is {gain:.0%} below" in user.words() and f"RMSE {small['rmse']:.4g}, against" in user.words()
    assert net.scores["train"]["rmse"] < net.scores["test"]["rmse"] / 2 and "Overfitted" not in user.words()
    points = user.bench.results.plot.view.figure.series[-1]
    assert np.array_equal(points.rows, net.data.split.test)
    user.press("Use the small network")
    user.wait()
    assert "W1" in user.session.network.weights and "was kept, because" not in user.words()
    assert user.session.network.scores["test"]["rmse"] == pytest.approx(small["rmse"])
    user.undo()
    assert same_weights(user.session.network.weights, net.weights)


def test_the_small_network_is_shown_as_ever_where_it_is_as_good(user, wave):
    open_table(user, wave)
    assert "One small network, then a committee" in user.words()
    user.train()
    assert list(user.bench.train.cards) == ["network", "fit", "error"]
    assert str(user.session.network.model.size(user.frame.snapshot.data)) in user.words()
    assert user.bench.train.cards["network"].view.figure.editable
    user.click(user.bench.transport.back)
    user.tab("results")
    assert "One small network was kept" in user.words() and "Use the small" not in user.words()


def test_a_pause_predicts_saves_reopens_and_carries_on_to_the_same_bits(user, stairs, net, tmp_path):
    open_table(user, stairs)
    train_to_round(user, 15)
    paused = user.session.network
    assert paused.stop_reason == "user" and paused.offer
    assert paused.scores["test"]["rmse"] < paused.scores["baselines"]["linear"]["rmse"]
    reopen(user, saved(user, tmp_path))
    assert same_weights(user.session.network.weights, paused.weights)
    user.step()
    assert user.frame.snapshot.step == 16 and "Shares" in user.words()
    user.train()
    assert same_weights(user.session.network.weights, net.weights)


def test_back_the_timeline_reset_and_undo(trained, net):
    user, transport = trained, trained.bench.transport
    user.click(transport.back)
    user.wait()
    assert "Showing round 29" in user.words() and "The result is round 30." in user.words()
    user.bot.keyClick(transport.timeline, Qt.Key.Key_Home)
    user.wait()
    assert user.frame.snapshot.step == 0 and same_weights(user.session.network.weights, net.weights)
    assert f"Committee of {len(net.members)} members" in user.words()
    user.click(transport.reset)
    user.wait()
    assert not user.frame.has_begun and "shares" not in user.bench.train.cards
    user.undo()
    assert "shares" in user.bench.train.cards and user.frame.furthest == 30
    assert f"Committee of {len(net.members)} members" in user.words()
    user.train()
    assert user.frame.finished and same_weights(user.session.network.weights, net.weights)


def test_points_can_be_erased_under_a_committee(trained):
    trained.bench.train.cards["fit"].view.touched.emit(Erased((0, 1)), None)
    trained.wait()
    assert trained.session.experiment.table.rows == 238


def test_the_switch_tells_whether_there_is_a_committee(user, tmp_path):
    def switch_field():
        return user.editor("committee").field

    x = np.random.default_rng(0).uniform(-1, 1, (1000, 8))
    user.drop(written(tmp_path / "wide.csv", x, np.sin(3 * x).sum(axis=1)))
    assert switch_field().isChecked()
    usual, shown = user.settings, user.editor("epochs").line.placeholderText()
    assert int(shown) == user.frame.snapshot.model.limits().epochs < 1000
    user.type_into(user.editor("hidden").sizes[0], "3")
    user.set("goal", "0.01")
    user.wait()
    assert not switch_field().isChecked() and "8-3-1, 31 weights" in user.words()
    user.click(switch_field(), QPoint(6, switch_field().height() // 2))
    user.wait()
    assert user.settings == usual and user.session.design.has_committee
    user.set("epochs", "1000")
    user.wait()
    assert not switch_field().isChecked() and user.frame.snapshot.model.limits().epochs == 1000


def test_a_table_that_is_too_small_has_no_switch(user, tmp_path):
    user.drop(written(tmp_path / "few.csv", np.arange(20.0)[:, None], np.arange(20.0) ** 2))
    assert user.bench.designer.forms["network"].editors["committee"].isHidden()


def test_a_committee_is_recorded_and_switches_language_midway(user, stairs, tmp_path):
    open_table(user, stairs)
    train_to_round(user, 3)
    begin(user, "error", tmp_path / "film.gif")
    user.wait()
    captions, frames = read(tmp_path / "film.gif")
    assert captions[:4] == [f"round {number}" for number in range(4)] and (frames[0] != frames[-1]).any()
    user.click(user.bench.transport.train)
    try:
        switch(user, "简体中文")
        user.until(lambda: "折外误差" in user.words() and "平滑网络" in member_title(user))
    finally:
        speak("en")
    # The fixture closes the window while it trains, and looks for threads that are left.


def member_title(user):
    return user.bench.train.cards["network"].options[0].currentText()


def test_the_command_line_lists_the_members_and_offers_the_small_network(stairs, net, monkeypatch):
    monkeypatch.setattr("nnstudio.cli.training._advance", lambda study, trees: None)
    monkeypatch.setattr("nnstudio.cli.training.Network", lambda study, trees: net)
    told = json.loads(CliRunner().invoke(main, ["train", str(stairs), "--json"]).stdout)
    assert told["model"] == "backprop" and sum(each["share"] for each in told["committee"]) == pytest.approx(
        1
    )
    assert [each["kind"] for each in told["committee"]] == [each.group for each in net.members]
    lines = CliRunner().invoke(main, ["train", str(stairs)]).stdout.splitlines()
    assert told["verdict"] in lines
    assert lines[-1].startswith("  Use the small network: --set committee=False --set epochs=")


def test_ctrl_c_keeps_the_best_so_far(stairs, tmp_path, monkeypatch):
    advance = Study.advance

    def interrupted_in_round_two(study, seconds):
        advance(study, 1 if study.run.model.learns_in_rounds else 1000)
        if study.run.model.learns_in_rounds and study.run.step == 2:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Study, "advance", interrupted_in_round_two)
    result = CliRunner().invoke(main, ["train", str(stairs), "--json", "-o", str(tmp_path / "kept.nns")])
    told = json.loads(result.stdout)
    assert (told["stop_reason"], told["committee"]) == ("user", None) and "paused" in told["verdict"]
    assert np.isfinite(nnstudio.load(tmp_path / "kept.nns").predict([[0.1, 0.2]])).all()
