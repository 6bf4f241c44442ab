import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLineEdit

from nnstudio.engine.figures import Blank
from nnstudio.gui.session.roles import is_idle
from nnstudio.lessons.samples import all_samples
from nnstudio.support.bundled import SAMPLES


@pytest.mark.parametrize("name", all_samples())
def test_every_sample_opens_its_form_views_and_tabs(user, name):
    user.open_sample(name)
    shown = {name for form in user.bench.designer.forms.values() for name in form.editors}
    declared = {spec.name for spec, _ in user.session.experiment.model.entries() if spec.section != "none"}
    model = user.session.experiment.model
    idle = {spec.name for spec, value in model.entries() if is_idle(user.session, spec, value)}
    assert declared - shown - {"transfer"} == {*model.unused(), *idle}
    user.train()
    assert user.frame.finished and not user.session.design.problem
    for card in user.bench.train.cards.values():
        assert card.isVisible() and not isinstance(card.view.figure, Blank | None)
    for key in user.bench.pages:
        user.tab(key)
        assert "Press Train first" not in user.words()
    assert user.window.minimumSizeHint().width() <= 1024 and user.window.minimumSizeHint().height() <= 700


def test_every_control_has_a_name_for_screen_readers(user):
    user.open_sample("midges")
    for kind in (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit):
        controls = [
            each
            for each in user.bench.findChildren(kind)
            if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        assert controls
        assert all(each.accessibleName() or each.parent().accessibleName() for each in controls)


def test_layers_change_the_diagram_and_undo_brings_the_training_back(user):
    user.open_sample("midges")
    user.train()
    trained = user.frame.snapshot.weights["W1"]

    def sizes():
        user.wait()
        return [layer.size for layer in user.bench.train.cards["network"].view.figure.layers]

    user.type_into(user.editor("hidden").sizes[0], "5")
    assert sizes() == [2, 5, 2]
    user.press("+ Add layer")
    assert sizes() == [2, 5, 4, 2]
    user.pick(user.editor("hidden").transfers[1], "tansig")
    user.press("Remove Hidden 1")
    assert sizes() == [2, 4, 2] and user.settings["transfer"] == ("tansig", "logsig")
    for _ in range(4):
        user.undo()
    assert sizes() == [2, 3, 2] and np.array_equal(user.frame.snapshot.weights["W1"], trained)
    user.click(user.bench.transport.redo)
    assert sizes() == [2, 5, 2]


def test_a_trainer_brings_its_own_settings(user):
    user.open_sample("midges")
    assert "momentum" not in user.bench.designer.forms["training"].editors
    user.pick(user.editor("trainer").field, "traingdm")
    user.set("momentum", "0.5")
    assert user.settings["momentum"] == 0.5


def test_a_bad_value_is_named_and_changes_nothing(user):
    user.open_sample("midges")
    user.set("epochs", "many")
    assert "cannot be “many”" in user.words()
    assert user.settings["epochs"] == 3000 and user.editor("epochs").line.text() == "3000"


def test_a_share_is_typed_as_a_percentage(user):
    user.open_sample("midges")
    user.set("holdout", "40%")
    user.wait()
    assert len(user.frame.snapshot.data.split.test) == 6


def test_a_problem_comes_with_a_button_that_mends_it(user):
    user.open_sample("midges")
    user.pick(user.editor("hidden").transfers[0], "hardlim")
    assert "no slope" in user.words() and not user.bench.transport.train.isEnabled()
    user.press("Use tansig")
    user.wait()
    assert "no slope" not in user.words() and user.bench.transport.train.isEnabled()


def test_the_picker_finds_a_model_by_its_toolbox_name(user):
    user.drop(SAMPLES / "hopfield-letters" / "synthetic_letters.csv")
    user.pick_model("newhop")
    assert user.settings["model"] == "hopfield" and len(user.session.design.column_roles.inputs) == 64


def test_roles_are_chosen_by_ticking_and_by_picking(user):
    user.drop(SAMPLES / "midges" / "midges.csv")
    roles = user.bench.data.roles
    box = roles.visualRect(roles.model().index(1, 2))
    user.click(roles.viewport(), QPoint(box.left() + 10, box.center().y()))
    user.wait()
    column_roles = user.session.design.column_roles
    assert (column_roles.inputs, column_roles.targets, column_roles.classes) == (
        ("antenna", "species"),
        ("wing",),
        False,
    )
    user.pick(user.editor("targets").field, "antenna")
    assert user.session.design.column_roles.inputs == ("wing", "species")
    inputs = user.editor("inputs").field
    user.click(inputs)
    box = inputs.choices.visualItemRect(inputs.choices.item(2))
    user.click(inputs.choices.viewport(), QPoint(box.left() + 10, box.center().y()))
    user.wait()
    assert user.session.design.column_roles.inputs == ("wing",)


def test_coming_back_to_a_model_brings_back_its_design(user):
    user.open_sample("midges")
    designed = user.settings
    user.pick_model("newhop")
    user.pick_model("backprop")
    assert user.settings == designed
