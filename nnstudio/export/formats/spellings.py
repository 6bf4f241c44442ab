"""The studio's rule for labels (`label_key`) as plain replacements, for languages that know no Unicode."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from nnstudio.data.labels import PADDING, label_key
from nnstudio.data.reading.numerals import MISSING_MARKS
from nnstudio.export.program import Program

EMPTY_MARKS = tuple(sorted({label_key(mark) for mark in MISSING_MARKS}))


@cache
def _forms() -> dict[str, list[str]]:
    """For each plain form, the signs beyond ASCII that stand for it."""
    forms: dict[str, list[str]] = {}
    for sign in map(chr, range(0x80, 0x10000)):
        if sign not in PADDING and (key := label_key(sign)) != sign:
            forms.setdefault(key, []).append(sign)
    return forms


def replacements(labels: Iterable[str]) -> dict[str, str]:
    """What to replace so that any spelling of these labels becomes its key, the longest first.

    That leaves the capitals of ASCII, runs of spaces and the last full stop.
    """
    signs = set("".join(map(label_key, labels)))
    found: dict[str, str] = {}
    for key, others in _forms().items():
        if signs.issuperset(key):
            # A sign that Unicode retired, such as the Kelvin sign, would only lengthen the list.
            found |= {sign: key for sign in others if unicodedata.is_normalized("NFC", sign)}
    for sign, key in [*found.items(), *((sign, sign) for sign in sorted(signs))]:
        if len(apart := unicodedata.normalize("NFD", sign)) > 1:
            found[apart] = key
    return dict(sorted(found.items(), key=lambda pair: -len(pair[0])))


def all_replacements(program: Program) -> dict[str, str]:
    """For every text input, with each kind of white space as a plain one."""
    labels = [label for given in program.inputs for label in given.labels]
    spaces = dict.fromkeys(PADDING.replace(" ", ""), " ")
    return replacements([*labels, *EMPTY_MARKS]) | spaces if labels else {}
