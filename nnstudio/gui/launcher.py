"""`nnstudio-window [FILE]`: the window with no console, so a file's problems are told in the window."""

import sys

from nnstudio.gui.app import run_window


def main() -> None:
    sys.exit(run_window(sys.argv[1] if len(sys.argv) > 1 else None))
