"""Update the catalogues from the source and the lessons, and compile them. See docs/languages.md."""

import ast
import re
import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree as xml

from nnstudio.lessons.samples import all_samples
from nnstudio.render.language import load_catalogue
from nnstudio.support.bundled import TRANSLATIONS
from nnstudio.support.messages import CONTEXT, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
TAKES_A_TEMPLATE = {"tr", "N_", "Message", "Problem", "SettingProblem", "NoTable"}
CATALOGUES = [TRANSLATIONS / f"nnstudio_{code}.ts" for code in LANGUAGES if code != "en"]


def called(node: ast.AST) -> str:
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def marked_in(source: str) -> list[str]:
    """lupdate would file these under the classes that hold them, where `translated` could not look."""
    firsts = [
        node.args[0]
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and called(node) in TAKES_A_TEMPLATE
    ]
    firsts.sort(key=lambda first: (first.lineno, first.col_offset))
    return [str(first.value) for first in firsts if isinstance(first, ast.Constant)]


def source_texts() -> dict[str, str]:
    """Each text to translate, with the first file that has it."""
    files = {path: marked_in(path.read_text("utf-8")) for path in sorted((ROOT / "nnstudio").rglob("*.py"))}
    files |= {sample.folder / "sample.toml": sample.lesson.texts() for sample in all_samples().values()}
    found: dict[str, str] = {}
    for path, texts in files.items():
        for text in texts:
            found.setdefault(text, path.relative_to(ROOT).as_posix())
    return found


def entries(catalogue: Path) -> dict[str, xml.Element]:
    return {each.findtext("source", ""): each for each in xml.parse(catalogue).iter("message")}


def finished(catalogue: Path) -> dict[str, str]:
    """The translations that Linguist shows as done."""
    translations = ((text, entry.find("translation")) for text, entry in entries(catalogue).items())
    return {text: t.text for text, t in translations if t is not None and t.text and not t.get("type")}


def update(catalogue: Path, texts: dict[str, str]) -> None:
    """New texts arrive unfinished, and those that are gone are dropped."""
    old = entries(catalogue)
    root = xml.Element("TS", version="2.1", language=_code(catalogue), sourcelanguage="en")
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = CONTEXT
    for text, file in texts.items():
        entry = xml.SubElement(context, "message")
        xml.SubElement(entry, "location", filename=f"../../{file}")
        if text in old:
            entry.extend(part for part in old[text] if part.tag != "location")
        else:
            xml.SubElement(entry, "source").text = text
            xml.SubElement(entry, "translation", type="unfinished")
    xml.indent(root, " ")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue.write_text(f"{head}{xml.tostring(root, 'unicode')}\n", "utf-8", newline="\n")


def release(catalogue: Path) -> None:
    """Write the .qm file beside it, which is what the studio reads."""
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", "-nounfinished", catalogue], check=True)


def faults(catalogue: Path, texts: dict[str, str]) -> Iterator[str]:
    done, compiled = finished(catalogue), load_catalogue(catalogue.with_suffix(".qm"))
    for text in sorted(entries(catalogue).keys() - texts.keys()):
        yield f"obsolete: {text}"
    for text in texts:
        if text not in done:
            yield f"untranslated: {text}"
        elif _placeholders(text) != _placeholders(done[text]):
            yield f"other placeholders: {text}"
        elif compiled.translate(CONTEXT, text) != done[text]:
            yield f"not compiled: {text}"
        elif foreign := _of_the_other_script(done[text], _code(catalogue)):
            yield f"other script, {foreign}: {text}"


def _code(catalogue: Path) -> str:
    return catalogue.stem.removeprefix("nnstudio_")


def _placeholders(text: str) -> set[str]:
    """A stray brace counts as one. A plural does not, since Chinese has none."""
    return {each for each in re.findall(r"\{[^{}]*\}|[{}]", text) if "|" not in each}


def _of_the_other_script(text: str, code: str) -> str:
    """Each script's own national character set lacks the other's forms."""
    encoding = {"zh_CN": "gb2312", "zh_TW": "big5"}.get(code, "utf-8")
    return "".join(each for each in re.findall("[一-鿿]", text) if not each.encode(encoding, "ignore"))


def main() -> None:
    texts, found = source_texts(), []
    for catalogue in CATALOGUES:
        update(catalogue, texts)
        release(catalogue)
        found += [f"{catalogue.name}: {fault}" for fault in faults(catalogue, texts)]
    print(*found, f"{len(texts)} texts, {len(found)} faults", sep="\n")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
