"""Seeded ways to spoil bytes, text, JSON values, arrays and the members of a zip."""

import copy
import io
import json
import math
import re
import zipfile
from collections import defaultdict

import numpy as np

NUMBERS = [0, 1, -1, 2, 3, 7, 255, -1000, 65536, 10**6, 2**31, 2**62, 10**30, 0.5, -0.5, 1e-320, 1e308]
NUMBERS += [math.nan, math.inf, -math.inf]
VALUES = [
    None,
    True,
    False,
    "",
    "auto",
    "none",
    "水{0}",
    "\ud800",
    [],
    {},
    [[]],
    [0],
    ["x"],
    {"a": 1},
    1,
    -1,
    0.5,
]
WORDS = [*"\"',;\t\n\r -.%()[]{}<>=^\\\0\ufeff²٣１，", "", "\n\n", "NaN", "inf", "1e999", "-1", "0", "9" * 12]
WORDS += [
    "9" * 400,
    "9" * 5000,
    "2024-02-30",
    "0000-01-01",
    "9999-12-31 23:59:59-12:00",
    "1,234",
    "合计",
    "65536",
]


def spoiled_bytes(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 5])):
        # Headers decide the most.
        place = chance.randrange(min(len(data), chance.choice([64, 300, len(data)])) or 1)
        end = place + chance.choice([1, 2, 4, 8, 50])
        match chance.randrange(8):
            case 0:
                del data[place:end]
            case 1:
                data[place:place] = data[place:end] * chance.choice([1, 30])
            case 2:
                del data[chance.randrange(len(data) + 1) :]
            case 3 | 4:
                data[place:end] = bytes([chance.choice([0, 0x7F, 0x80, 0xFF])]) * (end - place)
            case _:
                data[place : place + 1] = chance.randbytes(1)
    return bytes(data)


def spoiled_text(text, chance, words=WORDS):
    """Whole words, numbers and lines are replaced, repeated and dropped."""
    parts = re.split(r"(\n)" if chance.random() < 0.2 else r"([\d.]+|[^\W\d]+)", text)
    for _ in range(chance.choice([1, 1, 2, 4, 12])):
        place = chance.randrange(len(parts))
        word = chance.choice(chance.choice([words, words, parts]))
        parts[place] = chance.choice([word, word, parts[place] + word, parts[place] * 2])
    return "".join(parts)


def spoiled_array(array, chance):
    array = np.array(array)
    way = chance.randrange(14)
    if way < 9 and array.size and array.dtype.kind in "biuf":
        place = chance.randrange(array.size) if way < 7 else slice(None)
        near = [array.flat[chance.randrange(array.size)].item() + step for step in (-1, 1, 1, array.size)]
        with np.errstate(all="ignore"):
            array.flat[place] = np.array(float(chance.choice(chance.choice([NUMBERS, near])))).astype(
                array.dtype
            )
        return array
    rows = np.atleast_1d(array)
    if way < 11:
        kind = chance.choice(["f8", "f4", ">f8", "i8", "i1", "u8", "?", "c16", "U3"])
        with np.errstate(all="ignore"):
            return array.astype(kind) if array.dtype.kind in "biuf" else np.zeros(array.shape, kind)
    return chance.choice(
        [
            rows[:0],
            rows[1:],
            rows[::-1],
            rows[..., 1:],
            rows[None],
            rows.T,
            np.concatenate([rows, rows]),
            rows.ravel(),
        ]
    )


def _places(holder, path, found):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        own = (*path, key if isinstance(holder, dict) else "*")
        found[own].append((holder, key))
        if isinstance(value, dict | list):
            _places(value, own, found)
    return found


def spoil_value(tree, chance):
    """Changes one place of a JSON tree with arrays in it, and says how. A long list is one place."""
    places = _places(tree, (), defaultdict(list))
    with_arrays = [path for path, (first, *_) in places.items() if isinstance(first[0][first[1]], np.ndarray)]
    path = chance.choice(with_arrays if with_arrays and chance.random() < 0.4 else list(places))
    holder, key = chance.choice(places[path])
    old, way = holder[key], chance.randrange(10)
    if way == 0:
        del holder[key]
        return f"{path} removed"
    if way == 1:
        new = chance.choice(VALUES)
    elif isinstance(old, np.ndarray):
        new = spoiled_array(old, chance)
    elif isinstance(old, bool):
        new = not old
    elif isinstance(old, int | float):
        new = chance.choice(chance.choice([NUMBERS, [old - 1, old + 1, old * 2]]))
    elif isinstance(old, list) and old:
        new = chance.choice([old[1:], old[:-1], old[::-1], old + old[-1:], []])
    elif isinstance(old, dict) and old and way < 6:
        renamed = chance.choice(list(old))
        new = {chance.choice(["1", "-1", "99", "x"]) if name == renamed else name: old[name] for name in old}
    else:
        others = [each[name] for alike in places.values() for each, name in alike[:3]]
        new = chance.choice([each for each in others if type(each) is type(old)] + VALUES[:8])
    holder[key] = copy.deepcopy(new)
    return f"{path}: {old!r:.150} -> {new!r:.150}"


def members_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def npy(array):
    stream = io.BytesIO()
    np.save(stream, array)
    return stream.getvalue()


def project_tree(data):
    """A project's index, with its arrays in their places."""
    members = members_of(data)

    def with_arrays(value):
        return np.load(io.BytesIO(members[value["$array"]])) if "$array" in value else value

    return json.loads(members["project.json"], object_hook=with_arrays)


def project_bytes(tree):
    members = {}

    def stored(array):
        members[name := f"arrays/{len(members)}.npy"] = npy(array)
        return {"$array": name}

    index = json.dumps(tree, default=stored)
    return zipped(members | {"project.json": index})
