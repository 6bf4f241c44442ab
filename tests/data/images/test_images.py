"""Folders of images, images with masks, and maps of new images."""

import csv
import io
import shlex
import struct
import zlib

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

import nnstudio
from nnstudio.api.network import Network
from nnstudio.cli import main
from nnstudio.data.images.files import read_image
from nnstudio.lessons.samples import all_samples
from nnstudio.support.messages import Problem
from tests.engine.suite import finished

FLOOD = all_samples()["flood-map"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(name, values, dtype=np.uint8):
    Image.fromarray(np.asarray(values).astype(dtype)).save(name)
    return name


def row_of(table, row):
    return {column.name: column.text(row) for column in table.columns}


def call(line, status=0):
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


@pytest.fixture
def bars(tmp_path):
    chance = np.random.default_rng(0)
    for name in ("横", "竖"):
        (tmp_path / "bars" / name).mkdir(parents=True)
        for count in range(12):
            values = chance.integers(0, 60, (12, 12))
            (values if name == "横" else values.T)[4:8] = 255
            save(f"bars/{name}/{count}.png", values)
    return "bars"


def test_a_folder_becomes_rows_of_mean_shades(tmp_path):
    for name in ("a", "b", ".hidden"):
        (tmp_path / name).mkdir()
    save("a/10.png", [[0, 10, 100, 100], [20, 30, 200, 200]])
    save("a/9.png", np.full((6, 6), 257 * 7), np.uint16)
    save("b/1.bmp", np.full((3, 3, 3), [255, 0, 0]))
    save(".hidden/1.png", [[0]])
    (tmp_path / "a" / "notes.txt").write_text("")
    table = nnstudio.read(tmp_path, size="2x1", colour=False)
    assert [list(row_of(table, row).values()) for row in range(table.rows)] == [
        ["a/9.png", "7", "7", "a"],
        ["a/10.png", "15", "150", "a"],
        ["b/1.bmp", "76.24", "76.24", "b"],
    ]
    assert "notes.txt" in str(table.notes[1])
    assert nnstudio.read(tmp_path, size=1).names == ("file", "red_r1c1", "green_r1c1", "blue_r1c1", "class")
    with pytest.raises(Problem, match="at most 64"):
        nnstudio.read(tmp_path, size=65)
    (tmp_path / "b" / "2.png").write_bytes(b"\x89PNG")
    with pytest.raises(Problem, match=r"2\.png could not be read"):
        nnstudio.read(tmp_path)


def test_a_saved_network_scales_new_images_as_it_did_the_old(bars):
    call(f"train {bars} --size 4x3 --model pnn -o bars.nns")
    values = np.zeros((90, 120, 3))
    values[:, 40:80] = 255
    save("new.jpg", values)
    assert nnstudio.load("bars.nns").predict("new.jpg").tolist() == ["竖"]
    assert len(list(csv.reader(io.StringIO(call(f"predict bars.nns {bars}").stdout)))) == 25
    assert "mapping the pixels" in call("predict bars.nns new.jpg -o map.png", 2).stderr
    with pytest.raises(Problem, match="with a mask"):
        nnstudio.load("bars.nns").map_image("new.jpg")


def test_a_folder_that_tests_is_scaled_as_the_one_that_trains(bars, tmp_path):
    (tmp_path / "more" / "横").mkdir(parents=True)
    save("more/横/1.png", np.repeat([[0], [255], [0]], 30, axis=1))
    assert "1 test row was held out" in call(f"train {bars} --test more --model pnn").stdout


def test_a_pixel_has_its_neighbours_and_the_edge_goes_on():
    save("image.png", [[1, 2, 3], [4, 5, 6]])
    red, blue, clear = [255, 0, 0, 255], [0, 0, 255, 255], [0, 0, 0, 0]
    table = nnstudio.read("image.png", mask=save("mask.png", [[red, clear, red], [red, red, blue]]))
    assert table.rows == 5
    assert list(row_of(table, 0).values()) == [*"112112445", "red"]
    assert list(row_of(table, 4).values()) == [*"233566566", "blue"]
    assert row_of(table, 0)["grey_x+1_y+0"] == "2"


def test_classes_keep_their_shares_and_a_rare_one_is_not_lost():
    mask = np.zeros((100, 100))
    mask[:25], mask[-1, :5] = 1, 2
    table = nnstudio.read(save("image.png", mask), mask="image.png", pixels=400)
    assert table.columns[-1].labels == ("0", "1", "2")
    assert np.bincount(table.columns[-1].values.astype(int)).tolist() == [300, 100, 5]


def test_a_mask_blurred_by_jpeg_keeps_its_two_classes():
    disc = 255 * (np.hypot(*np.indices((64, 64)) - 30) < 20)
    table = nnstudio.read(save("image.png", disc), mask=save("mask.jpg", disc), neighbourhood=1)
    assert table.columns[1].labels == ("black", "white")
    np.testing.assert_array_equal(table.columns[0].values, 255 * table.columns[1].values)


@pytest.mark.parametrize(
    ("mask", "options", "cause"),
    [
        (np.eye(8), {}, "is 16×16 pixels and its mask mask.png is 8×8"),
        (np.zeros((16, 16)), {}, "has 1"),
        (np.arange(256).reshape(16, 16), {}, "has 256"),
        (np.eye(16), {"neighbourhood": 4}, "centre"),
        (np.eye(16), {"pixels": 0}, "between 10"),
        (np.eye(16), {"mask": None}, "Give its mask"),
    ],
)
def test_what_cannot_make_a_table_of_pixels_is_named(mask, options, cause):
    with pytest.raises(Problem, match=cause):
        nnstudio.read(save("image.png", np.eye(16)), **{"mask": save("mask.png", mask)} | options)


@pytest.mark.parametrize("side", [6000, 100_000])
def test_a_huge_image_is_refused_by_its_header(tmp_path, side):
    data = (tmp_path / save("huge.png", [[0]])).read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    (tmp_path / "huge.png").write_bytes(
        data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    )
    with pytest.raises(Problem, match="more than 25 million pixels"):
        read_image(tmp_path / "huge.png")


def test_a_saved_network_maps_an_image_of_another_size():
    def painted(is_water):
        return np.where(is_water[:, :, None], [20, 60, 160], [90, 150, 40])

    left, top = np.indices((20, 20))[1] < 8, np.indices((10, 30))[0] < 4
    save("old.png", painted(left)), save("mask.png", 255 * left), save("new.png", painted(top))
    call("train old.png --mask mask.png --neighbourhood 1 --model pnn -o water.nns")
    areas = call("predict water.nns new.png --pixel-size 100 -o map.png").stdout.split()
    assert areas == ["class,pixels,percent,km2", "black,180,60,1.8", "white,120,40,1.2"]
    overlay = np.asarray(Image.open("map.png"))
    assert (overlay[0, 0].tolist(), overlay[-1, 0].tolist()) == ([137, 157, 207], [45, 75, 20])
    assert ".png" in call("predict water.nns new.png -o map.csv", 1).stderr
    call("predict water.nns new.png -o new.png", 2)
    assert "one image" in call("train old.png --mask mask.png --test new.png", 2).stderr
    grey = nnstudio.load("water.nns").map_image(save("grey.png", np.full((4, 4), 250)))
    assert "is grey" in str(grey.notes[0]) and "100% of the pixels" in str(grey.notes[1])


def test_the_flood_lesson_shows_what_it_says():
    def water_in(name):
        return np.asarray(Image.open(FLOOD.folder / name))[:, :, 2] > 0

    network = Network(finished(FLOOD.experiment()))
    mapped = network.map_image(FLOOD.folder / "to_map.png")
    is_water = mapped.codes == mapped.classes.index("water")
    assert network.scores["test"]["accuracy"] > 0.95
    assert np.mean(is_water == water_in("to_map_truth.png")) > 0.95
    assert water_in("before_mask.png").mean() == pytest.approx(0.2, abs=0.03)
    assert 0.44 < is_water.mean() < 0.5
    alone = Network(finished(FLOOD.experiment().with_values({"inputs": ["grey_x+0_y+0"]})))
    assert 1 - alone.scores["test"]["accuracy"] > 2 * (1 - network.scores["test"]["accuracy"])
