import numpy as np
import pytest

from nnstudio.data.roles.column_roles import Roles
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.support.messages import SettingProblem
from nnstudio.support.settings import specs
from tests.engine.suite import CASES, Case

PARTS = [part for family in FAMILIES for spec in specs(family).values() for part in spec.parts.values()]


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("hidden", "8,4", (8, 4)),
        ("hidden", "8， 4", (8, 4)),
        ("hidden", 8, (8,)),
        ("hidden", np.array([8, 4]), (8, 4)),
        ("hidden", None, ()),
        ("hidden", [], ()),
        ("transfer", "TANSIG, purelin", ("tansig", "purelin")),
        ("holdout", None, "none"),
        ("holdout", "0.3", 0.3),
        ("epochs", "20", 20),
        ("goal", np.float32(0.5), 0.5),
        ("frozen", None, ()),
    ],
)
def test_values_from_the_command_line_a_form_or_python(name, given, value):
    assert Backprop().with_values({name: given}).values()[name] == value


def test_none_names_no_split_column():
    assert Roles().with_values({"split": None}).split == ""


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"epochs": -1}, "epochs cannot be “-1”. It takes a whole number"),
        ({"goal": "nan"}, "goal cannot be"),
        ({"hidden": "0"}, "hidden cannot be"),
        ({"momentum": 1}, "momentum cannot be “1”"),
        ({"trainer": "best", "mu": 1}, "trainer cannot be “best”.*trainlm"),
        ({"epoch": 1}, "Did you mean epochs"),
        ({"learningrate": 1}, "Did you mean learning_rate"),
        ({"learning_rate": 1, "colour": 2}, "no setting “colour”"),
        ({"trainer": "trainlm", "momentum": 0.5}, "trainlm has no setting “momentum”"),
    ],
)
def test_a_wrong_setting_is_named(changes, words):
    with pytest.raises(SettingProblem, match=words):
        Backprop().with_values(changes)


@pytest.mark.parametrize(("name", "trainer"), [("learning_rate", "online"), ("mu", "trainlm")])
def test_a_trainers_setting_picks_a_trainer_that_has_it(name, trainer):
    assert Backprop().with_values({name: 0.5}).values().items() >= {("trainer", trainer), (name, 0.5)}


def test_switching_keeps_the_choices_that_still_apply():
    switched = Case("xor").experiment(epochs=77).with_values({"trainer": "traingdm"})
    assert (switched.values()["learning_rate"], switched.values()["momentum"]) == (0.5, 0.8)
    assert switched.with_values({"model": "art1"}).values()["epochs"] == 77


@pytest.mark.parametrize("case", CASES, ids=str)
def test_values_read_back_as_the_same_settings(case):
    model = case.experiment().model
    assert type(model)().with_values(model.values()) == model


@pytest.mark.parametrize("owner", [Roles, *FAMILIES, *PARTS], ids=lambda owner: owner.name)
def test_every_setting_is_explained_and_its_default_is_allowed(owner):
    for spec in specs(owner).values():
        assert spec.help.endswith(".")
        assert owner().with_values({spec.name: spec.default}) == owner()
