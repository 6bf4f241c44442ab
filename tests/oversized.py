"""Input past each limit. A case writes its files in the working folder, and gives the command to refuse."""

import contextlib
import io
import json
import struct
import tempfile
import zipfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from tests.fuzz import originals
from tests.fuzz.mutation import members_of, npy, project_bytes, project_tree, zipped

MEGABYTE = 10**6
CASES = {}


def refused(words):
    """`words` is a pattern that the message must match."""
    return lambda make: CASES.setdefault(make.__name__, (make, words))


def inspect(name, content):
    Path(name).write_bytes(content)
    return f"inspect {name}"


def weights(name, content):
    Path(name).write_bytes(content)
    return f"import {name} -o out.nns"


def project(content):
    Path("p.nns").write_bytes(content)
    return "run p.nns"


def hollow(name, size):
    """A file that takes no room on the disk."""
    with Path(name).open("wb") as stream:
        stream.truncate(size)
    return name


def deflated(start, megabytes, filler=b"\0"):
    """One megabyte is packed once, and repeated."""

    def block(data):
        packer = zlib.compressobj(wbits=-15)
        return packer.compress(data) + packer.flush(zlib.Z_FULL_FLUSH)

    return block(start) + block(filler * (MEGABYTE // len(filler))) * megabytes + b"\x03\0"


def with_bomb(members, name, *, admitted=3000 * MEGABYTE, start=b"", filler=b" "):
    """A zip with a member that unpacks to 3,000 MB, and admits to some size."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for other in members.keys() - {name}:
            archive.writestr(other, members[other])
        archive.writestr(name, deflated(start, 3000, filler))
        member = archive.getinfo(name)
        member.compress_type, member.file_size = zipfile.ZIP_DEFLATED, admitted
    return stream.getvalue()


def array_header(shape, kind="<f8"):
    stream = io.BytesIO()
    np.lib.format.write_array_header_1_0(stream, {"descr": kind, "fortran_order": False, "shape": shape})
    return stream.getvalue()


def matrix_header(kind, rows, columns, size=0):
    flags, sides = struct.pack("<4I", 6, 8, kind, 0), struct.pack("<4I", 5, 8, rows, columns)
    return struct.pack("<2I", 14, 40 + size) + flags + sides + struct.pack("<2H4s", 1, 1, b"P")


def mat(body):
    return originals.arrays()["plain.mat"][:128] + body


@cache
def packed_mat():
    size = 3000 * MEGABYTE
    body = b"x\x9c" + deflated(matrix_header(6, 375, MEGABYTE, size + 8) + struct.pack("<2I", 9, size), 3000)
    return mat(struct.pack("<2I", 15, len(body)) + body)


def xlsx_with(cell):
    members = members_of(originals.workbooks()["a.xlsx"])
    row = f'<row r="{cell.lstrip("ABCDEFX")}"><c r="{cell}"><v>1</v></c></row></sheetData>'.encode()
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(members | {sheet: members[sheet].replace(b"</sheetData>", row)})


def png_header(width, height):
    data = originals.images()["a.png"]
    chunk = b"IHDR" + struct.pack(">2I", width, height) + data[24:29]
    return data[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + data[33:]


def train(text, options):
    Path("a.csv").write_text(text, encoding="utf-8")
    return f"train a.csv {options}"


def rows(count, width=2):
    return "\n".join(
        ",".join(str((row + 2) * (place + 3) % 17) for place in range(width + 1)) for row in range(count)
    )


def changed_project(name, **settings):
    tree = project_tree(originals.project(name))
    for values in (tree["settings"], *(run["log"]["0"] for run in tree["study"]["starts"].values())):
        values.update(settings)
    return project(project_bytes(tree))


def changed_weights(name, change):
    facts = json.loads(originals.weights(name, ".json"))
    change(facts)
    return weights("w.json", json.dumps(facts).encode())


@refused("larger than 500 MB")
def large_file():
    return "inspect " + hollow("a.csv", 3000 * MEGABYTE)


@refused("20,000 columns")
def many_columns():
    return inspect("a.csv", b"1.5," * MEGABYTE)


@refused("line of more than 20 MB")
def endless_line_of_cells():
    return inspect("a.csv", b"1.5," * 25 * MEGABYTE)


@refused("line of more than 20 MB")
def endless_line_of_words():
    return inspect("a.csv", b"a b\n1 2\n" + b"15 " * 30 * MEGABYTE + b"\n1 2\n")


@refused("line of more than 20 MB")
def endless_cell():
    return inspect("a.csv", b"x" * 200 * MEGABYTE)


@refused("line of more than 20 MB")
def endless_chinese_cell():
    return inspect("a.csv", "水".encode() * 30 * MEGABYTE)


@refused("60,000,000 cells")
def many_rows():
    return inspect("a.csv", b"1\n" * 61 * MEGABYTE)


@refused("60,000,000 cells")
def many_empty_rows():
    return inspect("a.csv", b"a,b\n1,2\n" + b"\n" * 50 * MEGABYTE + b"1,2\n")


@refused("60,000,000 cells")
def many_cells():
    return inspect("a.csv", (b"1," * 99 + b"1\n") * 610_000 + b"The end\n")


@refused("60,000,000 cells")
def one_wide_row_among_many():
    return inspect("a.csv", b"1,2\n" * 500_000 + b"1," * 15_000 + b"\n" + b"1,2\n" * 500_000)


@refused("at most 5000 cities")
def many_cities():
    return inspect("a.tsp", b"DIMENSION: " + b"9" * 5000 + b"\nNODE_COORD_SECTION\n1 0 0\n")


@refused("60,000,000 cells")
def farthest_cell():
    return inspect("a.xlsx", xlsx_with("XFD1048576"))


@refused("60,000,000 cells")
def far_cell():
    return inspect("a.xlsx", xlsx_with("CA1000000"))


@refused("not enough memory")
def far_cell_within_the_cells_of_a_table():
    return inspect("a.xlsx", xlsx_with("BF1000000"))


@refused("60,000,000 cells")
def repeated_cells_in_ods():
    return inspect("a.ods", originals.ods(originals.ods_row(1, 16_000, 1_000_000)))


@refused("60,000,000 cells")
def fewer_repeated_cells_in_ods():
    return inspect("a.ods", originals.ods(originals.ods_row(1, 90, 1_000_000)))


@refused("unpacks to more than 1000 MB")
def packed_xlsx():
    return inspect("a.xlsx", with_bomb(members_of(originals.workbooks()["a.xlsx"]), "xl/sharedStrings.xml"))


@refused("damaged")
def packed_xlsx_that_hides_its_size():
    members = members_of(originals.workbooks()["a.xlsx"])
    return inspect("a.xlsx", with_bomb(members, "xl/sharedStrings.xml", admitted=100, start=b"<sst><si><t>"))


@refused("unpacks to more than 1000 MB")
def packed_ods():
    return inspect("a.ods", with_bomb(members_of(originals.workbooks()["a.ods"]), "content.xml"))


@refused("unpacks to more than 1000 MB")
def packed_npz():
    return inspect("a.npz", with_bomb({}, "x.npy", start=array_header((375, MEGABYTE))))


@refused("unpacks to more than 1000 MB")
def packed_matlab():
    return inspect("a.mat", packed_mat())


@refused("unpacks to more than 1000 MB")
def array_that_claims_a_shape():
    return inspect("a.npy", array_header((MEGABYTE, MEGABYTE)))


@refused("unpacks to more than 1000 MB")
def array_of_nothing():
    return inspect("a.npy", array_header((10**12,), "<U0"))


@refused("unpacks to more than 1000 MB")
def matrix_that_claims_a_shape():
    return inspect(
        "a.mat", mat(matrix_header(6, MEGABYTE, MEGABYTE, 8) + struct.pack("<2I", 9, 4000 * MEGABYTE))
    )


@refused("unpacks to more than 1000 MB")
def cell_array_that_claims_a_shape():
    return inspect("a.mat", mat(matrix_header(1, 20_000, 10_000)))


@refused("60,000,000 cells")
def sparse_matrix():
    from scipy.io import savemat
    from scipy.sparse import csc_array

    savemat("a.mat", {"P": csc_array((10**8, 1000))})
    return "inspect a.mat"


@refused("25 million pixels")
def large_image():
    Path("a.png").write_bytes(png_header(6000, 6000))
    return "inspect ."


@refused("25 million pixels")
def huge_mask():
    Path("mask.png").write_bytes(png_header(2**31 - 1, 2**31 - 1))
    return inspect("a.png", originals.images()["a.png"]) + " --mask mask.png"


@refused("the limit is 200")
def class_for_each_row():
    return train("x,y\n" + "".join(f"{row % 7},c{row}\n" for row in range(50_000)), "--target y")


@refused("the limit is 200")
def numbered_class_for_each_row():
    return train(
        "x,y\n" + "".join(f"{row % 7},{row}\n" for row in range(50_000)), "--target y --set task=classes"
    )


@refused("million input values")
def many_labelled_inputs():
    text = "".join(f"c{row % 200}," * 30 + f"{row % 7}\n" for row in range(200))
    return train(",".join(f"x{place}" for place in range(31)) + "\n" + text * 700, "")


@refused("hidden.*≤ 10000")
def huge_layer():
    return train(rows(20), "--set hidden=1000000000")


@refused("the limit is 5000000")
def many_weights():
    return train(rows(20), "--set hidden=2000,2000,2000")


@refused("at most 500 hidden layers")
def many_layers():
    return train(rows(20), "--set hidden=" + ",".join("1" * 20_000))


@refused("the limit is 10000")
def huge_map():
    return train(rows(20), "--model som --set map_width=10000 --set map_height=10000")


@refused("the limit is 100000000")
def wide_resonance():
    return train(
        "\n".join([",".join("01" * 5000), ",".join("10" * 5000)] * 2), "--model art1 --set units=10000"
    )


@refused("unpacks to more than 1000 MB")
def packed_project():
    return project(with_bomb(members_of(originals.project("backprop-v1")), "project.json"))


@refused("limit of 4 GB")
def project_of_many_packed_parts():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for number in range(5):
            archive.writestr(f"arrays/{number}.npy", deflated(b"", 900))
            archive.filelist[-1].compress_type, archive.filelist[-1].file_size = (
                zipfile.ZIP_DEFLATED,
                900 * MEGABYTE,
            )
    return project(stream.getvalue())


@refused("damaged")
def packed_project_that_hides_its_size():
    return project(with_bomb(members_of(originals.project("backprop-v1")), "project.json", admitted=100))


@refused("unpacks to more than 4294 MB")
def project_array_that_claims_a_shape():
    members = members_of(originals.project("backprop-v1"))
    return project(zipped(members | {"arrays/0.npy": array_header((MEGABYTE, MEGABYTE))}))


@refused("damaged")
def project_that_repeats_an_array():
    members = members_of(originals.project("backprop-v1"))
    index = json.loads(members["project.json"])
    column = index["table"]["columns"][0] | {"values": {"$array": "long.npy"}}
    index["table"]["columns"] = [column | {"name": f"x{place}"} for place in range(1000)]
    return project(zipped(members | {"project.json": json.dumps(index), "long.npy": npy(np.zeros(MEGABYTE))}))


@refused("the limit is 5000000")
def project_of_many_weights():
    return changed_project("backprop-v1", hidden=[2000] * 9, transfer=["tansig"] * 10)


@refused("the limit is 10000")
def project_of_a_huge_map():
    return changed_project("som-v1", map_width=10_000, map_height=10_000)


@refused("larger than 500 MB")
def large_weight_file():
    return f"import {hollow('w.json', 3000 * MEGABYTE)} -o out.nns"


@refused("unpacks to more than 1000 MB")
def packed_npz_weights():
    return weights("w.npz", with_bomb({}, "W1.npy", start=array_header((375, MEGABYTE))))


@refused("unpacks to more than 1000 MB")
def weights_that_claim_a_shape():
    return weights("w.npz", zipped({"W1.npy": array_header((MEGABYTE, MEGABYTE))}))


@refused("unpacks to more than 1000 MB")
def packed_matlab_weights():
    return weights("w.mat", packed_mat())


@refused("delays.*≤ 10000")
def weights_with_a_long_delay():
    return changed_weights("delays", lambda facts: facts.update(delays=[0, 10**9]))


if __name__ == "__main__":
    from click.testing import CliRunner

    from nnstudio.cli import main

    for name, (make, _) in CASES.items():
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            result = CliRunner().invoke(main, make().split())
        print(json.dumps([name, [repr(result.exception), result.output]]), flush=True)
