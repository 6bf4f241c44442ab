"""Putting a language in force: our catalogue, Qt's own, and a font with that script's glyph forms."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from nnstudio.support.bundled import TRANSLATIONS
from nnstudio.support.messages import CONTEXT, filled, language, set_translator, translated

# The scripts share characters that each draws its own way, and left alone Qt may pick a Japanese font.
# Those of Windows, macOS and Linux, the best first.
_FONTS = {
    "zh_CN": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"),
    "zh_TW": ("Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC", "Source Han Sans TC"),
}
_FIELD = r"\{(\w+)[^{}|]*\}"
_ESCAPED_PLURAL = r"\\\{\w+:(.*?)\\\|(.*?)\\\}"


def system_language(wishes: list[str]) -> str:
    """The first that we have of a system's languages, such as zh-Hant-HK."""
    for locale in map(QLocale, wishes):
        if locale.language() == QLocale.Language.Chinese:
            return "zh_TW" if locale.script() == QLocale.Script.TraditionalHanScript else "zh_CN"
        if locale.language() == QLocale.Language.English:
            break
    return "en"


def load_catalogue(path: Path) -> QTranslator:
    """Where there is no such file, as for English, it translates nothing."""
    translator = QTranslator()
    translator.load(str(path))
    return translator


class Phrases(dict[str, str]):
    """The translations asked for so far. Asking Qt each time would give up Python's lock each time."""

    def __init__(self, code: str) -> None:
        self._ours = load_catalogue(TRANSLATIONS / f"nnstudio_{code}.qm")
        qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        self.of_qt = load_catalogue(qt_folder / f"qtbase_{code}.qm")

    def __missing__(self, template: str) -> str:
        self[template] = self._ours.translate(CONTEXT, template) or template
        return self[template]

    def retold(self, text: str) -> str:
        """A short text that was made from one of these phrases, in the language now in force."""
        # The phrase with the most words of its own is the surest match.
        for template, phrase in sorted(self.copy().items(), key=lambda pair: -len(_words(pair[1]))):
            if _words(phrase).strip() and _words(phrase)[0] in text:
                names = re.findall(_FIELD, phrase)
                pattern = "(.+)".join(map(re.escape, re.split(_FIELD, phrase)[::2]))
                if match := re.fullmatch(re.sub(_ESCAPED_PLURAL, r"(?:\1|\2)", pattern), text):
                    values = dict(zip(names, match.groups(), strict=True))
                    return filled(re.sub(_FIELD, r"{\1}", translated(template)), values)
        return text


def _words(phrase: str) -> str:
    return re.sub(_FIELD, "", phrase)


_in_force: Phrases | None = None


def speak(code: str) -> Phrases | None:
    """The application must exist. Returns the phrases of the language before."""
    global _in_force
    before, _in_force = _in_force, Phrases(code)
    if before is not None:
        QApplication.removeTranslator(before.of_qt)
    QApplication.installTranslator(_in_force.of_qt)
    set_translator(_in_force.__getitem__, code)
    font = QApplication.font()
    font.setFamilies([QFontInfo(font).family(), *filter(QFontDatabase.hasFamily, _FONTS.get(code, ()))])
    QApplication.setFont(font)
    return before


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For one report, with or without a window."""
    from nnstudio.render.printing import own_application

    if QApplication.instance() is None:
        own_application()
    usual = language()
    speak(code)
    try:
        yield
    finally:
        speak(usual)
