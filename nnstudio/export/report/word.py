"""A document as a Word file: real headings, captions and tables, so that it can be restyled and edited."""

import io
import re
from datetime import UTC, datetime
from typing import Any

import docx
from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from nnstudio.render.document import (
    MARGIN,
    PAGE_WIDTH,
    TABLE_POINTS,
    Document,
    Grid,
    Heading,
    Images,
    Paragraph,
    Picture,
)
from nnstudio.support.messages import language

_STYLES = {"plain": "Normal", "lead": "Lead", "note": "Note", "item": "List Bullet", "code": "Equation"}
# Each style's size, whether it is bold, and the space before and after it, in points.
_LOOKS = {
    "Normal": (10.5, False, 0, 6),
    "Title": (18, True, 0, 6),
    "Heading 1": (13, True, 16, 6),
    "Caption": (9, True, 6, 4),
    "Lead": (10.5, True, 0, 6),
    "Note": (TABLE_POINTS, False, 2, 6),
    "Equation": (TABLE_POINTS, False, 0, 6),
    "Cell": (TABLE_POINTS, False, 1, 1),
    "Cell Heading": (TABLE_POINTS, True, 1, 1),
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def word_of(document: Document, images: Images) -> bytes:
    word = _blank(_storable(document.title))
    for part in document.parts:
        match part:
            case Heading():
                word.add_heading(_storable(part.text))
            case Paragraph():
                word.add_paragraph(_storable(part.text), _STYLES[part.kind])
            case Grid():
                _add_grid(word, part)
            case Picture():
                frame = word.add_paragraph()
                frame.paragraph_format.keep_with_next = True
                frame.paragraph_format.space_after = Pt(0)
                frame.add_run().add_picture(io.BytesIO(images[part]), Mm(PAGE_WIDTH))
                word.add_paragraph(_storable(part.caption), "Caption").alignment = WD_ALIGN_PARAGRAPH.CENTER
    stream = io.BytesIO()
    word.save(stream)
    return stream.getvalue()


def _storable(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def _element(tag: str, *children: Any, **attributes: str) -> Any:
    element = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})
    element.extend(children)
    return element


def _blank(title: str) -> WordFile:
    word = docx.Document()
    facts = word.core_properties
    # Word refuses a longer title.
    facts.title, facts.author, facts.comments = title[:255], "", ""
    facts.created = facts.modified = datetime.now(UTC)
    page = word.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(MARGIN)
    for name, (size, bold, before, after) in _LOOKS.items():
        style = (
            word.styles[name] if name in word.styles else word.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        )
        style.font.size, style.font.bold = Pt(size), bold
        style.font.color.rgb = RGBColor.from_string("555555" if name == "Note" else "000000")
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1.05
        # The template's own choice for Chinese is a Japanese font, which lacks many simplified characters.
        latin = "Courier New" if name == "Equation" else "Arial"
        chinese = "PMingLiU" if language() == "zh_TW" else "SimSun"
        fonts = style.element.rPr.get_or_add_rFonts()
        fonts.attrib.clear()
        fonts.attrib.update({qn("w:ascii"): latin, qn("w:hAnsi"): latin, qn("w:eastAsia"): chinese})
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(_element("fldSimple", _element("r", _element("t")), instr="PAGE"))
    word.add_heading(title, 0)
    return word


def _rule(side: str, eighths: int) -> Any:
    return _element(side, val="single", sz=str(eighths), color="000000")


def _add_grid(word: WordFile, grid: Grid) -> None:
    """Ruled above, below and under its header, as journals have it."""
    if grid.caption:
        word.add_paragraph(_storable(grid.caption), "Caption").paragraph_format.keep_with_next = True
    widths = [Mm(share * PAGE_WIDTH) for share in grid.shares()]
    numeric = [grid.is_numeric(place) for place in range(len(widths))]
    table = word.add_table(0, len(widths))
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    # Looking a style up by name for every cell is most of the time that a large table takes.
    head_style, body_style = word.styles["Cell Heading"].style_id, word.styles["Cell"].style_id
    for line, texts in enumerate((grid.header, *grid.rows)):
        row, is_last = table.add_row(), line == len(grid.rows)
        row._tr.get_or_add_trPr().extend(map(_element, ["cantSplit"] if line else ["cantSplit", "tblHeader"]))
        for cell, text, is_number in zip(row.cells, texts, numeric, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph._p.style = body_style if line else head_style
            paragraph.add_run(_storable(text))
            if is_number:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            if grid.note if is_last else line < 10:
                paragraph.paragraph_format.keep_with_next = True
            if not line or is_last:
                rules = [_rule("bottom", 8)] if line else [_rule("top", 8), _rule("bottom", 4)]
                cell._tc.get_or_add_tcPr().append(_element("tcBorders", *rules))
    # Even an empty note is needed, as two tables that touch become one.
    word.add_paragraph(_storable(grid.note), "Note" if grid.note else "Cell")
