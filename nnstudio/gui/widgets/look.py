"""The theme in force, as a palette, a style sheet and icons."""

from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QFontInfo, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from nnstudio.render.style.theme import DARK, LIGHT, Theme
from nnstudio.support.bundled import RESOURCES

_ROLES = {
    "window": ("Window",),
    "card": ("Base", "Button", "ToolTipBase", "Light"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "accent": ("Highlight", "Link", "Accent"),
    "on_accent": ("HighlightedText",),
    "cell": ("AlternateBase",),
    "border": ("Mid", "Dark", "Midlight"),
}


def theme_named(choice: str) -> Theme:
    """ "light", "dark", or anything else for the system's."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if choice == "dark" or (choice != "light" and system_is_dark) else LIGHT


def theme_of(widget: QWidget) -> Theme:
    return DARK if widget.window().palette().window().color() == QColor(DARK.window) else LIGHT


def apply_theme(window: QWidget, theme: Theme) -> None:
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for colour, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], QColor(getattr(theme, colour)))
    QGuiApplication.setPalette(palette)
    window.setPalette(palette)
    size = window.font().pointSizeF()
    sizes = {"large": f"{size * 1.1:.1f}pt", "title": f"{size * 1.35:.1f}pt", "huge": f"{size * 2.2:.1f}pt"}
    window.setStyleSheet(
        _sheet("studio").substitute(vars(theme) | sizes, icons=(RESOURCES / "icons").as_posix())
    )


def enlarge(page: QWidget, text: int, table: int) -> None:
    """Type of so many pixels for a class to read, and of so many in tables."""
    groove = round(text * 0.4)
    pixels = {"text": text, "table": table, "title": text * 1.25, "button": text * 0.9, "small": text * 0.8}
    pixels |= {"half": text * 0.6, "gap": text * 0.35, "groove": groove, "handle": 3 * groove}
    pixels |= {"round": 3 * groove // 2, "usual": QFontInfo(QGuiApplication.font()).pixelSize()}
    page.setStyleSheet(
        _sheet("presenting").substitute({name: f"{size:.0f}px" for name, size in pixels.items()})
    )


def _sheet(name: str) -> Template:
    return Template((RESOURCES / "themes" / f"{name}.qss").read_text("utf-8"))


@cache
def icon(name: str, colour: str = "#7b8599") -> QIcon:
    """The usual grey reads on light and dark alike."""
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8").replace("#7b8599", colour)
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter)
    return QIcon(pixmap)
