"""The pages of the help, as Markdown: the guide, the manual, and each model's settings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nnstudio.data.roles.column_roles import Roles
from nnstudio.engine.experiment import Seeding
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.training.model import Model
from nnstudio.support.bundled import RESOURCES
from nnstudio.support.messages import language, tr, translated
from nnstudio.support.settings import Spec, specs

MANUAL = RESOURCES.parent / "docs"
GUIDE, SETTINGS = "guide.md", "settings.md"
# In reading order. Of the others, architecture.md is for programmers, and settings.md is made afresh here,
# in the window's language.
_GENERAL = (
    "tutorial", "installing", "window", "files", "roles", "sequences", "forecasts", "drivers", "results",
    "intervals", "optimising", "lessons", "exports", "projects", "interface", "limits", "languages",
    "performance",
)  # fmt: skip
_ON_MODELS = ("models", "supervised", "committee", "competitive", "memories")
# Screenshots are not installed: the window itself is at hand.
_PICTURE = re.compile(r"^!\[.*\n", re.MULTILINE)
_TAB_PAGES = {
    "data": "files.md",
    "results": "results.md",
    "predict": "files.md#new-rows",
    "weights": "exports.md#weights",
    "compare": "results.md#comparing-settings",
}


@dataclass(frozen=True)
class Page:
    group: str
    text: str

    @property
    def title(self) -> str:
        return self.text.partition("\n")[0].removeprefix("# ").replace("\\", "")


def all_pages() -> dict[str, Page]:
    """By the name that links use, in the order of the contents."""
    guide = (RESOURCES / "help" / f"guide.{language()}.md").read_text("utf-8")
    pages = {GUIDE: Page(tr("Getting started"), guide)}
    for group, names in (tr("Manual (in English)"), _GENERAL), (tr("Models (in English)"), _ON_MODELS):
        for path in (MANUAL / f"{name}.md" for name in names):
            pages[path.name] = Page(group, _PICTURE.sub("", path.read_text("utf-8")))
    pages[SETTINGS] = Page(tr("Settings"), "\n".join(_common_settings()))
    for family in FAMILIES:
        text = "\n".join(_family_settings(family, _model_links(pages).get(family.name)))
        pages[_settings_page(family.name)] = Page(tr("Settings"), text)
    return pages


def page_for(pages: dict[str, Page], tab: str, model: str) -> str:
    """A link to the text on a tab, or else on the model. Only the settings are translated, not the manual."""
    if tab in _TAB_PAGES:
        return _TAB_PAGES[tab]
    if language() != "en" and _settings_page(model) in pages:
        return _settings_page(model)
    return _model_links(pages).get(model, GUIDE)


def anchor(heading: str) -> str:
    """What follows the # in a link to a heading."""
    return re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-")


def _model_links(pages: dict[str, Page]) -> dict[str, str]:
    """Each model's section, from the table that opens the overview."""
    table = pages["models.md"].text.partition("\n## ")[0]
    rows = re.findall(r"^\|.*\]\((\S+)\).*\|(.*)\|$", table, re.MULTILINE)
    return {name: link for link, models in rows for name in re.findall(r"`(\w+)`", models)}


def _settings_page(model: str) -> str:
    return f"settings-{model}.md"


def _literal(text: object) -> str:
    return re.sub(r"([\\`*_\[\]<>|~&])", r"\\\1", str(text))


def _common_settings() -> Iterator[str]:
    yield f"# {tr('Every model')}\n"
    yield " · ".join(
        f"[{_literal(translated(each.title))}]({_settings_page(each.name)})" for each in FAMILIES
    )
    yield from _described([*specs(Roles).values(), *specs(Seeding).values()])


def _family_settings(family: type[Model], manual_link: str | None) -> Iterator[str]:
    yield f"# {_literal(translated(family.title))}\n\n{_literal(translated(family.about))}\n"
    links = {tr("How it works"): manual_link, tr("Settings of every model"): SETTINGS}
    yield " · ".join(f"[{words}]({page})" for words, page in links.items() if page)
    yield from _described(list(specs(family).values()))
    for spec in specs(family).values():
        for name, part in spec.parts.items():
            if specs(part):
                yield f"\n## {_literal(translated(part.title))} (`{name}`)"
                yield from _described(list(specs(part).values()))


def _described(declared: list[Spec]) -> Iterator[str]:
    for spec in declared:
        facts = [tr("Takes: {allowed}.", allowed=spec.allowed())]
        if spec.default not in ((), {}, ""):
            facts.append(tr("Default: {value}.", value=spec.default))
        if spec.live:
            facts.append(tr("It can change while training runs."))
        yield f"\n#### {_literal(translated(spec.title))} (`{spec.name}`)\n"
        yield f"{_literal(translated(spec.help))}\n\n{_literal(' '.join(facts))}"
