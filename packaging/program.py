"""What both programs in the USB folder run: the command line, the window, or a child of either."""

import os
import sys
from pathlib import Path

from nnstudio.support.processes import CHILD_ARGUMENTS, be_child


def prepare_environment() -> None:
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "portable_cache.PortableLocator"
    if sys.platform == "linux":
        os.environ["FONTCONFIG_FILE"] = str(Path(__file__).parent / "fonts" / "fonts.conf")
        # Other programs, such as a report's viewer, must not load our libraries. Our children find them anew.
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


prepare_environment()
if sys.argv[1:-1] == CHILD_ARGUMENTS:
    be_child()
elif Path(sys.executable).stem.endswith("-window"):
    from nnstudio.gui import launcher

    launcher.main()
else:
    from nnstudio import cli

    cli.main(prog_name="nnstudio")
