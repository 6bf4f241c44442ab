"""The menu entry, in a pretend home."""

import os
import plistlib
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from nnstudio.gui import shortcut
from nnstudio.support.messages import Problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the menu is moved by XDG_DATA_HOME")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "数据"))
    return tmp_path / "数据"


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """It prints its arguments, from a folder whose name needs every kind of escape."""
    path = tmp_path / '我的 "U" $盘 \\' / shortcut.LAUNCHER
    path.parent.mkdir()
    path.write_text('#!/bin/sh\nprintf "[%s]" "$@"\n')
    path.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(path.with_name("python")))
    return path


@pytest.mark.skipif(not shutil.which("gio"), reason="GLib's gio reads the entry")
def test_the_desktop_can_start_the_launcher_on_a_file(launcher, tmp_path):
    project = tmp_path / "我的 网络.nns"
    command = ["gio", "launch", shortcut.set_shortcut(True), project]
    said = subprocess.check_output(command, env=os.environ | {"LC_ALL": "C.UTF-8"}, encoding="utf-8")
    assert said == f"[{project}]"


def test_removing_leaves_none_of_our_files_and_may_be_repeated(launcher, data):
    shortcut.set_shortcut(True)
    assert {path.suffix for path in data.rglob("nnstudio.*")} == {".desktop", ".svg", ".xml"}
    shortcut.set_shortcut(False)
    shortcut.set_shortcut(False)
    assert list(data.rglob("*nnstudio*")) == []


def test_a_menu_that_cannot_be_written_is_a_plain_problem(launcher, data):
    data.touch()
    with pytest.raises(Problem, match="menu entry could not be changed"):
        shortcut.set_shortcut(True)


def test_a_missing_launcher_is_a_plain_problem(monkeypatch):
    monkeypatch.setattr(shortcut, "LAUNCHER", "no-such-launcher")
    with pytest.raises(Problem, match="no-such-launcher was not found"):
        shortcut.set_shortcut(True)


def test_a_mac_bundle_names_a_script_that_starts_the_launcher(launcher):
    bundle = shortcut.ApplicationBundle()
    bundle.add(launcher)
    contents = bundle.path / "Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    assert subprocess.check_output([contents / "MacOS" / facts["CFBundleExecutable"]]) == b"[]"
    assert (contents / "Resources" / facts["CFBundleIconFile"]).is_file()
    bundle.remove()
    assert not bundle.path.exists()


@pytest.mark.parametrize("suffix", [".ico", ".icns"])
def test_the_icon_is_the_studios_blue_tile(tmp_path, suffix):
    with Image.open(shortcut.write_icon(tmp_path / f"icon{suffix}")) as image:
        tile = image.convert("RGBA")
    assert (tile.getpixel((0, 0))[3], tile.getpixel((128, 10))) == (0, (0x25, 0x63, 0xEB, 255))
