"""The help window: contents and search beside the page. It opens nothing but its own pages."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTextBrowser,
    QTextEdit,
    QWidget,
)

from nnstudio.gui.help.pages import GUIDE, all_pages, anchor
from nnstudio.gui.widgets import card, column, icon_button, label, named, row
from nnstudio.gui.widgets.look import theme_of
from nnstudio.support.messages import tr

_NAME = Qt.ItemDataRole.UserRole
_DIALECT = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML


class Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setFrameShape(QTextBrowser.Shape.NoFrame)

    def loadResource(self, kind: int, name: QUrl | str) -> None:
        """A page brings in no other file."""

    def blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def show_markdown(self, text: str) -> None:
        document, theme, line = self.document(), theme_of(self), self.fontMetrics().height()
        document.setMarkdown(text, _DIALECT)
        document.setDocumentMargin(line)
        whole = QTextCursor(document)
        whole.beginEditBlock()
        for block in self.blocks():
            cursor, look = QTextCursor(block), block.blockFormat()
            if look.headingLevel():
                look.setTopMargin(line * 1.2 if block.position() else 0)
                look.setBottomMargin(line / 2 if look.headingLevel() < 4 else 0)
            elif look.hasProperty(QTextFormat.Property.BlockCodeLanguage):
                look.setBackground(QColor(theme.cell))
                look.setNonBreakableLines(False)
            cursor.setBlockFormat(look)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setBorderCollapse(True)
                grid.setBorder(1)
                grid.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                grid.setBorderBrush(QColor(theme.border))
                grid.setCellPadding(5)
                grid.setTopMargin(line / 2)
                grid.setBottomMargin(line / 2)
                table.setFormat(grid)
        whole.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def scroll_to(self, block: QTextBlock) -> None:
        top = self.document().documentLayout().blockBoundingRect(block).top()
        self.verticalScrollBar().setValue(round(top) - self.fontMetrics().height())

    def mark(self, words: list[str]) -> None:
        """Light up every place where one of the words stands, and go to the first."""
        marks = []
        for word in words:
            found = self.document().find(word)
            while not found.isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(QColor(theme_of(self).warning_border))
                marks.append((found.position(), mark))
                found = self.document().find(word, found)
        self.setExtraSelections([mark for _, mark in marks])
        if marks:
            self.scroll_to(self.document().findBlock(min(place for place, _ in marks)))


class HelpBrowser(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Help"))
        self.pages = all_pages()
        self._visited = [GUIDE]
        self.search = named(QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True), tr("Search"))
        self.contents, self.reader = named(QListWidget(), tr("Contents")), named(Reader(), tr("Page"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.back = icon_button("back", tr("Previous page"), self._go_back, "icon")
        self.back.setShortcut(QKeySequence(QKeySequence.StandardKey.Back))
        self._nothing = label(tr("No page has all of these words."), "muted", wrap=True)
        side = card(row(self.back, self.search), self._nothing, self.contents)
        side.setFixedWidth(self.fontMetrics().height() * 17)
        self.setLayout(row(side, column(card(self.reader)), spacing=10, margin=10))
        self.resize(window.size().boundedTo(window.screen().availableSize()) * 0.88)
        self.search.textChanged.connect(self._list_pages)
        self.search.returnPressed.connect(self.reader.setFocus)
        self.contents.currentItemChanged.connect(lambda item: self.open_page(item.data(_NAME)))
        self.reader.anchorClicked.connect(self._follow)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self._list_pages()

    @property
    def page(self) -> str:
        return self._visited[-1]

    def open_page(self, link: str) -> None:
        """A page's name, perhaps with #heading."""
        name, _, heading = link.partition("#")
        if name != self.page:
            self._visited.append(name)
        self.back.setEnabled(len(self._visited) > 1)
        self.reader.show_markdown(self.pages[name].text)
        self.reader.mark(self.search.text().split())
        items = (self.contents.item(place) for place in range(self.contents.count()))
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(next((n for n, item in enumerate(items) if item.data(_NAME) == name), -1))
        self.contents.blockSignals(False)
        for block in self.reader.blocks():
            if block.blockFormat().headingLevel() and anchor(block.text()) == heading:
                self.reader.scroll_to(block)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.open_page(self.page)

    def _go_back(self) -> None:
        self._visited.pop()
        self.open_page(self.page)

    def _follow(self, link: QUrl) -> None:
        name = link.path() or self.page
        if link.scheme() or link.host() or name not in self.pages:
            return
        self.open_page(f"{name}#{link.fragment()}")

    def _list_pages(self) -> None:
        """Those with every word that is searched for. The one that says them most opens."""
        words, group = self.search.text().casefold().split(), ""
        texts = {name: page.text.replace("\\", "").casefold() for name, page in self.pages.items()}
        found = [name for name, text in texts.items() if all(word in text for word in words)]
        self.contents.blockSignals(True)
        self.contents.clear()
        for name in found:
            page = self.pages[name]
            if page.group != group:
                heading, font, group = QListWidgetItem(page.group, self.contents), self.font(), page.group
                font.setBold(True)
                heading.setFont(font)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
            QListWidgetItem("   " + page.title, self.contents).setData(_NAME, name)
        self.contents.blockSignals(False)
        self._nothing.setVisible(not found)
        if words and found:
            best = max(found, key=lambda name: sum(map(texts[name].count, words)))
            # Each letter typed is not a page to go back to.
            self._visited[-1] = best
        self.open_page(self.page)
