"""Each trial spoils a valid input and uses it as the studio would. Only a Problem may come of that."""

import io
import json
import struct
import zlib
from contextlib import suppress
from functools import partial
from operator import itemgetter

import numpy as np

import nnstudio
from nnstudio.analysis.network import Trained
from nnstudio.analysis.results import results_of
from nnstudio.analysis.study import Study
from nnstudio.data.formulas.derived import with_formula
from nnstudio.data.formulas.parsing import FUNCTIONS, parse
from nnstudio.data.reading import ReadOptions, read_table
from nnstudio.data.writing import write_csv
from nnstudio.engine.experiment import Experiment
from nnstudio.importing import import_file
from nnstudio.importing.document import study_of
from nnstudio.importing.pasted import read_pasted
from nnstudio.project import Project, open_project, save_project
from nnstudio.support.messages import Problem
from tests.fuzz import mutation, originals
from tests.fuzz.mutation import members_of, spoil_value, spoiled_bytes, spoiled_text, zipped
from tests.importing.test_importing import cells
from tests.making import table as typed


def _file(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode(errors="replace"))
    return path


def _told(*messages):
    for message in messages:
        str(message).encode()


def use_table(table):
    assert table.rows and len(set(table.names)) == len(table.columns)
    for column in table.columns:
        assert column.values.shape == (table.rows,) and column.values.dtype == float
        assert not np.isinf(column.values).any()
        _told(column.name, column.summary(), *map(column.text, range(min(table.rows, 20))))
    _told(table.name, *table.notes, table.line(table.rows - 1))
    if table.rows < 1000:
        write_csv(table, io.BytesIO(), bom=False)


def use_study(study, folder):
    """Draw, answer, step, go back, train on and save."""
    study.run.explain()
    for move in (partial(study.advance, 2), partial(study.run.seek, 1, 1), partial(study.advance, 500, 0.02)):
        move()
        study.run.explain()
    snapshot, network = study.run.snapshot(), Trained(study)
    for view in snapshot.model.views(study.data):
        if not view.extra:
            view.draw(snapshot)
    _told(snapshot.model.progress(snapshot), snapshot.model.size(study.data), *network.notes, study.stage())
    network.blocks()
    with suppress(Problem):
        network.predict_table(study.data.table)
    _told(results_of(network).headline)
    save_project(Project(study.experiment, study.record()), folder / "again.nns")


def text(chance, folder):
    spoiled = spoiled_text(chance.choice(originals.texts()), chance)
    data = spoiled.encode(chance.choice(["utf-8", "utf-8", "utf-16", "gb18030"]))
    options = chance.choice([{}, {}, {"header": False}, {"samples": "columns"}, {"cell_range": "B2:D9"}])
    path = _file(folder, "a.csv", spoiled_bytes(data, chance) if chance.random() < 0.3 else data)
    use_table(read_table(path, ReadOptions(**options)))


def long_text(chance, folder):
    """Long enough for pandas to read its middle."""
    lines = [f"{row}.5,{'x' * 1500}{row % 3},2024-01-{row % 28 + 1:02},{row}\n" for row in range(220)]
    for place in chance.sample(range(len(lines)), 3):
        lines[place] = spoiled_text(lines[place], chance)
    use_table(read_table(_file(folder, "a.csv", "a,b,c,d\n" + "".join(lines))))


def problem(chance, folder):
    table = read_table(_file(folder, "a.tsp", spoiled_text(chance.choice(originals.PROBLEMS), chance)))
    use_table(table)
    if table.suggests:
        Study(Experiment(table).with_values(table.suggests)).advance(3)


def _spoiled_member(data, chance, wanted=""):
    members = members_of(data)
    name = chance.choice([name for name in members if wanted in name] or list(members))
    if chance.random() < 0.3:
        return zipped(members | {name: spoiled_bytes(members[name], chance)})
    spoiled = spoiled_text(members[name].decode("latin-1"), chance).encode("latin-1", errors="replace")
    return zipped(members | {name: spoiled})


def _spoiled_file(data, chance, wanted=""):
    if data.startswith(b"PK") and chance.random() < 0.8:
        return _spoiled_member(data, chance, wanted)
    if data.startswith(b"\x93NUMPY") and chance.random() < 0.7:
        header, rest = data[10:].split(b"\n", 1)
        header = spoiled_text(header.decode(), chance, [*mutation.WORDS, *"UVSOMmc"]).encode() + b"\n"
        return data[:8] + struct.pack("<H", min(len(header), 65535)) + header + rest
    if data.startswith(b"MATLAB") and chance.random() < 0.9:
        if data[128] != 15:
            return data[:128] + spoiled_bytes(data[128:], chance)
        end = 136 + struct.unpack_from("<I", data, 132)[0]
        packed = zlib.compress(spoiled_bytes(zlib.decompress(data[136:end]), chance))
        return data[:132] + struct.pack("<I", len(packed)) + packed + data[end:]
    return spoiled_bytes(data, chance)


def workbook(chance, folder):
    name, data = chance.choice(list(originals.workbooks().items()))
    if name == "a.xls":
        # Its records lie after the container's header, and before its padding.
        start = chance.randrange(0, 2400, 100)
        data = (
            data[:start]
            + spoiled_bytes(data[start : start + 300], chance)[:300].ljust(300)
            + data[start + 300 :]
        )
    else:
        data = _spoiled_file(data, chance, chance.choice(["", "sheet1", "content"]))
    use_table(read_table(_file(folder, name, data)))


def array(chance, folder):
    name, data = chance.choice(list(originals.arrays().items()))
    use_table(read_table(_file(folder, name, _spoiled_file(data, chance))))


def image(chance, folder):
    name, data = chance.choice(list(originals.images().items()))
    spoiled, sound = _file(folder, name, spoiled_bytes(data, chance)), folder / ".sound.png"
    sound.write_bytes(originals.images()["a.png"])
    path, mask = chance.choice([(folder, None), (spoiled, sound), (sound, spoiled)])
    use_table(read_table(path, ReadOptions(mask=mask)))


def weights(chance, folder):
    suffix = chance.choice([".json", ".json", ".json", ".npz", ".csv", ".mat"])
    data = originals.weights(chance.choice(originals.EXPORTED), suffix)
    if suffix == ".json":
        tree = json.loads(data)
        tree["arrays"] = {name: np.array(values) for name, values in tree["arrays"].items()}
        print(spoil_value(tree, chance))
        data = json.dumps(tree, default=lambda values: values.real.tolist())
    elif suffix == ".npz" and chance.random() < 0.6:
        tree = dict(np.load(io.BytesIO(data)))
        print(spoil_value(tree, chance))
        data = zipped({f"{name}.npy": mutation.npy(values) for name, values in tree.items()})
    else:
        data = spoiled_text(data.decode(), chance) if suffix == ".csv" else _spoiled_file(data, chance)
    use_study(import_file(_file(folder, f"w{suffix}", data)), folder)


def matlab_network(chance, folder):
    from scipy.io import savemat

    tree = originals.matlab_network()
    print(spoil_value(tree["net"], chance))
    savemat(folder / "net.mat", _for_matlab(tree))
    use_study(import_file(folder / "net.mat"), folder)


def _for_matlab(value):
    if isinstance(value, dict):
        return {name: _for_matlab(each) for name, each in value.items() if name.isidentifier()}
    if isinstance(value, list):
        return cells(*map(_for_matlab, value), columns=2 if len(value) == 4 else 1)
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return value if isinstance(value, np.ndarray) else float(value or 0)


def pasted(chance, folder):
    texts = ["[0.5 -1; 2 3e-1]", "0.1\n0.2", "1.0e+03 *\n 1 2", "np.array([[0.5]])", "0 1; 2 5", "-1 1"]
    place = chance.randrange(len(texts))
    texts[place] = spoiled_text(texts[place], chance)
    found = read_pasted([(*texts[:2], "tansig"), (*texts[2:4], "purelin")], *texts[4:])
    use_study(study_of(found, "pasted"), folder)


def formula(chance, folder):
    table = typed("a,well depth,soil,day / 1,2,clay,2024-01-31 / -3,,sand,2024-02-01 / 0,1e300,,")
    sound = [
        "if(a > 5 and not [well depth] <= 2, ln(a) / a, -sqrt(a)) + max(a, 4)^2",
        'round(well depth % 3, 1) * (soil = "clay") - lag(a, 1, soil)',
        "year(day) + month(day) - day(day) * (day > a)",
    ]
    words = [*mutation.WORDS, *FUNCTIONS, *table.names, "(" * 50, "-" * 50, "1e300", "not", '"clay"']
    derived = with_formula(table, "new", spoiled_text(chance.choice(sound), chance, words))
    use_table(derived)
    assert set(parse(derived.columns[-1].formula).columns) <= set(table.names)


def _open_spoiled(name, chance, folder, part=None):
    data = originals.project(name)
    if part or chance.random() < 0.95:
        tree = mutation.project_tree(data)
        spoiled = part(tree) if part else tree
        for _ in range(chance.choice([1, 1, 1, 2])):
            print(name, spoil_value(spoiled, chance))
        data = mutation.project_bytes(tree)
    else:
        data = _spoiled_file(data, chance)
    return open_project(_file(folder, "p.nns", data))


def _use_project(name, chance, folder, part=None):
    opened = _open_spoiled(name, chance, folder, part)
    use_table(opened.experiment.table)
    use_study(Study(opened.experiment, opened.record), folder)


def kept_project(chance, folder):
    _use_project(chance.choice(list(originals.KEPT)), chance, folder)


def paused_project(chance, folder):
    _use_project(chance.choice(list(originals.PAUSED)), chance, folder, itemgetter("study"))


def _last_run(tree):
    return list(tree["study"]["starts"].values())[-1]


def _latest_state(tree):
    return max((each["state"] for each in _last_run(tree)["checkpoints"]), key=lambda each: each["clock"][0])


def state(chance, folder):
    """What the kernels are handed."""
    _use_project(chance.choice(list(originals.PAUSED)), chance, folder, _latest_state)


def committee(chance, folder):
    """Its members' arrays are so many that its settings would seldom be hit among them."""
    part = chance.choice([itemgetter("study"), _latest_state, lambda tree: _last_run(tree)["log"]])
    _use_project("paused committee", chance, folder, part)


def imported_project(chance, folder):
    _use_project("imported " + chance.choice(originals.EXPORTED), chance, folder)
    nnstudio.load(folder / "p.nns")


def lesson(chance, folder):
    opened = _open_spoiled(chance.choice(list(originals.PAUSED)), chance, folder, itemgetter("lesson"))
    _told(*opened.lesson.texts())
    use_table(opened.lesson_start.table)
    for thing in opened.lesson.tries:
        Study(opened.lesson_start.with_values(thing.settings)).advance(1)


TRIALS = {
    trial.__name__: trial
    for trial in (
        *(text, long_text, problem, workbook, array, image, weights, matlab_network, pasted, formula),
        *(kept_project, paused_project, state, committee, imported_project, lesson),
    )
}
