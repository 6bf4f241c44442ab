"""A committee's weights can be taken away, and brought back. test_consumers.py runs its programs."""

import csv
import json
import pickle
import re
import shutil
import subprocess

import numpy as np
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.cli import main
from nnstudio.export import FORMATS, format_of
from nnstudio.export.preview import preview_of
from tests.export.committees import FORMULAS, random_members, skewed_table, trained_committee
from tests.export.networks import PLAIN, SEVERAL, case
from tests.export.test_weights import from_json, from_npz

NEW = skewed_table(1, 30).dropna()


@pytest.fixture
def network():
    return trained_committee()


@pytest.fixture(scope="module")
def two_targets():
    return nnstudio.train(PLAIN, SEVERAL[["=y", "z"]], hidden=[2], epochs=1, holdout="none")


def from_csv(path):
    facts, cells = {}, {}
    for line in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
        if line["value"]:
            place = int(line["row"]) - 1, int(line["column"]) - 1
            cells.setdefault(line["array"], {})[place] = float(line["value"])
        elif line["text"][0] in "[{":
            facts[line["array"]] = json.loads(line["text"])
    arrays = {}
    for name, values in cells.items():
        arrays[name] = np.zeros(
            facts["sparse"][name]["shape"] if name in facts.get("sparse", ()) else np.add(max(values), 1)
        )
        arrays[name][tuple(np.array(list(values)).T)] = list(values.values())
    return facts, arrays


def by_hand(facts, arrays, rows):
    blocks = [
        np.equal.outer(cells, each["labels"]) if "labels" in each else cells
        for each in facts["inputs"]
        for cells in [np.array(rows[each["name"]].tolist())]
    ]
    x, y = (np.column_stack(blocks) - arrays["input_offset"].ravel()) * arrays["input_gain"].ravel(), 0
    for member in facts["members"]:
        a = x
        for layer in member["layers"]:
            a = FORMULAS[layer["transfer"]](a @ arrays[layer["weights"]].T + arrays[layer["bias"]].ravel())
        y = y + arrays[member["share"]].item() * a
    lowest = [facts["lowest"].get(each["name"], -np.inf) for each in facts["targets"]]
    return np.maximum(y * arrays["target_scale"].ravel() + arrays["target_offset"].ravel(), lowest)


@pytest.mark.parametrize("read", [from_csv, from_json, from_npz])
def test_a_weight_file_alone_gives_the_predictions(network, read, tmp_path):
    network.export(path := tmp_path / read.__name__.replace("_", "."))
    assert by_hand(*read(path), NEW).ravel() == pytest.approx(network.predict(NEW), rel=1e-9)


def test_a_floor_holds_for_its_own_target_alone(two_targets, tmp_path):
    path = random_members(two_targets, tmp_path, {"=y": 48})
    predicted = nnstudio.import_weights(path).predict(PLAIN)
    assert predicted == pytest.approx(by_hand(*from_json(path), PLAIN), rel=1e-9)
    assert predicted[:, 0].min() == 48 < predicted[:, 0].max() and predicted[:, 1].min() < 0
    # A table with no header renames the targets.
    renamed = nnstudio.import_weights(path, np.column_stack([PLAIN, SEVERAL[["=y", "z"]]]))
    assert renamed.predict(PLAIN.to_numpy()) == pytest.approx(predicted, rel=1e-9)


def test_python_walks_the_members(network, two_targets):
    for each in (network, two_targets):
        x, y = each.data.x, 0
        for member in each.members:
            a = x
            for layer in member.layers:
                a = FORMULAS[layer.transfer](a @ layer.weights.T + layer.bias)
            y = y + member.share * a
        assert y == pytest.approx(each.model.forward(each.weights, x), rel=1e-9)
        assert sum(member.share for member in each.members) == pytest.approx(1)
    assert len(network.members) >= 5 and len(two_targets.members) == 1 and not case("cascade")[0].members


def test_code_that_reads_one_networks_weights_is_told_the_upgrade_step(network):
    with pytest.raises(KeyError, match=r"W1.*network\.members.*committee=False"):
        network.weights["W1"]
    assert network.weights[f"{network.members[0].name}_W1"] is network.members[0].layers[0].weights


def test_it_pickles_with_its_scores(network):
    again = pickle.loads(pickle.dumps(network))
    assert again.predict(NEW).tolist() == network.predict(NEW).tolist() and again.scores == network.scores


def test_csv_lists_one_weight_for_each_ramp(tmp_path):
    network = case("committee")[0]
    network.export(path := tmp_path / "w.csv")
    lines = path.read_text("utf-8-sig").splitlines()
    assert sum(line.startswith("member2_W1,") for line in lines) == len(network.weights["member2_W1"])
    path.write_text("\n".join(line for line in lines if not line.startswith("member2_W1,2,")), "utf-8")
    with pytest.raises(nnstudio.Problem, match="damaged"):
        nnstudio.import_weights(path)


@pytest.mark.skipif(not shutil.which("octave"), reason="Octave is not installed")
def test_octave_walks_the_members_of_a_mat_file(network, tmp_path):
    network.export(tmp_path / "w.mat")
    script = (
        "load w.mat; f.satlins = @(n) max(-1, min(1, n)); f.swish = @(n) n ./ (1 + exp(-n)); f.exp = @exp;"
        "f.poslin = @(n) max(n, 0); f.tansig = @tanh; f.purelin = @(n) n; y = 0;"
        "for k = 1:numel(members), m = members(k); a = ([1.5; 1; 0; 0; 0.2] - input_offset) .* input_gain;"
        "for n = 1:numel(m.W), a = f.(m.transfer{n})(m.W{n} * a + m.b{n}); end; y = y + m.share * a; end;"
        "printf('%.17g', y * target_scale + target_offset)"
    )
    shown = subprocess.check_output(["octave", "--no-gui", "--norc", "-q", "--eval", script], cwd=tmp_path)
    first_label = network.data.inputs.variables[1].labels[0]
    assert [float(shown)] == pytest.approx(network.predict([[1.5, first_label, 0.2]]), rel=1e-9)


def test_the_equation_is_the_small_networks_and_gives_both_scores(network, tmp_path):
    alone = nnstudio.train(
        skewed_table(0), targets="load", holdout=0.2, empty_inputs="fill", seed=0, **network.offer.settings
    )
    scores = (
        f"{alone.scores['test']['rmse']:.4g} for the small network, {network.scores['test']['rmse']:.4g} for"
    )
    for suffix in ("txt", "tex"):
        alone.export(tmp_path / f"alone.{suffix}")
        network.export(tmp_path / f"net.{suffix}")
        own, text = ((tmp_path / f"{name}.{suffix}").read_text("utf-8") for name in ("alone", "net"))
        assert text.endswith(own.partition("\n")[2]) and scores in " ".join(text.split())
    assert "small network" in str(preview_of(network, format_of(tmp_path / "net.txt"), "net").summary)


@pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.suffix)
def test_each_export_has_a_preview_and_replaces_its_like(form, network, tmp_path):
    network = network if form.is_equation else case("committee")[0]
    assert ("member1_" in preview_of(network, form, "net").shown) != form.is_equation
    for _ in range(2):
        network.export(tmp_path / f"net{form.suffix}")


def test_the_workbook_keeps_every_digit_and_gives_a_unit_one_cell(network, tmp_path):
    openpyxl = pytest.importorskip("openpyxl")
    network.export(path := tmp_path / "net.xlsx")
    book = openpyxl.load_workbook(path, read_only=True)
    names, formulas = book["Working"].iter_rows(min_row=2, max_row=3, values_only=True)
    stored = {cell for row in book["Weights"].iter_rows(values_only=True) for cell in row}
    book.close()
    assert stored >= {value for member in network.members for value in member.layers[0].bias}
    units = sum(sum(member.sizes[1:]) for member in network.members)
    assert sum(bool(re.match(r"member\d+_a\d", name)) for name in names) == units
    assert len(names) < 2 * units + 100 and max(map(len, formulas)) < 8192


@pytest.mark.parametrize("suffix", ["json", "npz", "csv", "mat"])
@pytest.mark.parametrize("name", ["trained_committee", "committee", "committee_costs", "committee_memory"])
def test_it_comes_back_with_the_same_predictions(name, suffix, tmp_path):
    network, rows = case(name)
    network.export(tmp_path / f"w.{suffix}")
    imported = nnstudio.import_weights(tmp_path / f"w.{suffix}")
    predict = nnstudio.Network.probabilities if network.classes else nnstudio.Network.predict
    assert predict(imported, rows) == pytest.approx(predict(network, rows), rel=1e-9, nan_ok=True)
    assert not network.classes or imported.predict(rows).tolist() == network.predict(rows).tolist()
    assert [(each.name, each.share, each.group) for each in imported.members] == [
        (each.name, each.share, each.group) for each in network.members
    ]


def test_the_command_line_takes_it_out_and_in(network, tmp_path):
    network.save(tmp_path / "p.nns")
    NEW.to_csv(tmp_path / "new.csv", index=False)
    paths = {name: str(tmp_path / name) for name in ("p.nns", "w.npz", "new.csv", "q.nns")}
    for words in ("export p.nns w.npz", "import w.npz --data new.csv -o q.nns"):
        assert CliRunner().invoke(main, [paths.get(word, word) for word in words.split()]).exit_code == 0
    imported, predicted = nnstudio.load(tmp_path / "q.nns"), network.predict(NEW)
    assert imported.predict(NEW) == pytest.approx(predicted, rel=1e-9) and imported.scores["test"] is None
    assert imported.scores["train"]["rmse"] == pytest.approx(np.sqrt(np.mean((predicted - NEW["load"]) ** 2)))


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda facts: facts["members"].pop(), "add up to 0.9"),
        (lambda facts: facts["arrays"].update(member1_share=[0.6], member12_share=[-0.1]), "0 or more"),
        (lambda facts: facts["arrays"].pop("member2_b2"), "member2_b2, but does not hold it"),
        (lambda facts: facts["members"][0]["layers"][1].update(transfer="gelu"), "gelu"),
        (lambda facts: facts["arrays"].update(member11_b1=[float("nan"), 0]), "not finite|damaged"),
        (lambda facts: facts["arrays"]["member2_W2"].pop(), "damaged"),
        (lambda facts: facts["arrays"].update(member11_W2=[[1, 2, 3, 4]]), "damaged"),
        (lambda facts: facts["arrays"].update(member12_W1=[[1, 2]], member12_b1=[0]), "damaged"),
        (lambda facts: facts["members"][1]["layers"].pop(), "damaged"),
        (lambda facts: facts["members"][1].update(layers=[]), "damaged"),
        (lambda facts: facts["members"][0].update(name="first one"), "damaged"),
        (lambda facts: facts.update(members=[]), "damaged"),
        (lambda facts: facts.update(lowest={"no target": 1}), "damaged"),
    ],
)
def test_a_damaged_committee_is_a_plain_problem(two_targets, damage, told, tmp_path):
    path = random_members(two_targets, tmp_path)
    damage(facts := json.loads(path.read_bytes()))
    path.write_text(json.dumps(facts))
    with pytest.raises(nnstudio.Problem, match=told):
        nnstudio.import_weights(path)
