"""A document as one HTML file, with its pictures inside it."""

from base64 import b64encode

from jinja2 import Environment, StrictUndefined

from nnstudio.render.document import Document, Images
from nnstudio.support.bundled import RESOURCES
from nnstudio.support.messages import language


def html_of(document: Document, images: Images) -> bytes:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((RESOURCES / "templates" / "report.html").read_text("utf-8"))
    return template.render(
        language=language().replace("_", "-"),
        title=document.title,
        parts=[(type(part).__name__, part) for part in document.parts],
        images={picture: b64encode(png).decode() for picture, png in images.items()},
    ).encode()
