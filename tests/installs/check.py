"""Each way of installing, built afresh and used by a pupil. It takes minutes, so it runs only when named:

    python3 start.py test -n0 tests/installs/check.py [-k usb]

It needs Debian, root (to mount, and to become another user), the network, and
`apt-get install git python3-venv xvfb xdotool x11-utils poppler-utils libglib2.0-bin shared-mime-info
desktop-file-utils`.
`git` installs the last commit. NNSTUDIO_USB names a folder that is already built.
"""

import copy
import os
import shutil
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pandas as pd
import pytest

import nnstudio
from nnstudio.export import FORMATS
from tests.installs.computer import Computer, output_of, pupils_folder, screen, until

ROOT = Path(__file__).resolve().parents[2]
# The system's, since a pupil cannot read one in root's home.
PYTHON = "/usr/bin/python3"
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
# All that the USB folder may ask of the system: the C library, and the screen's drivers with what they load.
SYSTEM_LIBRARIES = ("ld-", "libc.", "libm.", "libdl.", "libpthread.", "librt.", "libutil.", "libresolv.")
SCREEN_LIBRARIES = ("libGL", "libEGL", "libxcb.", "libdrm")

usb_only = pytest.mark.parametrize("installed", ["usb"], indirect=True, scope="module")


def install_with_pip(way, room):
    source = f"git+{ROOT.as_uri()}"
    if way == "wheel":
        output_of(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", room, cwd=ROOT)
        (source,) = room.glob("*.whl")
    folder = room / "程序 文件"
    output_of(PYTHON, "-m", "venv", folder, env=CLEAN)
    output_of(folder / "bin" / "python", "-m", "pip", "install", source, cwd=room, env=CLEAN)
    return folder, folder, "bin", []


def plug_in_stick(room):
    folder = os.environ.get("NNSTUDIO_USB")
    if not folder:
        output_of(sys.executable, ROOT / "start.py", "usb")
    chinese_fonts = output_of("fc-list", "-f", "%{file}\n", ":lang=zh").splitlines()
    hidden = {*Path("/usr/lib").glob("python3*"), *(Path(font).parent for font in chinese_fonts)}
    return Path(folder or ROOT / "dist" / "nnstudio").resolve(), room / "我的 U盘", "", sorted(hidden)


@pytest.fixture(scope="module", params=["wheel", "git", "usb"])
def installed(request):
    with tempfile.TemporaryDirectory() as name, screen() as display:
        room = Path(name)
        room.chmod(0o755)
        places = plug_in_stick(room) if request.param == "usb" else install_with_pip(request.param, room)
        computer = Computer(*places, pupils_folder(room / "学生 甲"), display)
        computer.environment["HOME"] = computer.desk
        yield computer


@pytest.fixture
def computer(installed):
    return copy.deepcopy(installed)


@pytest.fixture(scope="module")
def project(installed):
    depths = [each / 4 for each in range(40)]
    table = pd.DataFrame({"水深": depths, "流量": [depth**1.5 for depth in depths]})
    table.to_excel(installed.desk / "河流 数据.xlsx", index=False)
    result = installed.result("train", "河流 数据.xlsx", "--target", "流量", "-o", "河流 网络.nns")
    assert result["scores"]["test"]["rmse"] < table["流量"].std() / 10
    return installed.desk / "河流 网络.nns"


def save_until(window, path, condition):
    """What is saved shows how far the window has come."""

    def is_there():
        window.press("ctrl+s")
        with suppress(nnstudio.Problem):  # Not trained yet.
            # While the title has a star, closing would ask about unsaved work.
            return condition(nnstudio.load(path)) and window.find(f"{path.name} ")

    window.save_as(path.name)
    until(is_there, f"the training in {path.name}", 180)


def train_a_lesson(computer, name):
    with computer.window("midges", computer.program("nnstudio-window"), "midges") as window:
        assert "= " in window.property("_NET_WM_ICON")
        window.press("F5")
        save_until(window, computer.desk / name, lambda network: network.is_finished)
    network = nnstudio.load(computer.desk / name)
    assert (network.stop_reason, network.scores["train"]["right"]) == ("goal", 15)


def compiled_kernels(computer):
    return {path: path.stat().st_mtime_ns for path in computer.desk.rglob("*.nbc")}


def test_the_window_trains_a_lesson(computer):
    train_a_lesson(computer, "lesson.nns")


def test_nothing_needs_a_home_for_settings_or_the_cache(computer):
    del computer.environment["HOME"]
    computer.environment["TMPDIR"] = temporary = pupils_folder(computer.desk / "临时 文件")
    train_a_lesson(computer, "homeless.nns")
    computer.run("compare", "xor", "--vary", "hidden=3,4", "--seeds", "1")
    assert list(temporary.glob("nnstudio*")) == []


def test_damaged_settings_are_passed_over(computer):
    computer.environment["XDG_CONFIG_HOME"] = settings = pupils_folder(computer.desk / "损坏 设置")
    (pupils_folder(settings / "nnstudio") / "nnstudio.ini").write_bytes(
        b"[General]\ntheme=@Variant(\\0\\0)\nlanguage=1, 2\nrecent=@Rect(1 2 3 4)\n" + bytes(range(256))
    )
    train_a_lesson(computer, "damaged.nns")


def test_the_help_and_a_steps_typeset_rule_open(computer):
    with computer.window("xor", computer.program("nnstudio-window"), "xor") as window:
        window.press("Next")
        save_until(window, computer.desk / "step.nns", lambda network: network.snapshot.step == 1)
        window.press("F1")
        window.focus("^Help")
        window.focus("step.nns")


def test_a_comparison_runs_in_child_processes(computer):
    comparison = computer.result(
        "compare", "curve", "--vary", "trainer=trainlm,trainscg,trainbfg", "--seeds", "2"
    )
    assert [len(each["runs"]) for each in comparison["entrants"]] == [2, 2, 2]
    assert all(run["epochs"] > 0 for each in comparison["entrants"] for run in each["runs"])


def test_a_chinese_code_page_is_read(computer):
    (computer.desk / "国标.csv").write_text("水深,流量,测站名称\n1,2,黄河\n2,3,长江\n", "gb18030")
    assert "测站名称" in computer.run("inspect", "国标.csv")


def test_every_export_is_written(computer, project):
    for form in FORMATS:
        computer.run("export", project, f"导出 结果{form.suffix}")
        assert (computer.desk / f"导出 结果{form.suffix}").stat().st_size > 100


def test_every_report_is_written(computer, project):
    for suffix in ("docx", "html", "pdf"):
        computer.run("report", project, f"实验 报告.{suffix}")
    with zipfile.ZipFile(computer.desk / "实验 报告.docx") as word:
        assert "流量" in word.read("word/document.xml").decode()
    assert "流量" in (computer.desk / "实验 报告.html").read_text("utf-8")
    assert "流量" in output_of("pdftotext", computer.desk / "实验 报告.pdf", "-")


def test_the_menu_entry_opens_a_project(computer, project):
    computer.run("shortcut")
    entry = computer.desk / ".local/share/applications/nnstudio.desktop"
    assert output_of("desktop-file-validate", entry) == ""
    # `gio` leaves at once, and `cat` stays until the window that it opened has closed.
    with computer.window("nns", "sh", "-c", 'gio open "$0" | cat', project):
        pass
    computer.run("shortcut", "--remove")
    assert not entry.exists()


@usb_only
def test_the_folder_suits_a_sticks_file_system(computer):
    paths = list(computer.source.rglob("*"))
    assert [path for path in paths if path.is_symlink()] == []
    assert len({str(path).lower() for path in paths}) == len(paths)


@usb_only
def test_the_window_brings_its_own_libraries_and_chinese_font(computer):
    computer.environment["LANGUAGE"] = "zh_CN"
    with computer.window("xor", computer.program("nnstudio-window"), "xor") as window:
        until(lambda: any("wqy" in path.name for path in window.mapped_files()), "the font", 60)
        outside = {path.name for path in window.mapped_files() if not path.is_relative_to(computer.mount)}
    libraries = {name for name in outside if ".so" in name}
    assert {name for name in libraries if not name.startswith(SYSTEM_LIBRARIES + SCREEN_LIBRARIES)} == set()


@usb_only
def test_the_first_window_compiles_for_every_later_launch_from_anywhere(computer):
    shutil.rmtree(computer.desk / ".cache", ignore_errors=True)
    with computer.window("nnstudio", computer.program("nnstudio-window")):
        until(lambda: list(computer.desk.glob(".cache/nnstudio/kernels/*/complete*")), "every rule", 1200)
    before = compiled_kernels(computer)
    computer.mount = computer.mount.with_name("另一个 位置")
    home, computer.desk = computer.desk, pupils_folder(computer.desk / "别处")
    assert computer.result("run", "xor")["stop_reason"] == "goal"
    computer.desk = home
    assert before and compiled_kernels(computer) == before
