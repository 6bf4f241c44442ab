"""PyInstaller's recipe for the USB folder, from an installed wheel. `python3 start.py usb` runs it."""

import runpy
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from nnstudio.gui.shortcut import LAUNCHER, write_icon

HERE = Path(SPECPATH)
LINUX = sys.platform == "linux"


def fonts():
    """Windows and macOS always have a Chinese font."""
    font = runpy.run_path(str(HERE.parent / "start.py"))["USB_FONT"]
    licence = ["/usr/share/doc/fonts-wqy-microhei/copyright", "/usr/share/common-licenses/Apache-2.0"]
    if not font.exists():
        print(f"{font} is missing, so the folder will have no Chinese font.", file=sys.stderr)
    return [(str(path), "fonts") for path in (HERE / "fonts.conf", font, *map(Path, licence)) if path.exists()]


def is_wanted(entry):
    name, _, kind = entry
    # A stick's file system has no links, and on Linux each library finds the others without them.
    is_link = LINUX and kind == "SYMLINK"
    # This plug-in would mix our copy of GTK with the desktop's modules.
    return not is_link and "libqgtk3" not in name


data = copy_metadata("nnstudio", recursive=True)  # The version, and every library's licence.
by_name = ["portable_cache", "scipy.linalg.cython_blas", "scipy.linalg.cython_lapack"]
by_name += [*collect_submodules("pymoo.functions"), "_cffi_backend"]  # pymoo loads its compiled parts by name.
# These import their modules, or find their data, by names that PyInstaller cannot see.
for package in ("nnstudio", "chardet", "ziamath", "ziafont", "latex2mathml"):
    data += collect_data_files(package)
    by_name += collect_submodules(package, lambda name: name != "nnstudio.sklearn")

analysis = Analysis(
    [str(HERE / "program.py")],
    datas=data + (fonts() if LINUX else []),
    hiddenimports=by_name,
    excludes=["tkinter", "setuptools", "pip", "PySide6.QtTest"],
    # The kernels' cache is named by their sources, and docx finds its templates through its own folders.
    module_collection_mode={"nnstudio": "pyz+py", "docx": "pyz+py"},
)
modules = PYZ(analysis.pure)
icon = str(write_icon(Path(workpath, "nnstudio.ico"))) if sys.platform == "win32" else None
programs = [
    EXE(
        modules,
        analysis.scripts,
        # Chinese file names must work where no locale is set.
        [("X utf8", None, "OPTION")],
        name=name,
        console=name != LAUNCHER,
        icon=icon,
        exclude_binaries=True,
    )
    for name in ("nnstudio", LAUNCHER)
]
COLLECT(*programs, list(filter(is_wanted, analysis.binaries + analysis.datas)), name="nnstudio")
