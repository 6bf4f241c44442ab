"""Loading a MATLAB file. SciPy believes its tags and crashes on a wrong one, so they are walked first.

A file of version 5 to 7 is a row of elements: a tag of type and length, then the data. A matrix is an element
that holds others, and may be compressed.
"""

import io
import math
import struct
import warnings
import zlib
from typing import Any

from nnstudio.data.unpacking import check_unpacked

_HEADER_BYTES = 128
_DEEPEST = 100
# Types of element.
_PLAIN, _MATRIX, _COMPRESSED = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}, 14, 15
# Classes of matrix. Those between sparse and function are numbers.
_CELL, _STRUCT, _OBJECT, _TEXT, _SPARSE, _FUNCTION, _OPAQUE = 1, 2, 3, 4, 5, 16, 17
_COMPLEX = 0x800


def load_matlab(data: bytes, file: str, *, struct_as_record: bool = True) -> dict[str, Any]:
    """Its variables. Raises ValueError if it is damaged, and NotImplementedError for version 7.3."""
    from scipy.io import loadmat
    from scipy.io.matlab import MatReadError, matfile_version

    stream: Any = io.BytesIO(data)
    try:
        if matfile_version(stream)[0] == 1:
            _check_variables(memoryview(data), file)
        with warnings.catch_warnings(action="ignore"):
            return dict(loadmat(stream, struct_as_record=struct_as_record))
    except (MatReadError, OSError, struct.error, zlib.error) as error:
        raise ValueError("not a MATLAB file") from error


def _check_variables(data: memoryview, file: str) -> None:
    order = "<" if data[_HEADER_BYTES - 2 : _HEADER_BYTES] == b"IM" else ">"
    place, unpacked = _HEADER_BYTES, 0
    while place < len(data):
        kind, length = struct.unpack_from(f"{order}2I", data, place)
        variable = data[place:]
        if kind == _COMPRESSED:
            packed = variable[8 : 8 + length]
            size = 8 + struct.unpack(f"{order}2I", zlib.decompressobj().decompress(packed, 8))[1]
            check_unpacked(file, unpacked := unpacked + size)
            variable = memoryview(zlib.decompressobj().decompress(packed, size))
        _Walk(variable, order, file).matrix(0)
        place += 8 + length


class _Walk:
    """Meets the elements in the order in which SciPy will."""

    def __init__(self, data: memoryview, order: str, file: str) -> None:
        self._data, self._order, self._file = data, order, file
        self._place = self._claimed = 0

    def _pair(self) -> tuple[int, int]:
        self._place += 8
        return struct.unpack_from(f"{self._order}2I", self._data, self._place - 8)

    def _element(self) -> memoryview:
        kind, length = self._pair()
        start = self._place
        if kind >> 16:  # up to four bytes lie within their tag
            kind, length, start = kind & 0xFFFF, kind >> 16, start - 4
        else:
            self._place += length + -length % 8
        if kind not in _PLAIN or start + length > len(self._data):
            raise ValueError("an element is of no known type, or is cut short")
        return self._data[start : start + length]

    def _integers(self) -> tuple[int, ...]:
        element = self._element()
        return struct.unpack(f"{self._order}{min(len(element) // 4, 32)}I", element)

    def matrix(self, depth: int) -> None:
        kind, length = self._pair()
        if kind != _MATRIX or depth > _DEEPEST or not (length or depth):
            raise ValueError("a matrix is missing, or lies too deep")
        if length:
            for _ in range(self._own_elements()):
                self.matrix(depth + 1)

    def _own_elements(self) -> int:
        """Passes over them, and returns how many matrices follow within this one."""
        self._pair()
        flags = self._pair()[0]
        kind = flags & 0xFF
        if kind == _OPAQUE:
            self._skip(3)
            return 1
        sides = self._integers()
        if not sides or not _CELL <= kind <= _FUNCTION:
            raise ValueError("a matrix has no shape, or is of no known class")
        count = math.prod(sides)
        self._skip(1 + (kind == _OBJECT))
        if kind != _SPARSE:
            self._claimed += count * (8 if kind <= _TEXT else 1)
            check_unpacked(self._file, self._claimed)
        if kind in (_STRUCT, _OBJECT):
            name_length = max((*self._integers(), 1))
            return count * (len(self._element()) // name_length)
        if kind in (_CELL, _FUNCTION):
            return count if kind == _CELL else 1
        self._skip((3 if kind == _SPARSE else 1) + (kind != _TEXT and bool(flags & _COMPLEX)))
        return 0

    def _skip(self, count: int) -> None:
        for _ in range(count):
            self._element()
