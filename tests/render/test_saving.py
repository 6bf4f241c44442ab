import csv

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from nnstudio.data.writing import inert
from nnstudio.engine.figures import Blank, Diagram, Layer, Links, Plot, Series, Shading, Tile, Tiles
from nnstudio.render.saving import figure_image, save_figure
from nnstudio.render.style.theme import DARK, LIGHT
from nnstudio.support.messages import Message, Problem

pytestmark = pytest.mark.usefixtures("qapp")

PLOT = Plot("=1+1", "水位", (Series("a", np.array([1, 2]), np.array([-0.1, 1 / 3]), "points"),))
DIAGRAM = Diagram(
    (Layer(2), Layer(1, biases=np.array([0.5]), bias_name="b")), (Links("W", 0, 1, np.array([[1.0, -2]])),)
)
TILES = Tiles((Tile(np.array([[1, np.nan], [0, 1]]), "T"),))


def saved_rows(figure, folder):
    save_figure(figure, "Title", folder / "figure.csv")
    return list(csv.reader((folder / "figure.csv").read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize("figure", [PLOT, DIAGRAM, TILES])
def test_png_is_light_and_fit_to_print(figure, tmp_path):
    save_figure(figure, "Title", tmp_path / "figure.PNG")
    image = QImage(str(tmp_path / "figure.PNG"))
    assert image.width() > 2000
    assert round(image.dotsPerMeterX() * 0.0254) == 300
    assert image.pixelColor(0, 0).name() == LIGHT.card


@pytest.mark.parametrize("figure", [PLOT, DIAGRAM])
def test_pdf_holds_outlines_and_type_but_no_bitmap(figure, tmp_path):
    save_figure(figure, "Title", tmp_path / "figure.pdf")
    content = (tmp_path / "figure.pdf").read_bytes()
    assert content.startswith(b"%PDF") and b"/FontDescriptor" in content
    assert b"/Subtype /Image" not in content


def test_an_image_has_the_size_theme_and_title_asked_for():
    image = figure_image(PLOT, "One", DARK, QSize(300, 200), 2)
    assert image.size() == QSize(600, 400)
    assert image.pixelColor(0, 0).name() == DARK.card
    assert image != figure_image(PLOT, "Two", DARK, QSize(300, 200), 2)


def test_csv_keeps_every_digit_and_no_formula(tmp_path):
    header, *rows = saved_rows(PLOT, tmp_path)
    assert header == ["series", inert("=1+1"), "水位"] and not header[1].startswith("=")
    assert [float(row[2]) for row in rows] == [-0.1, 1 / 3]


def test_csv_of_weights_tiles_and_shading(tmp_path):
    assert saved_rows(DIAGRAM, tmp_path)[2:] == [["W", "1", "2", "-2.0"], ["b", "1", "", "0.5"]]
    assert [row[2:4] for row in saved_rows(TILES, tmp_path)[1:]] == [["1", "1"], ["2", "1"], ["2", "2"]]
    shaded = Plot("x", "y", shading=Shading(np.array([[3.0, 4]]), (0, 2), (0, 1), "level", "z"))
    assert saved_rows(shaded, tmp_path)[1:] == [["z", "0.5", "0.5", "3.0"], ["z", "1.5", "0.5", "4.0"]]


@pytest.mark.parametrize(
    ("figure", "name", "words"),
    [
        (PLOT, "figure.gif", r"\.png, \.pdf or \.csv"),
        (PLOT, "missing/figure.pdf", "could not be written"),
        (Blank(Message("Press Train.")), "figure.csv", "Press Train"),
    ],
)
def test_a_refusal_names_its_remedy_and_leaves_no_file(figure, name, words, tmp_path):
    with pytest.raises(Problem, match=words):
        save_figure(figure, "Title", tmp_path / name)
    assert not list(tmp_path.iterdir())
