"""The command line. Each command imports what it needs, so that none pays for another's libraries."""

from nnstudio.cli.commands import main

__all__ = ["main"]
