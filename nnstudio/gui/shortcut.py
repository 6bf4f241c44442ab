"""The studio's entry in the system's menu, for this user alone."""

import os
import plistlib
import shlex
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from nnstudio.support.bundled import RESOURCES
from nnstudio.support.files import replacing_own
from nnstudio.support.messages import Problem

LAUNCHER = "nnstudio-window"
_DRAWING = RESOURCES / "icons" / "studio.svg"

_MAKE_LINK = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK);"
    "$link.TargetPath = $env:TARGET; $link.IconLocation = $env:ICON; $link.Save()"
)


def write_icon(path: Path) -> Path:
    """The suffix picks the format."""
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(_DRAWING)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(str(path))
    return path


def _write(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing_own(path) as stream:
        stream.write(contents)


def _exec_word(path: Path) -> str:
    """Escaped twice, as the Desktop Entry Specification asks: as an argument, and then as a value."""
    argument = "".join("\\" + letter if letter in '"`$\\' else letter for letter in str(path))
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'


class DesktopEntry:
    """Linux. It also opens projects."""

    def __init__(self) -> None:
        self._data = user_data_path()
        self.path = self._data / "applications" / "nnstudio.desktop"
        self._icon = self._data / "icons" / "hicolor" / "scalable" / "apps" / "nnstudio.svg"
        self._file_type = self._data / "mime" / "packages" / "nnstudio.xml"

    def add(self, launcher: Path) -> None:
        entry = (RESOURCES / "desktop" / self.path.name).read_text("utf-8")
        _write(self.path, os.fsencode(entry.replace(LAUNCHER, _exec_word(launcher))))
        _write(self._icon, _DRAWING.read_bytes())
        _write(self._file_type, (RESOURCES / "desktop" / self._file_type.name).read_bytes())
        self._tell_desktop()

    def remove(self) -> None:
        for path in (self.path, self._icon, self._file_type):
            path.unlink(missing_ok=True)
        self._tell_desktop()

    def _tell_desktop(self) -> None:
        for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
            # A desktop without the tool does not read what it writes.
            with suppress(FileNotFoundError):
                subprocess.run([tool, self._data / folder], capture_output=True)


class StartMenuLink:
    """Windows."""

    def __init__(self) -> None:
        menu = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
        self.path = Path(menu, "nnstudio.lnk")
        self._icon = user_data_path("nnstudio", appauthor=False) / "nnstudio.ico"

    def add(self, launcher: Path) -> None:
        paths = {"LINK": str(self.path), "TARGET": str(launcher), "ICON": str(write_icon(self._icon))}
        subprocess.run(
            ["powershell", "-NoProfile", "-Command", _MAKE_LINK], env=os.environ | paths, check=True
        )

    def remove(self) -> None:
        for path in (self.path, self._icon):
            path.unlink(missing_ok=True)


class ApplicationBundle:
    """macOS."""

    def __init__(self) -> None:
        self.path = Path.home() / "Applications" / "nnstudio.app"

    def add(self, launcher: Path) -> None:
        contents = self.path / "Contents"
        script, icon = contents / "MacOS" / "nnstudio", write_icon(contents / "Resources" / "nnstudio.icns")
        _write(script, os.fsencode(f"#!/bin/sh\nexec {shlex.quote(str(launcher))}\n"))
        script.chmod(0o755)
        facts = {"CFBundleExecutable": script.name, "CFBundleIconFile": icon.name}
        _write(contents / "Info.plist", plistlib.dumps(facts))

    def remove(self) -> None:
        with suppress(FileNotFoundError):
            shutil.rmtree(self.path)


def _launcher() -> Path:
    """This installation's, whatever is on the PATH: beside the program, or where pip puts commands."""
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    folders = [str(Path(sys.executable).parent), *(sysconfig.get_path("scripts", each) for each in schemes)]
    if found := shutil.which(LAUNCHER, path=os.pathsep.join(folders)):
        return Path(found).absolute()
    raise Problem("The program {name} was not found. Install nnstudio again.", name=LAUNCHER)


def set_shortcut(wanted: bool) -> Path:
    """Add or remove the entry, and say where it is."""
    kinds: dict[str, type[DesktopEntry | StartMenuLink | ApplicationBundle]] = {
        "win32": StartMenuLink,
        "darwin": ApplicationBundle,
    }
    entry = kinds.get(sys.platform, DesktopEntry)()
    try:
        if wanted:
            entry.add(_launcher())
        else:
            entry.remove()
    except (OSError, subprocess.CalledProcessError) as error:
        raise Problem("The menu entry could not be changed ({reason}).", reason=str(error)) from error
    return entry.path
