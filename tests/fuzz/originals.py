"""The valid files that are spoiled. Each is made when first asked for."""

import csv
import io
import tempfile
from datetime import date
from functools import cache
from pathlib import Path

import numpy as np

import nnstudio
from nnstudio.lessons.lesson import Lesson
from nnstudio.lessons.samples import all_samples
from nnstudio.project import Project, save_project
from tests.engine.suite import CASES, halfway
from tests.export.networks import case
from tests.fuzz.mutation import npy, zipped
from tests.making import skewed_steps
from tests.making import study as study_of

ROWS = [["day", "土", "depth", "flow"]]
ROWS += [[date(2024, 1, n + 1), ["clay", "砂, 土"][n % 2], n * 1.5, 1000 * n] for n in range(8)]
NUMBERS = np.arange(12.0).reshape(2, 6)
KEPT = {path.stem: path for path in sorted((Path(__file__).parents[1] / "projects").glob("*.nns"))}
PAUSED = {str(each): each for each in CASES}
# Of tests/export/networks.py: one for each way in which imported weights answer.
EXPORTED = ["backprop", "costs", "cascade", "filled", "derived", "perceptron", "rbf", "pnn", "som", "lvq"]
EXPORTED += [
    "art1",
    "counterprop",
    "inhibition",
    "delays",
    "earlier",
    "elman",
    "lstm",
    "hopfield",
    "graded",
    "newhop",
]


def _written(write):
    stream = io.BytesIO()
    write(stream)
    return stream.getvalue()


def _saved(name, save):
    with tempfile.TemporaryDirectory() as folder:
        save(Path(folder, name))
        return Path(folder, name).read_bytes()


@cache
def texts():
    stream = io.StringIO()
    csv.writer(stream).writerows(ROWS)
    return [
        stream.getvalue(),
        "Wells, 2024\n\nname;date;level\n;;m\n"
        "A;01.02.2024;1.234,5\nB;13.02.2024;12%\nC;14.02.2024;(3)\nTotal;;9\n",
        "year\t2001\t2002\t2003\t2004\nrain\t1\t2\t3\t4\nflow\t5\t?\t7\t8\n",
        "well depth   rain\n  1.5        2 mm\n  2.5        3 mm\n  4e3        7 mm\n",
        "t,y\n2024-01-31T09:00+08:00,$5\n2024年2月,$6\n31 Jan 2024,$1 234\n",
    ]


PROBLEMS = [
    "NAME: a\nTYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: GEO\n"
    "NODE_COORD_SECTION\n1 0 0\n2 3 0\n3 3 4\n4 0 4\nEOF\n",
    "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\n"
    "EDGE_WEIGHT_SECTION\n1 2 3\n4 5\n6\n",
    "4 4\n1 2 1\n2 3 -1\n3 4 1\n1 4 2\n",
]


def ods(rows):
    """`rows` is XML."""
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="one">{rows}</table:table>',
        }
    )


def ods_row(value, across=2, down=1):
    return (
        f'<table:table-row table:number-rows-repeated="{down}"><table:table-cell office:value-type="float" '
        f'office:value="{value}" table:number-columns-repeated="{across}"/></table:table-row>'
    )


@cache
def workbooks():
    import xlsxwriter
    import xlwt

    def xlsx(stream):
        with xlsxwriter.Workbook(stream, {"default_date_format": "yyyy-mm-dd"}) as book:
            book.set_properties({"created": date(2024, 1, 1)})
            sheet = book.add_worksheet()
            sheet.merge_range("F2:F4", "merged")
            for place, row in enumerate(ROWS):
                sheet.write_row(place, 0, row)

    old = xlwt.Workbook()
    sheet = old.add_sheet("one")
    for place, row in enumerate(ROWS):
        for column, cell in enumerate(row):
            sheet.write(place, column, cell)
    return {
        "a.xlsx": _written(xlsx),
        "a.xls": _written(old.save),
        "a.ods": ods(ods_row(1.5) + ods_row(4, 2, 3)),
    }


@cache
def arrays():
    from scipy.io import savemat
    from scipy.sparse import csc_array

    def mat(variables, **options):
        data = _written(lambda stream: savemat(stream, variables, **options))
        # The header would hold the time of day.
        return data if options.get("format") == "4" else b"MATLAB 5.0".ljust(116) + data[116:]

    plain = {"P": NUMBERS, "T": csc_array(NUMBERS[:1]), "name": "wells"}
    nested = {"s": {"x": NUMBERS, "y": np.array([list("ababab")], dtype=object)}, "z": NUMBERS * 1j}
    records = np.array([(1.5, "a", "2024-01-01")] * 3, dtype=[("a", "f8"), ("b", "U2"), ("c", "M8[D]")])
    return {
        "plain.mat": mat(plain),
        "nested.mat": mat(nested),
        "packed.mat": mat(plain | nested, do_compression=True),
        "four.mat": mat(plain, format="4"),
        "a.npy": npy(NUMBERS),
        "records.npy": npy(records),
        "a.npz": zipped({"x.npy": npy(NUMBERS.T), "y.npy": npy(np.array(list("ababab")))}),
    }


@cache
def images():
    from PIL import Image

    pixels = np.zeros((12, 12, 3), np.uint8)
    pixels[6:, :, 0] = 255
    colour = Image.fromarray(pixels)
    made = {f"a.{kind}": colour for kind in ("png", "jpg", "bmp", "gif", "tif", "webp", "ppm")}
    made |= {
        "measured.tif": colour.convert("F"),
        "deep.png": colour.convert("I;16"),
        "a.pbm": colour.convert("1"),
    }
    turned = Image.Exif()
    turned[0x0112] = 6
    return {name: _saved(name, lambda path: made[name].save(path, exif=turned)) for name in made}  # noqa: B023


@cache
def weights(name, suffix):
    return _saved(f"w{suffix}", case(name)[0].export)


def matlab_network():
    """A toolbox network of 2, 3 and 1 units. A list stands for a cell array."""

    def port(count):
        scaling = {"xmin": np.zeros(count), "xmax": np.full(count, 5.0), "ymin": -1, "ymax": 1}
        rows = {"xrows": count, "keep": np.arange(1, count + 1)}
        return {"processFcns": ["removeconstantrows", "mapminmax"], "processSettings": [rows, scaling]}

    nothing, link = np.zeros((0, 0)), {"delays": 0, "weightFcn": "dotprod"}
    layers = [{"size": size, "netInputFcn": "netsum", "transferFcn": "tansig"} for size in (3, 1)]
    net = {"layers": layers, "inputs": [port(2)], "outputs": [nothing, port(1)]}
    net |= {"inputConnect": np.array([1, 0]), "layerConnect": np.array([[0, 0], [1, 0]])}
    net |= {"outputConnect": np.array([0, 1]), "biasConnect": np.array([1, 1])}
    net |= {"inputWeights": [dict(link), nothing], "layerWeights": [nothing, nothing, link, nothing]}
    net |= {"IW": [NUMBERS.T[:3], nothing], "LW": [nothing, nothing, NUMBERS[:1, :3], nothing]}
    return {"net": net | {"b": [np.ones(3), np.ones(1)]}}


def _paused_committee(path):
    """In its second round, so that every kind of member has more to learn."""
    study = study_of(skewed_steps(), holdout=0.2)
    while not study.run.model.learns_in_rounds:
        study.advance(100)
    study.advance(2)
    save_project(Project(study.experiment, study.record()), path)


@cache
def project(name):
    """A kept project; a paused committee; a sample paused halfway, with its lesson; or imported weights."""
    if name == "paused committee":
        return _saved("p.nns", _paused_committee)
    if name in KEPT:
        return KEPT[name].read_bytes()
    if name in PAUSED:
        study, lesson = halfway(PAUSED[name].experiment()), all_samples()[PAUSED[name].sample].lesson
        start = all_samples()[PAUSED[name].sample].experiment()
        assert isinstance(lesson, Lesson)
        whole = Project(study.experiment, study.record(), {"tab": "train"}, lesson, start)
        return _saved("p.nns", lambda path: save_project(whole, path))

    def save(path):
        path.with_suffix(".json").write_bytes(weights(name.removeprefix("imported "), ".json"))
        nnstudio.import_weights(path.with_suffix(".json")).save(path)

    return _saved("p.nns", save)
