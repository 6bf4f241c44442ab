"""What `models`, `samples` and `inspect` print."""

import json
from typing import Any

import click
import numpy as np

from nnstudio.data.roles.column_roles import Roles
from nnstudio.data.table import Table
from nnstudio.engine.experiment import Seeding
from nnstudio.engine.families import FAMILIES
from nnstudio.lessons.samples import all_samples
from nnstudio.support.messages import tr, translated
from nnstudio.support.settings import Settings, specs


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=1))


def described(owner: type[Settings]) -> list[dict[str, Any]]:
    return [
        {
            "name": spec.name,
            "title": translated(spec.title),
            "default": spec.default.name if isinstance(spec.default, Settings) else spec.default,
            "takes": str(spec.allowed()),
            "help": translated(spec.help),
        }
        | ({"parts": {name: described(part) for name, part in spec.parts.items()}} if spec.parts else {})
        for spec in specs(owner).values()
    ]


def _print_settings(settings: list[dict[str, Any]], indent: str = "  ") -> None:
    for each in settings:
        click.echo(
            f"{indent}{each['name']}={each['default']}".ljust(32) + f" {each['title']}: {each['takes']}"
        )
        for name, own in each.get("parts", {}).items():
            click.echo(f"{indent}  {name}")
            _print_settings(own, indent + "    ")


def print_models(as_json: bool) -> None:
    common = described(Roles) + described(Seeding)
    models: list[dict[str, Any]] = [
        {
            "name": family.name,
            "title": translated(family.title),
            "about": translated(family.about),
            "toolbox": family.toolbox,
            "settings": described(family) + (common if as_json else []),
        }
        for family in FAMILIES
    ]
    if as_json:
        print_json(models)
        return
    for model in models:
        click.echo(f"{model['name']}: {model['title']}. {model['about']}")
        _print_settings(model["settings"])
        click.echo()
    click.echo(tr("Every model:"))
    _print_settings(common)


def print_samples(as_json: bool) -> None:
    samples = [
        {"name": each.name, "title": each.title, "model": each.model} for each in all_samples().values()
    ]
    if as_json:
        print_json(samples)
        return
    for sample in samples:
        click.echo("{name:22} {model:12} {title}".format(**sample))


def print_table_summary(table: Table, as_json: bool) -> None:
    columns: list[dict[str, Any]] = [
        {"name": column.name, "kind": column.kind, "missing": column.missing}
        | ({"sum": float(np.nansum(column.values))} if column.kind == "number" else {})
        | ({"labels": len(column.labels)} if column.kind == "text" else {})
        for column in table.columns
    ]
    if as_json:
        print_json({"rows": table.rows, "columns": columns, "notes": [str(note) for note in table.notes]})
        return
    click.echo(
        tr(
            "{file}: {rows} {rows:row|rows}, {count} {count:column|columns}",
            file=table.name,
            rows=table.rows,
            count=len(columns),
        )
    )
    for column in table.columns:
        gaps = tr(", {count} missing", count=column.missing) if column.missing else ""
        click.echo(f"  {column.name:24} {column.summary()}{gaps}")
    for note in table.notes:
        click.echo(str(note), err=True)
