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
_MISSING = MISSING_MARKS | MISSING_WORDS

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
UNIT = (
    r"[‰℃]|°[CF]?|[A-Za-zµμ]{1,4}[23²³]?/[A-Za-z]{1,4}[23²³]?|[kcmμµ]?(?:m[23²³]?|g|s|L|W|Pa|V|Hz)|[MGh]Pa|kWh"
    r"|min|h|ppm|[万亿]?[元吨人]|[毫厘千]?[米克]|公[斤里]"
)
_MEASURE = re.compile(rf"([-+.0-9][-+.,0-9]*) ?({UNIT}|年)")
_THREE_DECIMALS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")


class Readings(NamedTuple):
    """A text's value with a decimal point, and with a decimal comma. NaN where it has none."""

    point: float
    comma: float


_NO_NUMBER = Readings(math.nan, math.nan)


def readings(text: str) -> Readings:
    if PLAIN.fullmatch(text) and not (text[-4:-3] == "." and _THREE_DECIMALS.fullmatch(text)):
        value = float(text)
        return Readings(value, math.nan if "." in text else value)
    if len(text) > 60 or text[:1].isalpha():
        return _NO_NUMBER
    text = text.translate(_TO_ASCII).removeprefix("'")
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    if text.startswith("(") and text.endswith(")") and "," not in text and "." in text:
        text = "-" + text[1:-1]  # an accountant's minus; "(1)" and "(1,2)" are more often labels
    elif text.endswith("-") and text[:1].isdigit():
        text = "-" + text[:-1]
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


def without_unit(texts: list[str]) -> tuple[list[str], str]:
    """Texts such as "12 mm" as bare numbers, and their unit, if every one of them has the same."""
    numbers, units = [], set()
    for text in texts:
        if match := _MEASURE.fullmatch(text):
            units.add(match[2])
        elif not is_missing(text):
            return texts, ""
        numbers.append(match[1] if match else text)
    return (numbers, units.pop()) if len(units) == 1 else (texts, "")


def bare(text: str, unit: str) -> str:
    """The number alone, if the text is one in that unit."""
    match = _MEASURE.fullmatch(text)
    return match[1] if match and match[2] == unit else text


def is_missing(text: str) -> bool:
    return text.casefold() in _MISSING
