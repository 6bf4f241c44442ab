"""Rules and sums are written once, as plain text such as "d² = Σ (x − w)²". This derives their LaTeX.

A slash makes a fraction of the products on its two sides. A word of several letters is set upright.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from nnstudio.engine.explain.trace import Stage, Sum, Trace
from nnstudio.support.messages import Text

_TOKEN = re.compile(r"\d+(?:\.\d+)?(?:e[-−+]\d+)?|[A-Za-z]+\d*|[₀-₉ᵢⱼᵣ]+|[²ᵀᵏ⁺⁻]+|[^\W\x00-\u2fff]+|\S")
_RELATIONS = {"=": "=", "←": r"\leftarrow", "≤": r"\le", "<": "<", ">": ">"}
_BETWEEN_TERMS = _RELATIONS | {"+": "+", "−": "-", ",": ","}
_SIGNS = _BETWEEN_TERMS | {
    **{"Σ": r"\sum", "∫": r"\int", "∂": r"\partial", "·": r"\cdot", "×": r"\times", "∧": r"\wedge"},
    **{"½": r"\frac{1}{2}", "⟨": r"\langle", "⟩": r"\rangle", "ε": r"\varepsilon", "λ": r"\lambda"},
    **{"\\": r"\backslash", "^": r"\wedge", "~": r"\sim"},
    **{sign: "\\" + sign for sign in "#$%&_{}"},
}
_CLOSERS = {"(": ")", "[": "]", "|": "|"}
_FUNCTIONS = ("exp", "ln", "tanh", "max", "min")


def latex(plain: str) -> str:
    return " ".join(latex_pieces(plain))


def latex_pieces(plain: str) -> list[str]:
    """Cut before each outer sign at which a line may break."""
    pieces: list[list[str]] = [[]]
    for atom in _with_fractions(_atoms(iter(_TOKEN.findall(plain)))):
        if atom in _BETWEEN_TERMS.values() and pieces[-1] and pieces[-1][-1] not in _BETWEEN_TERMS.values():
            pieces.append([])
        pieces[-1].append(atom)
    # A lone name is not worth a line.
    if len(pieces) > 1 and pieces[1][0] in _RELATIONS.values():
        pieces[:2] = [pieces[0] + pieces[1]]
    return [_joined(piece) for piece in pieces]


def _atoms(tokens: Iterator[str], closer: str = "", *, is_power: bool = False) -> list[str]:
    """Up to `closer`. A bracket with its contents is one atom, and so is a symbol with its scripts."""
    atoms: list[str] = []
    for token in tokens:
        if token == closer:
            break
        script = unicodedata.normalize("NFKC", token).replace("−", "-")
        if atoms and token == "′":
            atoms[-1] += "'"
        elif atoms and re.match("[₀-₉ᵢⱼᵣ]", token):
            atoms[-1] += f"_{{{script}}}"
        elif atoms and re.match("[²ᵀᵏ⁺⁻]", token):
            atoms[-1] += f"^{{{script}}}"
        elif atoms and token == "^":
            atoms[-1] += f"^{{{_bare(_atom(next(tokens, ''), tokens, is_power=True))}}}"
        else:
            atoms.append(_atom(token, tokens, is_power=is_power))
    while "√" in atoms[:-1]:
        at = atoms.index("√")
        atoms[at : at + 2] = [rf"\sqrt{{{_bare(atoms[at + 1])}}}"]
    return atoms


def _atom(token: str, tokens: Iterator[str], *, is_power: bool) -> str:
    if closer := _CLOSERS.get(token):
        atoms = _atoms(tokens, closer, is_power=is_power)
        inside = _joined(atoms if is_power else _with_fractions(atoms))
        return rf"\left{token}{inside}\right{closer}" if r"\frac" in inside else token + inside + closer
    if token in _SIGNS:
        return _SIGNS[token]
    if word := re.fullmatch(r"([A-Za-z]+)(\d*)", token):
        name, index = word.groups()
        name = "\\" + name if name in _FUNCTIONS else rf"\mathrm{{{name}}}" if len(name) > 1 else name
        return f"{name}_{{{index}}}" if index else name
    if number := re.fullmatch(r"([\d.]+)e([-−+]\d+)", token):
        # In brackets, so that it stays one number under a power or after a slash.
        return rf"({number[1]} \times 10^{{{int(number[2].replace('−', '-'))}}})"
    if re.fullmatch("[α-ωΔ]", token):
        name = unicodedata.name(token).split()[-1].lower()
        return "\\" + (name if token.islower() else name.title())
    return token if token.isascii() or token == "√" else rf"\text{{{token}}}"


def _with_fractions(atoms: list[str]) -> list[str]:
    signs = set(_BETWEEN_TERMS.values())
    while "/" in atoms:
        slash = atoms.index("/")
        first = max((at + 1 for at in range(slash) if atoms[at] in signs), default=0)
        ends = (at for at in range(slash + 1, len(atoms)) if atoms[at] in (*signs, r"\times", "/"))
        end = next(ends, len(atoms))
        above, below = (
            _bare(part[0]) if len(part) == 1 else _joined(part)
            for part in (atoms[first:slash], atoms[slash + 1 : end])
        )
        atoms[first:end] = [rf"\frac{{{above}}}{{{below}}}"]
    return atoms


def _bare(atom: str) -> str:
    """Without its round brackets, where a bar or a power groups it anyway."""
    inside = re.fullmatch(r"\\left\((.*)\\right\)|\((.*)\)", atom)
    return inside[inside.lastindex or 0] if inside else atom


def _joined(atoms: list[str]) -> str:
    """A thin space keeps an upright word apart from the symbols that it multiplies."""
    text = atoms[0] if atoms else ""
    for left, right in pairwise(atoms):
        is_product = not {left, right} & {*_BETWEEN_TERMS.values(), r"\times", r"\cdot", "/"}
        is_call = right.startswith(("(", "[", r"\left"))
        has_word = any(atom.startswith((r"\mathrm", r"\text")) for atom in (left, right))
        text += (r" \, " if is_product and has_word and not is_call else " ") + right
    return text


def as_text(trace: Trace) -> str:
    blocks = []
    for number, stage in enumerate(trace, 1):
        lines = (f"{number}. {stage.title}", *stage.formulas, stage.words, *stage.sums, stage.remark)
        blocks.append("\n".join(filter(None, map(str, lines))))
    return "\n\n".join(blocks) + "\n"


def as_latex(trace: Trace) -> str:
    """For the body of a document that loads amsmath."""
    return "\n\n".join(_stage_latex(number, stage) for number, stage in enumerate(trace, 1)) + "\n"


def _stage_latex(number: int, stage: Stage) -> str:
    rows = [*map(latex, stage.formulas), *map(_sum_latex, stage.sums)]
    maths = "\\begin{gather*}\n" + " \\\\\n".join(rows) + "\n\\end{gather*}" if rows else ""
    lines = (
        rf"\paragraph{{{number}. {_prose(stage.title)}}}",
        _prose(stage.words),
        maths,
        _prose(stage.remark),
    )
    return "\n".join(filter(None, lines))


def _sum_latex(each: Sum) -> str:
    """The name may hold the user's own words, whose brackets must not swallow the working."""
    return " = ".join(map(latex, each.parts))


def _prose(text: Text) -> str:
    """Symbols go into maths, since a text font has few of them."""
    symbols = r"[\\#$%&_{}^~<>|]|[\w)]?[²ᵀᵏ⁺⁻′₀-₉ᵢⱼᵣ]+|[α-ωΔΣ∂∫∧½≤←−×·]"
    return re.sub(symbols, lambda found: f"${latex(found[0])}$", str(text))
