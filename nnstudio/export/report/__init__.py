"""A report on a trained network, as Word, PDF or one HTML file. The name's extension picks the format."""

from pathlib import Path

from nnstudio.analysis.network import Trained
from nnstudio.render.document import Document, Images
from nnstudio.support.files import replacing
from nnstudio.support.messages import N_, SettingProblem, listed

REPORT_KINDS = {".docx": N_("Word document"), ".pdf": N_("PDF"), ".html": N_("Web page")}


def report_suffix(path: Path) -> str:
    if path.suffix.lower() not in REPORT_KINDS:
        raise SettingProblem(
            "The name {file} picks no report format. End it with one of {suffixes}.",
            file=path.name,
            suffixes=listed(list(REPORT_KINDS)),
        )
    return path.suffix.lower()


def write_report(document: Document, images: Images, path: Path) -> None:
    match report_suffix(path):
        case ".docx":
            from nnstudio.export.report.word import word_of as content_of
        case ".pdf":
            from nnstudio.render.printing import pdf_of as content_of
        case _:
            from nnstudio.export.report.web_page import html_of as content_of
    content = content_of(document, images)
    with replacing(path) as stream:
        stream.write(content)


def report(network: Trained, path: Path) -> None:
    """All in one go. The window takes the same three steps, and only draws on its own thread."""
    from nnstudio.export.report.sections import compose
    from nnstudio.render.printing import draw_picture, png_of

    report_suffix(path)
    document = compose(network)
    write_report(document, {each: png_of(draw_picture(each)) for each in document.pictures}, path)
