"""Writes the synthetic digits of the Hebb sample: python samples/generate_single_layer.py"""

from pathlib import Path

DIGITS = {
    "zero": ".###. #...# #...# #...# #...# .###.",
    "one": "..#.. .##.. ..#.. ..#.. ..#.. ..#..",
    "two": "###.. ...#. ...#. .##.. .#... .####",
    "four": "#..#. #..#. ##### ...#. ...#. ...#.",
    "six": ".###. #.... ####. #...# #...# .###.",
    "seven": "##### ....# ...#. ..#.. .#... #....",
}

if __name__ == "__main__":
    header = [*(f"r{row}c{column}" for row in range(1, 7) for column in range(1, 6)), "digit"]
    rows = [[*(str(int(c == "#")) for c in art.replace(" ", "")), name] for name, art in DIGITS.items()]
    text = "".join(",".join(row) + "\n" for row in [header, *rows])
    (Path(__file__).parent / "hebb-digits" / "synthetic_digits.csv").write_text(text, encoding="utf-8")
