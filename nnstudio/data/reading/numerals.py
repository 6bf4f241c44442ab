"""Numbers as people write them, and the marks that they write where there is none."""

import math
import re
from decimal import Decimal
from typing import NamedTuple

# Missing in any column.
MISSING_MARKS = frozenset(
    {"", "?", "？", "??", "/", "／", "\\", "-", "--", "---", "–", "—", "——", "－", ".", "..", "...", "…"}
    | {"nan", "n/a", "#n/a", "<na>", "null", "\\n"}
)
# Missing among numbers or dates, but labels like any other in a column of text.
MISSING_WORDS = frozenset(
    {"na", "n.a.", "none", "nil", "nat", "missing", "unknown", "*", "无", "空", "缺", "缺失", "缺测", "未知"}
)

# Not NFKC, which would turn 10² into 102.
_TO_ASCII = str.maketrans("０１２３４５６７８９．，＋－−–％（）’\xa0\u202f\u2009", "0123456789.,+---%()'   ")
PLAIN = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_DRESSED = re.compile(
    r"(?P<sign>[+-]?)(?:[$¥￥€£] ?)?(?P<late_sign>-?)(?P<digits>[0-9.,](?:[0-9.,' ]*[0-9.])?)"
    r"(?P<exponent>[eE][+-]?[0-9]{1,3}|[dD][+-][0-9]{1,3})? ?(?P<unit>[%€元]?)"
)
_WITH_DECIMAL = {
    mark: re.compile(
        rf"(?:[0-9]+|[1-9][0-9]{{0,2}}([{group}' ])[0-9]{{3}}(?:\1[0-9]{{3}})*)(?:[{mark}][0-9]*)?"
        rf"|[{mark}][0-9]+"
    )
    for mark, group in (".,", ",.")
}
_THREE_DECIMALS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")


class Readings(NamedTuple):
    """A text's value with a decimal point, and with a decimal comma. NaN where it has none."""

    point: float
    comma: float


_NO_NUMBER = Readings(math.nan, math.nan)


def readings(text: str) -> Readings:
    if PLAIN.fullmatch(text) and not _THREE_DECIMALS.fullmatch(text):
        value = float(text)
        return Readings(value, math.nan if "." in text else value)
    if len(text) > 60 or text[:1].isalpha():
        return _NO_NUMBER
    text = text.translate(_TO_ASCII).removeprefix("'")
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    if text.startswith("(") and text.endswith(")") and "," not in text and "." in text:
        text = "-" + text[1:-1]  # an accountant's minus; "(1)" and "(1,2)" are more often labels
    match = _DRESSED.fullmatch(text)
    if not match or (match["sign"] and match["late_sign"]):
        return _NO_NUMBER
    return Readings(_value(match, "."), _value(match, ","))


def _value(match: re.Match[str], mark: str) -> float:
    if not _WITH_DECIMAL[mark].fullmatch(match["digits"]):
        return math.nan
    digits = re.sub(f"[^0-9{mark}]", "", match["digits"]).replace(",", ".")
    exponent = (match["exponent"] or "").lower().replace("d", "e")
    exact = Decimal(match["sign"] + match["late_sign"] + digits + exponent)
    return float(exact / 100 if match["unit"] == "%" else exact)


def number(text: str) -> float:
    """The likelier value of a text seen alone, or NaN."""
    point, comma = readings(text)
    return comma if math.isnan(point) else point


def is_missing(text: str) -> bool:
    folded = text.casefold()
    return folded in MISSING_MARKS or folded in MISSING_WORDS
