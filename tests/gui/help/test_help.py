import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from nnstudio.engine.families import FAMILIES
from nnstudio.gui.help.pages import GUIDE, MANUAL, all_pages, anchor, page_for
from nnstudio.support import messages
from nnstudio.support.settings import specs


@pytest.fixture(params=messages.LANGUAGES)
def pages(request, monkeypatch):
    monkeypatch.setattr(messages, "_language", request.param)
    monkeypatch.setattr(messages, "_translate", lambda text: f"«{text}»")
    return all_pages()


def links(text):
    return re.findall(r"(?<!\\)\]\(([^)\s]+)\)", re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL))


def resolves(pages, link):
    name, _, place = link.partition("#")
    headings = re.findall(r"^#+ (.*)", pages[name].text, re.MULTILINE)
    return not place or place in map(anchor, headings)


def test_no_link_is_broken(pages):
    for name, page in pages.items():
        for link in links(page.text):
            assert resolves(pages, name + link if link.startswith("#") else link), (name, link)


def test_the_help_has_the_whole_manual():
    assert {path.name for path in MANUAL.glob("*.md")} - all_pages().keys() == {"architecture.md"}


def test_each_language_has_the_whole_guide(pages, monkeypatch):
    def outline(text):
        return re.findall(r"^(#+|\||-)", text, re.MULTILINE), links(text)

    guide, language = pages[GUIDE].text, messages.language()
    assert {"en": "learning rate", "zh_CN": "警戒参数", "zh_TW": "警戒參數"}[language] in guide
    monkeypatch.setattr(messages, "_language", "en")
    assert outline(guide) == outline(all_pages()[GUIDE].text)


def test_every_model_and_tab_has_its_page_and_settings_are_translated(pages):
    for family in FAMILIES:
        link = page_for(pages, "train", family.name)
        assert link != GUIDE and resolves(pages, link)
        text = pages[f"settings-{family.name}.md"].text.replace("\\", "")
        for spec in specs(family).values():
            assert f"«{spec.title}»" in text and f"«{spec.help}»".replace("\\", "") in text
    for tab in ("data", "results", "predict", "weights", "compare"):
        assert resolves(pages, page_for(pages, tab, "som"))


def click_link(user, reader, words):
    found = reader.document().find(words)
    found.movePosition(QTextCursor.MoveOperation.Left)
    found.movePosition(QTextCursor.MoveOperation.Right)
    reader.setTextCursor(found)
    user.click(reader.viewport(), reader.cursorRect(found).center())


def heading_at_top(reader):
    headings = [block for block in reader.blocks() if block.blockFormat().headingLevel()]
    return next(block.text() for block in headings if reader.cursorRect(QTextCursor(block)).top() >= 0)


def test_f1_opens_the_page_for_what_is_on_show(user):
    user.key(Qt.Key.Key_F1)
    browser = user.window.help
    assert browser.isVisible() and browser.reader.toPlainText().startswith("A short guide")
    click_link(user, browser.reader, "Exports")
    assert browser.reader.toPlainText().startswith("Exports")
    user.click(browser.back)
    assert browser.page == GUIDE
    browser.close()
    user.open_sample("art1-letters")
    user.key(Qt.Key.Key_F1)
    assert browser.contents.currentItem().text().strip() == "Competitive networks"
    assert heading_at_top(browser.reader) == "ART1"
    user.tab("compare")
    user.key(Qt.Key.Key_F1)
    assert heading_at_top(browser.reader) == "Comparing settings"


def test_search_lists_the_pages_and_marks_the_words(user):
    user.key(Qt.Key.Key_F1)
    browser = user.window.help
    everything = browser.contents.count()
    user.type_into(browser.search, "CLICKER gif")
    assert browser.page == "lessons.md" and 1 < browser.contents.count() < everything
    marked = {each.cursor.selectedText().lower() for each in browser.reader.extraSelections()}
    assert marked == {"clicker", "gif"}
    user.type_into(browser.search, "zzzz(")
    assert browser.contents.count() == 0 and "No page has all" in user.words()


def test_a_link_that_leads_outside_is_not_followed(user, tmp_path):
    (outside := tmp_path / "window.md").write_text("# Outside")
    user.key(Qt.Key.Key_F1)
    reader = user.window.help.reader
    assert not reader.openLinks() and not reader.openExternalLinks()
    for link in (outside.as_uri(), "other:window.md", "../README.md"):
        reader.show_markdown(f"[a link]({link})")
        click_link(user, reader, "a link")
        assert reader.toPlainText() == "a link" and user.window.help.page == GUIDE
