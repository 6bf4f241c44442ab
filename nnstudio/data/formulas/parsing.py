"""Reading a formula such as (pumping - recharge) / distance. Nothing in it is ever run as Python.

From the loosest binding to the tightest: or, and, not, comparisons, + -, * / %, a sign, ^.
"""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NoReturn

from nnstudio.support.messages import Message, Problem, listed

MAX_CHARACTERS = 2000
MAX_DEPTH = 40

_ONE = "abs sqrt exp ln log log10 log2 sin cos tan asin acos atan tanh sign floor ceil year month day"
# The fewest and the most values that each takes.
FUNCTIONS = dict.fromkeys(_ONE.split(), (1, 1)) | {
    "round": (1, 2),
    "min": (2, 50),
    "max": (2, 50),
    "if": (3, 3),
    "lag": (2, 3),
}
COMPARISONS = ("<", "<=", ">", ">=", "=", "!=")
_BINDING = {"or": 1, "and": 2, "+": 5, "-": 5, "*": 6, "/": 6, "%": 6, "^": 8} | dict.fromkeys(COMPARISONS, 4)
_NOT, _SIGN = 3, 7
_SPELLINGS = {"**": "^", "==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
_KEYWORDS = ("and", "or", "not")
# What a Chinese keyboard types. One character for one, so that places stay true.
_TO_ASCII = str.maketrans(
    "（），＋－−＊×／÷＾％＜＞＝！［］【】“”０１２３４５６７８９．", '(),+--**//^%<>=![][]""0123456789.'
)
_WORD = re.compile(r"[^\W\d]\w*")
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)"
    rf"|(?P<word>{_WORD.pattern})"
    r"""|(?P<label>"[^"]*"|'[^']*')"""
    r"|(?P<sign>\*\*|[<>=!]=|<>|[-+*/%^<>=≠≤≥(),])"
)
_BRACKETED = re.compile(r"\[((?:[^\]]|\]\])+)\]|【([^】]+)】|［([^］]+)］")


@dataclass(frozen=True)
class Token:
    kind: Literal["number", "column", "label", "function", "sign", "end"]
    text: str
    start: int
    end: int
    # How many values a sign or a function works on.
    takes: int = 0


class FormulaProblem(Problem):
    def __init__(self, formula: str, place: int, fault: Message) -> None:
        super().__init__(
            "At character {place} of “{formula}”: {fault}",
            place=place + 1,
            formula=formula if len(formula) <= 60 else formula[:59] + "…",
            fault=fault,
        )
        self.place, self.fault = place, fault


@dataclass(frozen=True)
class Formula:
    text: str
    # In the order of evaluation: each value comes before the sign or function that takes it.
    steps: tuple[Token, ...]

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.text for step in self.steps if step.kind == "column"))

    def written(self, renamed: Mapping[str, str] | None = None) -> str:
        """Spelled so that it means the same whatever other columns a table has."""
        text = self.text
        for step in reversed([step for step in self.steps if step.kind == "column"]):
            name = quoted((renamed or {}).get(step.text, step.text))
            before, after = text[: step.start], text[step.end :]
            # Brackets may have been all that kept a name from a word beside it.
            touches = re.search(r"\w", before[-1:] + after[:1]) and _WORD.fullmatch(name)
            text = before + (f"[{name}]" if touches else name) + after
        return text.strip()


def quoted(name: str) -> str:
    """A column's name as a formula spells it."""
    is_plain = _WORD.fullmatch(name) and name.lower() not in (*_KEYWORDS, "pi")
    return name if is_plain and name == name.translate(_TO_ASCII) else f"[{name.replace(']', ']]')}]"


def parse(text: str, names: Collection[str] | None = None) -> Formula:
    """Given the table's `names`, those with spaces or units need no brackets, and others are refused."""
    if len(text) > MAX_CHARACTERS:
        fault = Message("A formula ends here at the latest. Make it in several columns.")
        raise FormulaProblem(text, MAX_CHARACTERS - 1, fault)
    return _Parser(text, names).formula()


def _long_name(text: str, start: int, names: Collection[str]) -> str:
    """The longest name here that is more than a word, such as "well depth" or "rain (mm)"."""
    first = _TOKEN.match(text.translate(_TO_ASCII), start)
    found = ""
    for name in names:
        if len(name) > len(found) and text.startswith(name, start) and not _WORD.fullmatch(name):
            is_cut = re.fullmatch(r"\w\w", text[start + len(name) - 1 : start + len(name) + 1])
            # With columns a, b and "a-b", or a column "2020", the arithmetic is what is meant.
            is_sum = first and first[0] in names and re.match(r"\s*[-+*/%^<>=]", name[len(first[0]) :])
            if not is_cut and not is_sum and name[0].isalnum() and re.search(r"[^\W\deE]", name):
                found = name
    return found


def _tokens(text: str, names: Collection[str] | None) -> Iterator[Token]:
    plain, start = text.translate(_TO_ASCII), 0
    while (start := len(text) - len(text[start:].lstrip())) < len(text):
        if name := _long_name(text, start, names or ()):
            token = Token("column", name, start, start + len(name))
        elif match := _BRACKETED.match(text, start):
            token = Token("column", match[match.lastindex or 1].replace("]]", "]"), start, match.end())
        elif match := _TOKEN.match(plain, start):
            token = _token(match, text, names or ())
        elif plain[start] in "[\"'":
            raise FormulaProblem(text, start, Message("This {sign} is never closed.", sign=text[start]))
        else:
            raise FormulaProblem(text, start, Message("“{sign}” has no meaning here.", sign=text[start]))
        yield _known(token, text, names) if token.kind == "column" and names is not None else token
        start = token.end
    yield Token("end", "", len(text), len(text))


def _token(match: re.Match[str], text: str, names: Collection[str]) -> Token:
    word, (start, end) = match[0], match.span()
    if match.lastgroup == "number":
        if not math.isfinite(float(word)):
            raise FormulaProblem(text, start, Message("This number is too large."))
        return Token("number", word, start, end)
    if match.lastgroup == "label":
        return Token("label", text[start + 1 : end - 1], start, end)
    if match.lastgroup == "sign" or word.lower() in _KEYWORDS:
        return Token("sign", _SPELLINGS.get(word, word.lower()), start, end)
    if match.string[end:].lstrip().startswith("("):
        return Token("function", word.lower(), start, end)
    if word.lower() == "pi" and word not in names:
        return Token("number", repr(math.pi), start, end)
    return Token("column", text[start:end], start, end)


def _known(token: Token, text: str, names: Collection[str]) -> Token:
    alike = [name for name in names if name.casefold() == token.text.strip().casefold()]
    if token.text in names or len(alike) == 1:
        return token if token.text in names else replace(token, text=alike[0])
    fault = Message(
        "There is no column “{column}”. The columns are: {names}.",
        column=token.text,
        names=listed(list(names)),
    )
    raise FormulaProblem(text, token.start, fault)


class _Parser:
    def __init__(self, text: str, names: Collection[str] | None) -> None:
        self._text, self._tokens = text, _tokens(text, names)
        self._next = next(self._tokens)
        self._steps: list[Token] = []

    def formula(self) -> Formula:
        self._expression(0, 0)
        if self._is(")"):
            self._refuse(self._next, Message("This bracket closes nothing."))
        if self._next.kind != "end":
            self._refuse(self._next, Message("A sign such as + or * belongs here."))
        return Formula(self._text, tuple(self._steps))

    def _refuse(self, token: Token, fault: Message) -> NoReturn:
        raise FormulaProblem(self._text, token.start, fault)

    def _is(self, *signs: str) -> bool:
        return self._next.kind == "sign" and self._next.text in signs

    def _take(self) -> Token:
        token, self._next = self._next, next(self._tokens, self._next)
        return token

    def _expression(self, loosest: int, depth: int) -> None:
        if depth > MAX_DEPTH:
            self._refuse(self._next, Message("This is nested too deeply. Make it in several columns."))
        self._value(depth + 1)
        while self._is(*_BINDING) and _BINDING[self._next.text] > loosest:
            sign = self._take()
            self._expression(_SIGN if sign.text == "^" else _BINDING[sign.text], depth + 1)
            self._steps.append(replace(sign, takes=2))
            if sign.text in COMPARISONS and self._is(*COMPARISONS):
                self._refuse(self._next, Message("Join two comparisons with “and”."))

    def _value(self, depth: int) -> None:
        if self._is("+", "-", "not"):
            sign = self._take()
            self._expression(_NOT if sign.text == "not" else _SIGN, depth)
            self._steps.append(replace(sign, takes=1))
        elif self._is("("):
            opening = self._take()
            self._expression(0, depth)
            self._close(opening)
        elif self._next.kind == "function":
            self._call(depth)
        elif self._next.kind in ("sign", "end"):
            self._refuse(self._next, Message("A number or a column belongs here."))
        else:
            self._steps.append(self._take())

    def _call(self, depth: int) -> None:
        function = self._take()
        if function.text not in FUNCTIONS:
            fault = Message(
                "There is no function “{name}”. The functions are: {names}.",
                name=function.text,
                names=", ".join(sorted(FUNCTIONS)),
            )
            self._refuse(function, fault)
        opening, count = self._take(), 1
        self._expression(0, depth)
        while self._is(","):
            self._take()
            self._expression(0, depth)
            count += 1
        self._close(opening)
        fewest, most = FUNCTIONS[function.text]
        if not fewest <= count <= most:
            fault = Message(
                "The number of values that {name} takes is {wanted}, not {count}.",
                name=function.text,
                wanted=fewest if fewest == most else f"{fewest}–{most}",
                count=count,
            )
            self._refuse(function, fault)
        self._steps.append(replace(function, takes=count))

    def _close(self, opening: Token) -> None:
        if self._next.kind == "end":
            self._refuse(opening, Message("This {sign} is never closed.", sign="("))
        if not self._is(")"):
            self._refuse(self._next, Message("A sign such as + or * belongs here."))
        self._take()
