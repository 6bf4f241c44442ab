"""The features that Python and the command line reach, as jobs for the width benchmark."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import scipy.io
from click.testing import CliRunner
from PIL import Image

import nnstudio
from benchmarks.width_inputs import (
    RECIPES,
    Job,
    Work,
    chance,
    classes,
    csv_of,
    edges,
    kept,
    mixed,
    numbers,
    saved,
    training_rows,
    unit_of,
)
from nnstudio.cli import main
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.export import FORMATS
from nnstudio.export.report import REPORT_KINDS
from nnstudio.export.tables import TABLES
from nnstudio.support.settings import specs

ROWS, COLUMNS = 5000, 100
# Where a row is costly, or a model holds something for each pair of rows or cells: the small size and power.
_STEEP = {
    "hopfield, continuous": (100, 1),
    "hopfield, newhop": (500, 1),
    "rbf, exact": (150, 3),
    "grnn": (500, 2),
    "pnn": (500, 2),
    "boltzmann, learning": (1000, 1),
    "boltzmann, tour": (200, 2),
    "hopfield, wide": (COLUMNS, 2),
}


def on(recipe: str, name: str, prepare: Callable[[str, int, Path], Work]) -> Job:
    small, power = _STEEP.get(recipe, (ROWS if unit_of(recipe) == "rows" else COLUMNS, 1))
    return Job(f"{name}: {recipe}", partial(prepare, recipe), small, unit_of(recipe), power)


def _train(recipe: str, size: int, _: Path, **changes: Any) -> Work:
    rows, settings = training_rows(recipe, size), RECIPES[recipe][1]

    def work() -> object:
        network = nnstudio.train(rows, **settings | changes)
        return network.scores, network.notes

    return work


def _predict(recipe: str, size: int, _: Path) -> Work:
    return partial(kept(recipe, size).predict, RECIPES[recipe][0](size))


def _save_and_open(recipe: str, size: int, folder: Path) -> Work:
    kept(recipe, size)
    return lambda: nnstudio.load(saved(recipe, size, folder))


def _write(method: str, suffix: str, recipe: str, size: int, folder: Path) -> Work:
    return partial(getattr(nnstudio.load(saved(recipe, size, folder)), method), folder / f"out{suffix}")


def _import(recipe: str, size: int, folder: Path) -> Work:
    kept(recipe, size).export(folder / "weights.json")
    return partial(nnstudio.import_weights, folder / "weights.json")


def _models() -> Iterator[Job]:
    for recipe in RECIPES:
        yield on(recipe, "Train and score", _train)
        yield on(recipe, "Predict", _predict)
        yield on(recipe, "Save and open", _save_and_open)
    for trainer in specs(Backprop)["trainer"].parts:
        yield on("backprop", f"Trainer {trainer}", partial(_train, trainer=trainer))
    yield on("backprop", "Formula column", partial(_train, derive={"r": "v0 * exp(v1)"}))


def _exports() -> Iterator[Job]:
    for recipe in ("backprop", "backprop, wide"):
        for each in FORMATS:
            yield on(recipe, f"Export {each.suffix}", partial(_write, "export", each.suffix))
        yield on(recipe, "Import weights", _import)
    for kind in TABLES:
        yield on("competitive", f"Export .{kind}.csv", partial(_write, "export", f".{kind}.csv"))
    recipes = ("backprop", "backprop, classes", "competitive")
    for recipe, suffix in (*zip(recipes, REPORT_KINDS, strict=True), ("backprop, wide", ".html")):
        yield on(recipe, f"Report {suffix}", partial(_write, "report", suffix))


def _workbook(rows: int, folder: Path) -> Path:
    mixed(rows).to_excel(folder / "book.xlsx", index=False, engine="xlsxwriter")
    return folder / "book.xlsx"


def _matlab(rows: int, folder: Path) -> Path:
    values = numbers(rows).to_numpy().T
    scipy.io.savemat(folder / "arrays.mat", {"P": values[:-1], "T": values[-1:]})
    return folder / "arrays.mat"


def _numpy(rows: int, folder: Path) -> Path:
    np.save(folder / "array.npy", numbers(rows).to_numpy())
    return folder / "array.npy"


def _edge_list(rows: int, folder: Path) -> Path:
    lines = np.column_stack([edges(rows), np.ones(rows)])
    np.savetxt(folder / "graph.txt", lines, "%d", header=f"{rows // 5} {rows}", comments="")
    return folder / "graph.txt"


def _picture(side: int, path: Path) -> Path:
    path.parent.mkdir(exist_ok=True)
    Image.fromarray(chance().integers(256, size=(side, side, 3), dtype=np.uint8)).save(path)
    return path


def _images(count: int, folder: Path) -> Path:
    for number in range(count):
        _picture(48, folder / f"class {number % 3}" / f"{number}.bmp")
    return folder


def _scene(pixels: int, folder: Path) -> Work:
    side = round(pixels**0.5)
    image, mask = _picture(side, folder / "scene.bmp"), folder / "mask.png"
    Image.fromarray((np.tri(side) * 255).astype(np.uint8)).save(mask)
    return lambda: nnstudio.train(nnstudio.read(image, mask=mask, pixels=500), epochs=5).map_image(image)


def _readers() -> Iterator[Job]:
    def reader(name: str, write: Callable[[int, Path], Path], small: int = ROWS, unit: str = "rows") -> Job:
        return Job(
            f"Read {name}", lambda size, folder: partial(nnstudio.read, write(size, folder)), small, unit
        )

    def text(name: str, make: Callable[[int], Any], **options: Any) -> Job:
        return reader(name, lambda rows, folder: csv_of(make(rows), folder, **options))

    yield text("numbers", numbers)
    yield text("dates, names and gaps", mixed)
    yield text("day-first dates", mixed, date_format="%d/%m/%Y %H:%M")
    yield text("decimal commas", classes, sep=";", decimal=",")
    yield text("quoted cells", classes, quoting=1)
    yield text("spaced columns", numbers, sep=" ")
    yield text("percentages", numbers, float_format="%.2f%%")
    yield text("GB18030", lambda rows: classes(rows).assign(地点="济宁"), encoding="gb18030")
    yield reader("a wide CSV", lambda size, folder: csv_of(numbers(100, size), folder), COLUMNS, "columns")
    yield reader("a workbook", _workbook, 1000)
    yield reader("MATLAB", _matlab)
    yield reader("NumPy", _numpy)
    yield reader("an edge list", _edge_list)
    yield reader("a folder of images", _images, 60, "images")
    yield Job("Learn from a mask and map the image", _scene, 50_000, "pixels")


def _command(line: str, recipe: str, size: int, folder: Path) -> Work:
    table = csv_of(pd.DataFrame(RECIPES[recipe][0](size)), folder)
    names = {"DATA": table, "PROJECT": saved(recipe, size, folder), "OUT": folder / "out.csv"}

    def work() -> None:
        result = CliRunner().invoke(main, [str(names.get(word, word)) for word in line.split()])
        assert result.exit_code == 0, result.output

    return work


def _commands() -> Iterator[Job]:
    for recipe, line in (
        ("backprop, mixed table", "inspect DATA"),
        (
            "backprop",
            "train DATA --set epochs=5 --set hidden=9 --set trainer=trainscg --set weight_decay=0 --json",
        ),
        ("backprop", "run PROJECT"),
        ("backprop", "compare PROJECT --vary hidden=2,3 --seeds 2 --cores 1"),
        ("backprop, mixed table", "predict PROJECT DATA -o OUT"),
        ("backprop, 6 lags", "forecast PROJECT --steps 20"),
        ("boltzmann, max-cut", "anneal DATA --set problem=maxcut --set epochs=50"),
    ):
        yield on(recipe, f"`nnstudio {line.split()[0]}`", partial(_command, line))


def jobs() -> Iterator[Job]:
    for part in (_models, _readers, _exports, _commands):
        yield from part()
