"""This process's resident memory, as Linux counts it."""

import ctypes
import re
from pathlib import Path

_PROCESS = Path("/proc/self")


def _megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", (_PROCESS / "status").read_text())[0]) * 1024 / 1e6


def resident() -> float:
    return _megabytes("VmRSS")


def peak() -> float:
    return _megabytes("VmHWM")


def forget_peak() -> None:
    """Hand freed memory back first, or the next job would grow into it unseen."""
    ctypes.CDLL(None).malloc_trim(0)
    (_PROCESS / "clear_refs").write_text("5")
