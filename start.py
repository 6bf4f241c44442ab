"""Set nnstudio up on first use, then open it or test it. Needs only Python 3.11 or later.

python3 start.py [ARGS...]                open the studio; ARGS go to `python -m nnstudio`
python3 start.py test [PYTEST ARGS...]    run the tests
python3 start.py usb                      build dist/nnstudio, a folder that runs with no Python

On Windows, type `py` for `python3`. Python packages go into .venv, which is rebuilt when needed.
"""

import ctypes
import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

# Old interpreters must get this far, so the file uses no syntax newer than Python 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"nnstudio needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.")

WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
INTERPRETER = "Scripts/python.exe" if WINDOWS else "bin/python"
PYTHON = VENV / INTERPRETER
STAMP = VENV / "installed.json"
PIP_FAILED = "pip could not install nnstudio; its reason is above. Check the network and start again."
PYINSTALLER = "pyinstaller>=6.16"

# Found by loading the library, since Debian's releases rename the packages.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
SCREEN_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
FONTS = {"en": "fonts-dejavu-core", "zh-cn": "fonts-wqy-microhei"}
# packaging/nnstudio.spec copies this font, since its licence allows that.
USB_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")


def say(text: str) -> None:
    # Standard output belongs to the program, which may be printing JSON.
    print(text, file=sys.stderr, flush=True)


def run(*command: str) -> int:
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(screen: bool) -> list[str]:
    libraries = QT_LIBRARIES | SCREEN_LIBRARIES if screen else QT_LIBRARIES
    missing = [package for library, package in libraries.items() if not loads(library)]
    if importlib.util.find_spec("ensurepip") is None:
        # Plain python3-venv serves only the system's default Python.
        missing.append(f"python3.{sys.version_info.minor}-venv")
    return missing


def missing_fonts() -> list[str]:
    if not shutil.which("fc-list"):
        return ["fontconfig", *FONTS.values()]
    return [
        package
        for language, package in FONTS.items()
        if not subprocess.run(["fc-list", f":lang={language}"], capture_output=True).stdout
    ]


def missing_for_usb() -> list[str]:
    python = f"libpython3.{sys.version_info.minor}"
    present = {
        "binutils": shutil.which("objdump"),
        # Only the system's own Python has its library in a package apart.
        python: sys.base_prefix != "/usr" or loads(f"{python}.so.1.0"),
        FONTS["zh-cn"]: USB_FONT.exists(),
    }
    return [package for package, is_present in present.items() if not is_present]


def apt_install(packages: list[str]) -> bool:
    """Install if that needs no password, and say whether it worked."""
    if os.geteuid() == 0:
        sudo = []
    elif shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        sudo = ["sudo", "-n"]
    else:
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    run(*apt, "update")  # One broken source fails this, yet the install may still work.
    return run(*apt, "install", "-y", "--no-install-recommends", *packages) == 0


def prepare_system(screen: bool, fonts: bool, usb: bool = False) -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    needed = missing_packages(screen) + (missing_for_usb() if usb else [])
    packages = needed + (missing_fonts() if fonts else [])
    if not packages or apt_install(packages):
        return
    sudo = "" if os.geteuid() == 0 else "sudo "
    line = f"    {sudo}apt-get update && {sudo}apt-get install -y {' '.join(packages)}"
    if needed:
        sys.exit(f"nnstudio needs some system packages. Run this line, then start again:\n{line}")
    say(f"A font may be missing, so some text may show as boxes. To add it, run:\n{line}")


def wanted_stamp(extras: list[str]) -> dict:
    return {
        # An environment holds absolute paths and serves one version of Python.
        "place": [str(ROOT), *sys.version_info[:2]],
        "pyproject": hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest(),
        "extras": extras,
    }


def read_stamp() -> dict:
    """What the last finished install left, or nothing if the environment cannot be trusted."""
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return stamp if PYTHON.exists() and stamp.get("place") == wanted_stamp([])["place"] else {}


def up_to_date(extras: list[str]) -> bool:
    stamp = read_stamp()
    return stamp.get("pyproject") == wanted_stamp(extras)["pyproject"] and set(extras) <= set(stamp["extras"])


def install(extras: list[str]) -> None:
    say(f"Installing nnstudio into {VENV}. This needs the network and may take a few minutes.")
    before = read_stamp()
    try:
        # With no stamp while pip works, an interrupted install is started afresh next time.
        STAMP.unlink(missing_ok=True)
        if not before:
            venv.create(VENV, clear=True, symlinks=not WINDOWS, with_pip=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}")
    project = f".[{','.join(extras)}]" if extras else "."
    status = run(str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-e", project)
    if status == 0:
        STAMP.write_text(json.dumps(wanted_stamp(extras)), encoding="utf-8")
        return
    if before and status > 0:
        # pip gave up in good order (offline, say), so what worked before still does.
        STAMP.write_text(json.dumps(before), encoding="utf-8")
    sys.exit(PIP_FAILED)


def build_usb() -> int:
    """In an environment of its own, so that the folder holds what a wheel would and nothing for tests."""
    prepare_system(screen=True, fonts=False, usb=True)
    build, dist = ROOT / "build", ROOT / "dist"
    environment = build / f"python3.{sys.version_info.minor}"
    try:
        venv.create(environment, symlinks=not WINDOWS, with_pip=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {environment}: {error}")
    os.environ.pop("PYTHONPATH", None)
    python = [str(environment / INTERPRETER), "-P", "-m"]
    if run(*python, "pip", "install", "--disable-pip-version-check", ".", PYINSTALLER):
        sys.exit(PIP_FAILED)
    places = ["--workpath", str(build), "--distpath", str(dist)]
    if run(*python, "PyInstaller", "--noconfirm", "--clean", *places, "packaging/nnstudio.spec"):
        sys.exit("PyInstaller could not build the folder; its reason is above.")
    say(f"Copy the whole of {dist / 'nnstudio'} to the stick. Its nnstudio-window opens the studio.")
    return 0


def pytest_arguments(arguments: list[str]) -> list[str]:
    # Workers would hide the output that -s asks for, and cannot host a debugger.
    choices = ("-n", "--numprocesses", "--maxprocesses", "-s", "--capture=no", "--pdb", "--trace")
    if any(argument.startswith(choices) or argument.endswith("no:xdist") for argument in arguments):
        return arguments
    return ["-n", "auto", "--maxprocesses", "4", *arguments]


def launch(*arguments: str) -> int:
    # -P keeps a stray random.py in the current folder from hiding the real module.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)  # Signals then go straight to the program.
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if arguments == ["usb"]:
        return build_usb()
    testing = arguments[:1] == ["test"]
    extras = ["test"] if testing else []
    ready = up_to_date(extras)
    # A font that cannot be had must not cost every launch another try.
    prepare_system(screen=not testing and bool(os.environ.get("DISPLAY")), fonts=testing or not ready)
    if not ready:
        install(extras)
    if not testing:
        return launch("nnstudio", *arguments)
    os.chdir(ROOT)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if WINDOWS:  # Off screen, Qt does not look for the system's fonts there.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
    return launch("pytest", *pytest_arguments(arguments[1:]))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
