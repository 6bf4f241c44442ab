import base64
import os
import re
import shutil
import string
import subprocess
import sys
from html.parser import HTMLParser

import docx
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PySide6.QtGui import QImage

import nnstudio
from nnstudio.analysis.network import Trained
from nnstudio.analysis.study import Study
from nnstudio.api.network import experiment_of
from nnstudio.cli import main
from nnstudio.export.report import write_report
from nnstudio.export.report.grids import of_lines
from nnstudio.export.report.sections import compose
from nnstudio.export.report.setup import data_parts
from nnstudio.lessons.samples import all_samples
from nnstudio.render.document import PAGE_EMS, Document, Grid, Paragraph
from nnstudio.render.printing import draw_picture, png_of
from nnstudio.support.messages import Problem, set_translator
from tests.export.committees import trained_committee

AWKWARD = ["=1+1", "<b>x</b>", 'a"); */', "{{ 7*7 }}", "温度"]
SAMPLE_OF_FAMILY = {sample.experiment().model.name: sample for sample in reversed(all_samples().values())}


@pytest.fixture(scope="module")
def network():
    x = np.random.default_rng(0).normal(size=(120, 5))
    rows = pd.DataFrame(x, columns=AWKWARD).assign(水位=100 + x @ [1, 2, 3, 4, 5])
    return nnstudio.train(rows, hidden=2, epochs=20, holdout="none", seed=4321)


@pytest.fixture(scope="module")
def files(network, qapp, tmp_path_factory):
    folder, document = tmp_path_factory.mktemp("reports"), compose(network)
    images = {each: png_of(draw_picture(each)) for each in document.pictures}
    for suffix in ("html", "docx", "pdf"):
        write_report(document, images, folder / f"report.{suffix}")
    return folder


def grid_named(document, words):
    return next(part for part in document.parts if isinstance(part, Grid) and words in part.caption)


def test_a_web_page_keeps_names_as_text_and_holds_its_pictures(files):
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda *tag: tags.append(tag), texts.append
    parser.feed((files / "report.html").read_text("utf-8"))
    assert {*AWKWARD, "4321"} <= set(texts)
    assert not {"b", "script", "link"} & {name for name, _ in tags}
    sources = [dict(facts)["src"] for name, facts in tags if name == "img"]
    assert len(sources) >= 4
    for source in sources:
        image = QImage.fromData(base64.b64decode(source.removeprefix("data:image/png;base64,")))
        assert image.width() / (170 / 25.4) > 295


def test_a_word_file_keeps_names_as_text(files):
    word = docx.Document(files / "report.docx")
    assert {*AWKWARD, "4321"} <= {
        cell.text for table in word.tables for row in table.rows for cell in row.cells
    }
    assert len(word.inline_shapes) >= 4


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
def test_a_pdf_keeps_names_as_text(files):
    text = subprocess.check_output(["pdftotext", "-layout", files / "report.pdf", "-"]).decode()
    assert all(name in text for name in [*AWKWARD[:-1], "4321", "The first 40 of 120 rows"])


def test_the_printed_tables_give_the_networks_answer(network):
    document = compose(network)
    inputs, target, first, second = (
        np.array([row[1:] for row in grid_named(document, words).rows], dtype=float)
        for words in ("Input scaling", "Target scaling", "layer 1", "layer 2")
    )
    raw = np.array([0.3, -1, 0.5, 1, -0.2])
    hidden = np.tanh(first @ [*(raw - inputs[:, 0]) * inputs[:, 1], 1])
    answer = second @ [*hidden, 1] * target[0, 1] + target[0, 0]
    assert answer == pytest.approx(network.predict(raw), abs=0.01)


def test_the_equation_names_its_inputs_and_explains_its_constants(network):
    document = compose(network)
    key, steps = (part.text for part in document.parts if getattr(part, "kind", "") == "code")
    assert all(name in key for name in AWKWARD) and "tanh" in steps
    constants = dict(grid_named(document, "constants").rows)
    assert all(name in steps for name in constants) and "layer 1" in constants["W1"]


def test_scores_stand_beside_baselines(network):
    lines = {row[0]: row for row in grid_named(compose(network), "Scores").rows}
    assert float(lines["The mean"][2]) == pytest.approx(
        network.data.table.column("水位").values.std(), rel=1e-3
    )


def test_a_large_table_is_cut_says_so_and_fits_the_page():
    grid = of_lines("", [f"c{k}" for k in range(101)], [[f"{k}.12345" for k in range(101)]] * 500)
    assert grid.note == "The first 28 of 500 rows are shown. The first 24 of 100 columns are shown."
    bands = list(grid.bands())
    assert [name for band in bands for name in band.header[1:]] == list(grid.header[1:])
    assert all(band.header[0] == "c0" and sum(band.widths()) <= PAGE_EMS for band in bands)


def test_word_takes_characters_that_xml_cannot(tmp_path):
    write_report(Document("a\x0bb" * 200, (Paragraph("c\x00d"),)), {}, tmp_path / "odd.docx")
    assert docx.Document(tmp_path / "odd.docx").paragraphs[-1].text == "c d"


def test_no_english_is_fixed(network):
    def fields_only(template):
        return " ".join(
            f"文{{{name}}}" if name else "文" for _, name, _, _ in string.Formatter().parse(template)
        )

    set_translator(fields_only, "en")
    try:
        document = compose(network)
    finally:
        set_translator(str, "en")
    texts = [document.title]
    for part in document.parts:
        if getattr(part, "kind", "") == "code":
            continue
        texts += [getattr(part, name, "") for name in ("text", "caption", "note")]
        if isinstance(part, Grid):
            texts += [*part.header, *(cell for row in part.rows for cell in row)]
    assert set(re.findall("[A-Za-z_]{4,}", " ".join(texts))) <= {
        *network.settings,
        "tansig",
        "purelin",
        "input_offset",
        "input_gain",
        "target_offset",
        "target_scale",
    }


@pytest.mark.parametrize("family", SAMPLE_OF_FAMILY)
def test_every_family_has_a_report(family, qapp):
    study = Study(SAMPLE_OF_FAMILY[family].experiment())
    study.advance()
    network = Trained(study)
    document = compose(network)
    assert grid_named(document, str(network.blocks()[0].title)).rows
    assert document.pictures and not any(draw_picture(each).isNull() for each in document.pictures)


def test_a_committee_is_told_briefly_with_the_small_networks_equation(qapp, tmp_path):
    network = trained_committee()
    document = compose(network)
    kinds = grid_named(document, "Members").rows
    assert sum(int(row[2]) for row in kinds) == len(network.members)
    assert sum(float(row[3].rstrip("%")) for row in kinds) == pytest.approx(100, abs=0.3)
    printed = np.array([row[1:] for row in grid_named(document, "layer 1").rows], dtype=float)
    assert printed[:, :-1] == pytest.approx(network.offer.snapshot.weights["W1"], rel=1e-5)
    assert sum(isinstance(part, Grid) and bool(part.caption) for part in document.parts) < 15
    text = " ".join(getattr(part, "text", "") for part in document.parts)
    assert all(words in text for words in ("Equation of the small network", "never predicted below"))
    images = {each: png_of(draw_picture(each)) for each in document.pictures}
    for suffix in ("html", "docx", "pdf"):
        write_report(document, images, tmp_path / f"report.{suffix}")
    network.export(tmp_path / "w.npz")
    assert grid_named(compose(nnstudio.import_weights(tmp_path / "w.npz")), "Members").rows == kinds


def test_rows_that_test_and_then_train_are_not_called_cross_validation():
    x = np.random.default_rng(0).normal(size=(250, 2))
    study = Study(experiment_of(x, x.sum(axis=1), {}))
    study.advance(steps=1)
    assert study.plan.is_refitted
    assert "250 for training, of which 50 were first held out" in next(data_parts(Trained(study))).text


def test_the_command_needs_no_display(network, tmp_path):
    network.save(tmp_path / "p.nns")
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "nnstudio", "report", tmp_path / "p.nns", tmp_path / "r.pdf"]
    subprocess.run(command, env=bare, check=True)
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


def test_a_wrong_name_or_folder_is_told_plainly(tmp_path):
    result = CliRunner().invoke(main, ["report", "p.nns", "r.txt"])
    assert result.exit_code == 2 and ".docx, .pdf, .html" in result.output
    with pytest.raises(Problem, match="could not be written"):
        write_report(Document("", ()), {}, tmp_path / "absent" / "r.html")
