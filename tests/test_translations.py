"""Every text has its Chinese, the check of that can fail, and files for programs stay in English."""

import json
from contextlib import suppress
from xml.etree import ElementTree as xml

import numpy as np
import pytest
from click.testing import CliRunner

from nnstudio.analysis.study import Study
from nnstudio.api.network import Network, load, train
from nnstudio.cli import main
from nnstudio.lessons.samples import all_samples
from nnstudio.render.language import speak, speaking, system_language
from nnstudio.render.saving import save_figure
from nnstudio.support.messages import Message, Problem, Restored, in_english, kept, language, tr
from tools.translations import CATALOGUES, entries, faults, marked_in, release, source_texts, update

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(scope="module")
def texts():
    return source_texts()


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.name)
def test_every_text_is_translated_and_compiled(catalogue, texts):
    assert list(faults(catalogue, texts)) == [], "Run python tools/translations.py; see docs/languages.md."


def test_the_catalogue_covers_the_source_and_every_lesson(texts):
    assert marked_in('tr("a"); x.f(Message("b", c=N_("d"))); print("e"); raise Problem("f")') == list("abdf")
    assert {"Learning rate", "&File"} < texts.keys()
    assert all({each.lesson.title, each.lesson.question} < texts.keys() for each in all_samples().values())


def write(catalogue, text, translation, **marks):
    catalogue.write_text("<TS/>")
    update(catalogue, {text: "a.py"})
    tree = xml.parse(catalogue)
    element = tree.find(".//translation")
    element.text, element.attrib = translation, marks
    tree.write(catalogue, "utf-8")


@pytest.mark.parametrize(
    ("code", "translation", "marks", "fault"),
    [
        ("zh_TW", "學習率 {rate:.2f}", {}, None),
        ("zh_TW", "", {}, "untranslated"),
        ("zh_TW", "學習率 {rate:.2f}", {"type": "unfinished"}, "untranslated"),
        ("zh_TW", "學習率 {rate}", {}, "other placeholders"),
        ("zh_TW", "學習率 {rate:.2f} }", {}, "other placeholders"),
        ("zh_TW", "学習率 {rate:.2f}", {}, "other script, 学"),
        ("zh_CN", "学習率 {rate:.2f}", {}, "other script, 習"),
    ],
)
def test_the_check_finds_each_kind_of_fault(tmp_path, code, translation, marks, fault):
    catalogue, text = tmp_path / f"nnstudio_{code}.ts", "Rate {rate:.2f}"
    write(catalogue, text, translation, **marks)
    release(catalogue)
    assert list(faults(catalogue, {text: "a.py"})) == ([f"{fault}: {text}"] if fault else [])


def test_the_check_finds_a_stale_catalogue_and_an_update_keeps_only_what_is_in_use(tmp_path):
    catalogue = tmp_path / "nnstudio_zh_CN.ts"
    write(catalogue, "Weights", "权重")
    release(catalogue)
    write(catalogue, "Weights", "权值")
    assert list(faults(catalogue, {"Weights": "a.py"})) == ["not compiled: Weights"]
    assert list(faults(catalogue, {"Bias": "a.py"})) == ["obsolete: Weights", "untranslated: Bias"]
    update(catalogue, {"Bias": "a.py", "Weights": "b.py"})
    assert entries(catalogue)["Weights"].findtext("translation") == "权值"
    update(catalogue, {"Bias": "a.py"})
    assert list(entries(catalogue)) == ["Bias"]


@pytest.mark.parametrize(
    ("wishes", "expected"),
    [
        *(([each], "zh_CN") for each in ("zh", "zh_CN", "zh_SG", "zh-Hans", "zh-Hans-HK")),
        *(([each], "zh_TW") for each in ("zh_TW", "zh_HK", "zh_MO", "zh-Hant", "zh-Hant-CN")),
        (["en-GB", "zh-CN"], "en"),
        (["ja-JP", "zh-TW", "en"], "zh_TW"),
        (["de"], "en"),
        (["C"], "en"),
    ],
)
def test_the_systems_language_is_followed(wishes, expected):
    assert system_language(wishes) == expected


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        ("zh_CN", "权值 阈值 隐含层 学习率 警戒参数 模拟退火"),
        ("zh_TW", "權重 閾值 隱藏層 學習率 警戒參數 模擬退火"),
    ],
)
def test_the_textbooks_terms_are_used(code, terms):
    english = ("Weights", "Thresholds", "Hidden layer", "Learning rate", "Vigilance", "Annealing")
    with speaking(code):
        assert [tr(each) for each in english] == terms.split()
        with in_english():
            assert tr("Weights") == "Weights" and language() == "en"
        assert language() == code
    assert language() == "en"


def test_a_text_that_was_shown_is_told_again_in_the_new_language():
    with speaking("zh_CN"):
        shown = tr("Adopt {name}, seed {seed}", name="{8-4}", seed=3)
        before = speak("zh_TW")
        assert before.retold(shown) == "採用 {8-4}，種子 3"
        assert before.retold("my own words") == "my own words"


def test_a_kept_message_is_read_in_the_readers_language():
    rule = Message("on above {threshold}", threshold=np.float64(2.5))
    message = Message("“{column}” is turned into bits: {rule}.", column="{x}", rule=rule)
    with speaking("zh_TW"):
        saved = json.loads(json.dumps(kept(message)))
    assert str(Restored(saved)) == "“{x}” is turned into bits: on above 2.5."
    with speaking("zh_CN"):
        assert str(Restored(kept(Restored(saved)))) == "“{x}”已二值化：大于 2.5 时为 1。"
        assert str(Restored("These data are synthetic.")) == "这些是合成数据。"


@pytest.mark.parametrize("template", ["{x.__class__}", "{x:999999999}", "Seed {seed}"])
def test_a_kept_message_that_does_not_fit_the_catalogue_is_shown_as_it_was_saved(template):
    with speaking("zh_CN"):
        assert str(Restored({"text": "{plain}", "template": template, "values": {"x": 1}})) == "{plain}"


def trained(name):
    study = Study(all_samples()[name].experiment())
    while not study.finished:
        study.advance()
    return Network(study)


@pytest.mark.parametrize("name", ["midges", "art1-course", "counterprop-throw"])
def test_files_for_programs_are_the_same_in_every_language(name, tmp_path):
    def files(code):
        with speaking(code):
            network = trained(name)
            (folder := tmp_path / code).mkdir()
            for ending in ("csv", "json", "py", "c", "m", "clusters.csv", "profiles.csv"):
                with suppress(Problem):
                    network.export(folder / f"net.{ending}")
            for view in network.model.views(network.data):
                with suppress(Problem):
                    save_figure(view.draw(network.snapshot), "", folder / f"{view.key}.csv")
            answers = network.predict_table(network.data.table).table
            found = {path.name: path.read_text("utf-8") for path in folder.iterdir()}
            return found | {"answers": answers.names}

    english = files("en")
    assert {"net.csv", "net.json"} < english.keys() and files("zh_CN") == english


def test_a_projects_notes_follow_its_reader_and_not_its_writer(tmp_path):
    with speaking("zh_CN"):
        train(np.arange(4.0)[:, None], np.arange(4.0) / 3, hidden="none").save(tmp_path / "net.nns")
    notes = load(tmp_path / "net.nns").notes
    assert "With only 4 rows, all the data is used for training and none for testing." in map(str, notes)
    with speaking("zh_TW"):
        assert "只有 4 個樣本，因此全部用於訓練，不做測試。" in map(str, notes)


def test_the_report_command_takes_a_language(tmp_path):
    project, page = tmp_path / "net.nns", tmp_path / "report.html"
    trained("midges").save(project)
    result = CliRunner().invoke(main, ["report", str(project), str(page), "--language", "zh_TW"])
    assert result.exit_code == 0 and language() == "en"
    text = page.read_text("utf-8")
    assert "權重與正規化" in text and "Weights" not in text and 'lang="zh-TW"' in text


@pytest.mark.parametrize(("count", "english"), [(1, "1 column"), (3, "3 columns")])
def test_a_plural_is_left_out_of_chinese_and_comes_back_in_english(count, english):
    message = Message("{count} {count:column|columns}", count=count)
    with speaking("en"):
        assert str(message) == english
        chinese = speak("zh_CN").retold(english)
        assert chinese == str(message) == str(Restored(kept(message)))
        assert str(count) in chinese and "column" not in chinese
        assert speak("en").retold(chinese) == english
