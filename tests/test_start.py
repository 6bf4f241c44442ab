"""The decisions of start.py, on a pretend machine: nothing is installed or launched."""

import os
import runpy
import shutil
import sys
from types import SimpleNamespace
from unittest import mock

import pytest

import start

APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q")
INSTALL = (*APT, "install", "-y", "--no-install-recommends")


class Machine:
    """A complete Debian with a root user, until a test takes something away."""

    def __init__(self):
        self.user = 0
        self.programs = {"apt-get", "fc-list"}
        self.absent = set()
        self.sudo_asks = False
        self.apt_status = self.pip_status = 0
        self.apt, self.pip, self.launched, self.said = [], [], [], []
        self.environments = 0

    def run(self, *command):
        if "apt-get" in command:
            self.apt.append(command)
            return self.apt_status
        self.pip.append(command[-1])
        return self.pip_status

    def ask(self, command, **_):
        if command[0] == "sudo":
            return SimpleNamespace(returncode=int(self.sudo_asks))
        return SimpleNamespace(stdout=b"" if command[1] in self.absent else b"a font")

    def create(self, folder, clear, **_):
        assert clear
        self.environments += 1
        folder.mkdir(exist_ok=True)
        start.PYTHON.touch()

    def launch(self, *arguments):
        self.launched.append(arguments)
        return 0


def place(monkeypatch, root):
    monkeypatch.setattr(start, "ROOT", root)
    monkeypatch.setattr(start, "VENV", root / ".venv")
    monkeypatch.setattr(start, "PYTHON", root / ".venv" / "python")
    monkeypatch.setattr(start, "STAMP", root / ".venv" / "installed.json")


@pytest.fixture
def machine(monkeypatch, tmp_path):
    machine = Machine()
    root = tmp_path / "checkout"
    root.mkdir()
    (root / "pyproject.toml").write_text("first")
    place(monkeypatch, root)
    # Only start's own names are replaced, so pytest keeps the real modules.
    fakes = {
        "WINDOWS": False,
        "run": machine.run,
        "say": machine.said.append,
        "launch": machine.launch,
        "loads": lambda library: library not in machine.absent,
        "venv": SimpleNamespace(create=machine.create),
        "shutil": SimpleNamespace(which=lambda name: name in machine.programs),
        "subprocess": SimpleNamespace(
            run=machine.ask, CalledProcessError=start.subprocess.CalledProcessError
        ),
        "os": SimpleNamespace(geteuid=lambda: machine.user, environ={}, chdir=mock.Mock()),
        "sys": SimpleNamespace(
            platform="linux", version_info=sys.version_info, exit=sys.exit, base_prefix="/usr"
        ),
        "importlib": mock.Mock(**{"util.find_spec": lambda name: None if name in machine.absent else name}),
    }
    for name, fake in fakes.items():
        monkeypatch.setattr(start, name, fake)
    return machine


def test_an_old_python_is_told_so():
    with mock.patch.object(sys, "version_info", (3, 10, 0)), pytest.raises(SystemExit, match=r"3\.11 or"):
        runpy.run_path(start.__file__)


def test_a_complete_system_is_left_alone(machine):
    assert start.main(["run", "midges"]) == 0
    assert machine.apt == []
    assert machine.launched == [("nnstudio", "run", "midges")]


def test_root_installs_only_what_is_missing(machine):
    machine.absent = {"libEGL.so.1", "ensurepip", ":lang=zh-cn"}
    start.main([])
    packages = ("libegl1", f"python3.{sys.version_info.minor}-venv", "fonts-wqy-microhei")
    assert machine.apt == [(*APT, "update"), (*INSTALL, *packages)]


def test_sudo_is_used_when_it_needs_no_password(machine):
    machine.user, machine.absent = 1000, {"libEGL.so.1"}
    machine.programs.add("sudo")
    start.main([])
    assert machine.apt[-1] == ("sudo", "-n", *INSTALL, "libegl1")


@pytest.mark.parametrize("programs", [set(), {"sudo"}])
def test_without_rights_the_line_to_run_is_given(machine, programs):
    machine.user, machine.absent, machine.sudo_asks = 1000, {"libEGL.so.1"}, True
    machine.programs |= programs
    with pytest.raises(SystemExit, match=r"sudo apt-get update && sudo apt-get install -y libegl1$"):
        start.main([])
    assert machine.apt == machine.pip == machine.launched == []


def test_a_failed_apt_gives_the_line_to_run(machine):
    machine.absent, machine.apt_status = {"libGL.so.1"}, 100
    with pytest.raises(SystemExit, match=r"  apt-get update && apt-get install -y libgl1$"):
        start.main([])


@pytest.mark.parametrize("user", [0, 1000])
def test_a_missing_font_is_mentioned_once_and_does_not_block(machine, user):
    machine.user, machine.absent, machine.apt_status = user, {":lang=zh-cn"}, 100
    start.main([])
    start.main([])
    assert "".join(machine.said).count("apt-get install -y fonts-wqy-microhei") == 1
    assert len(machine.launched) == 2


def test_a_system_without_fontconfig_gets_both_fonts(machine):
    machine.programs.remove("fc-list")
    start.main(["test"])
    assert machine.apt[-1] == (*INSTALL, "fontconfig", "fonts-dejavu-core", "fonts-wqy-microhei")


@pytest.mark.parametrize(
    ("arguments", "display", "needed"), [([], ":0", True), ([], "", False), (["test"], ":0", False)]
)
def test_only_a_real_window_needs_the_screen_libraries(machine, arguments, display, needed):
    machine.absent = {"libxcb-cursor.so.0"}
    start.os.environ["DISPLAY"] = display
    start.main(arguments)
    assert ((*INSTALL, "libxcb-cursor0") in machine.apt) == needed


@pytest.mark.parametrize(
    ("platform", "programs"), [("win32", set()), ("darwin", {"apt-get"}), ("linux", set())]
)
def test_other_systems_skip_apt(machine, platform, programs):
    start.sys.platform = platform
    machine.programs, machine.absent = programs, set(start.QT_LIBRARIES)
    start.main([])
    assert (machine.apt, machine.launched) == ([], [("nnstudio",)])


def test_each_extra_is_installed_once(machine):
    for arguments in [], [], ["test"], [], ["test"]:
        start.main(arguments)
    assert (machine.pip, machine.environments) == ([".", ".[test]"], 1)


def test_a_changed_pyproject_is_installed_into_the_same_environment(machine):
    start.main([])
    (start.ROOT / "pyproject.toml").write_text("second")
    start.main([])
    assert (machine.pip, machine.environments) == ([".", "."], 1)


@pytest.mark.parametrize("damage", ["moved", "no python", "cut stamp"])
def test_a_damaged_environment_is_rebuilt(machine, monkeypatch, tmp_path, damage):
    start.main([])
    if damage == "moved":
        place(monkeypatch, shutil.move(start.ROOT, tmp_path / "elsewhere"))
    elif damage == "no python":
        start.PYTHON.unlink()
    else:
        start.STAMP.write_text('{"pla')
    start.main([])
    assert (machine.pip, machine.environments) == ([".", "."], 2)


def test_an_interrupted_install_is_started_afresh(machine):
    start.main([])
    with mock.patch.object(start, "run", side_effect=KeyboardInterrupt), pytest.raises(KeyboardInterrupt):
        start.main(["test"])
    start.main([])
    assert machine.environments == 2


def test_a_failed_first_install_is_tried_again(machine):
    machine.pip_status = 1
    for _ in range(2):
        with pytest.raises(SystemExit, match="pip could not install"):
            start.main([])
    assert (machine.pip, machine.launched) == ([".", "."], [])


def test_asking_for_the_tests_offline_leaves_the_studio_working(machine):
    start.main([])
    machine.pip_status = 1
    with pytest.raises(SystemExit, match="pip could not install"):
        start.main(["test"])
    start.main([])
    assert machine.launched == [("nnstudio",), ("nnstudio",)]


@pytest.fixture
def builder(machine, monkeypatch):
    """The commands of a build, on a machine that has what one needs."""
    machine.programs.add("objdump")
    commands = []
    monkeypatch.setattr(start, "USB_FONT", start.ROOT / "pyproject.toml")
    monkeypatch.setattr(start, "venv", mock.Mock())
    monkeypatch.setattr(start, "run", lambda *command: commands.append(command) or machine.run(*command))
    return commands


def test_the_usb_folder_is_built_apart_from_the_checkout_and_its_test_packages(builder):
    start.os.environ["PYTHONPATH"] = str(start.ROOT)
    assert start.main(["usb"]) == 0
    pip, pyinstaller = builder
    assert pip[0] == pyinstaller[0] and pip[0].startswith(str(start.ROOT / "build"))
    assert pip[-2:] == (".", start.PYINSTALLER) and "-e" not in pip
    assert "PYTHONPATH" not in start.os.environ


def test_the_usb_folder_needs_the_screen_libraries_and_the_font_even_with_no_display(machine, builder):
    machine.absent = {"libxcb-cursor.so.0"}
    machine.programs.remove("objdump")
    start.USB_FONT.unlink()
    start.main(["usb"])
    assert machine.apt[-1] == (*INSTALL, "libxcb-cursor0", "binutils", "fonts-wqy-microhei")


def test_no_usb_folder_is_built_from_an_old_install(machine, builder):
    machine.pip_status = 1
    with pytest.raises(SystemExit, match="pip could not install"):
        start.main(["usb"])
    assert len(builder) == 1


def test_the_tests_run_in_the_checkout_off_screen_and_in_parallel(machine):
    start.os.environ["QT_QPA_PLATFORM"] = "wayland"
    start.main(["test", "-k", "xor"])
    assert machine.launched == [("pytest", "-n", "auto", "--maxprocesses", "4", "-k", "xor")]
    assert start.os.environ["QT_QPA_PLATFORM"] == "offscreen"
    start.os.chdir.assert_called_once_with(start.ROOT)


@pytest.mark.parametrize("text", ["-n0", "-n 8", "--numprocesses=2", "-p no:xdist", "-s", "--pdb"])
def test_the_arguments_may_choose_the_workers(text):
    assert start.pytest_arguments(text.split()) == text.split()


def test_windows_waits_for_the_program_and_passes_on_its_status(monkeypatch):
    monkeypatch.setattr(start, "WINDOWS", True)
    with mock.patch.object(start.subprocess, "call", return_value=3), mock.patch.object(os, "execv") as execv:
        assert start.launch("nnstudio") == 3
    execv.assert_not_called()
