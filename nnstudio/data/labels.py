"""When two spellings are one label. The reader, the coding and the exports share this rule."""

import unicodedata

# From full-width letters and signs.
NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
FULL_STOPS = ".。"
PADDING = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\ufeff\u200b\x1a"


def label_key(label: str) -> str:
    """The label without its spacing, letter case, full-width forms and last full stop."""
    if not label.isascii():
        label = unicodedata.normalize("NFC", label).translate(NARROW)
    label = " ".join(label.strip(PADDING).split()).casefold()
    return label.rstrip(FULL_STOPS + " ") or label
