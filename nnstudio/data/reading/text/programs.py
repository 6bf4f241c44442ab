"""Program text, such as MATLAB's `p = [1 2 3]`, which would otherwise split into cells like any table."""

import re

from nnstudio.support.messages import Problem

_NAME = r"[^\W\d][\w.]*(?:\([^()=]*\)|\{[^{}=]*\}|\[[^\[\]=]*\])?"
_ASSIGNS = rf"(?:(?:var|let|const|double|float|int) )?(?:{_NAME}|\[[\w ,~]+\]) *(?:=|<-) *"
_COMMENT = re.compile(r"(?:^|(?<=[\s;]))(?:%|#|//).*")
_OPENS_ARRAY = re.compile(rf"(?:.*; *)?{_ASSIGNS}(?:[\w.]+\()?[\[{{][-+\d\s.,;eE\[\]]*")
_SURE = re.compile(
    rf"{_ASSIGNS}(?:[^;]*;|.*=.*;|[\[{{(].*[\]}})]'?;?|.*[\w.]\(.*\)'?|[-.\d]+:[-.\d:]+)"
    r"|[\w.]+\(.*\);|(?:clc|clear|close all)\b.*;|function .*\)|(?:from [\w.]+ )?import [\w.]+(?: as \w+)?"
)
_LIKELY = re.compile(
    rf"{_ASSIGNS}[^,\t]+|[\w.]+\(.*\)|(?:clc|clear|close|end|else|figure|hold|grid|for|if|while|load)\b[^,\t]*"
)
_BARE_ARRAY = re.compile(r"\[[-+\d\s.,;eE\[\]]+\]'?;?")


def refuse_program(sample: str, name: str) -> None:
    """A few settings such as `gain = [1 2]` above rows of data leave it a table."""
    lines = [_COMMENT.sub("", line[:2000]).strip().removeprefix(">>").strip() for line in sample.splitlines()]
    lines = list(filter(None, lines))
    open_arrays = [
        line for line in lines if _OPENS_ARRAY.fullmatch(line) and line.count("[") != line.count("]")
    ]
    sure = [line for line in lines if _SURE.fullmatch(line)]
    likely = sum(bool(_SURE.fullmatch(line) or _LIKELY.fullmatch(line)) for line in lines)
    is_bare = bool(_BARE_ARRAY.fullmatch(" ".join(lines)))
    if open_arrays or is_bare or (sure and 2 * likely > len(lines)):
        raise Problem(
            "{file} holds program text, such as “{line}”, and is not a table. Give the values alone, with a "
            "sample in each row, or save the variables in a .mat file.",
            file=name,
            line=(open_arrays or sure or lines)[0][:40],
        )
