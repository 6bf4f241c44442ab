"""Writes settings.md from the declared settings: python docs/reference.py"""

from collections.abc import Iterator
from pathlib import Path

from nnstudio.data.roles.column_roles import Roles
from nnstudio.engine.experiment import Seeding
from nnstudio.engine.families import FAMILIES
from nnstudio.support.settings import Settings, Spec, specs

PAGE = Path(__file__).parent / "settings.md"
HEAD = """# Settings

Generated from the code by `docs/reference.py`. The names are those of `--set` and of Python.
A setting marked ● can change while training runs.
One that several models share is described where it first appears.
"""


def section(title: str, declared: list[Spec], seen: set[str]) -> Iterator[str]:
    yield f"\n## {title}\n"
    lines, shared = [], []
    for spec in declared:
        default = "" if spec.default in ((), {}, "") else f"`{spec.default}`"
        cells = [
            f"`{spec.name}`{' ●' * spec.live}",
            default,
            str(spec.allowed()),
            f"{spec.title}. {spec.help}",
        ]
        line = "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
        if line in seen:
            shared.append(f"`{spec.name}`")
        else:
            lines.append(line)
        seen.add(line)
    if lines:
        yield from ("| Name | Default | Takes | Meaning |", "|---|---|---|---|", *lines)
    if shared:
        yield "\n" * bool(lines) + f"As above: {', '.join(shared)}."
    if not declared:
        yield "No settings of its own."


def page() -> str:
    seen: set[str] = set()
    lines = [*section("Every model", [*specs(Roles).values(), *specs(Seeding).values()], seen)]
    parts: dict[type[Settings], str] = {}
    for family in FAMILIES:
        lines += section(f"`{family.name}`: {family.title}", list(specs(family).values()), seen)
        parts |= {part: spec.name for spec in specs(family).values() for part in spec.parts.values()}
    for part, name in parts.items():
        lines += section(f"{name.capitalize()} `{part.name}`: {part.title}", list(specs(part).values()), seen)
    return HEAD + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
