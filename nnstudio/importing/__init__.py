"""Networks that were trained elsewhere: weight files, MATLAB objects and pasted matrices."""

import zipfile
from pathlib import Path

from nnstudio.analysis.study import Study
from nnstudio.data.table import Table
from nnstudio.data.unpacking import DAMAGE, check_file_size, out_of_memory
from nnstudio.importing.document import study_of
from nnstudio.importing.matlab import read_matlab
from nnstudio.importing.own import read_csv, read_json, read_npz
from nnstudio.support.files import digest, unopened
from nnstudio.support.messages import Problem, listed

_READERS = {".json": read_json, ".npz": read_npz, ".csv": read_csv, ".mat": read_matlab}
SUFFIXES = tuple(_READERS)


def holds_only_weights(path: Path) -> bool:
    """Whether a file cannot be meant as a table. A MATLAB workspace can be either."""
    try:
        if path.suffix.lower() == ".npz":
            with zipfile.ZipFile(path) as archive:
                return {"description.npy", "input_gain.npy"} <= set(archive.namelist())
        with path.open("rb") as stream:
            start = stream.read(80)
    except DAMAGE:
        return False
    return b'"format": "nnstudio weights"' in start or b"array,row,column,to,from,value,text" in start


def import_file(path: Path, table: Table | None = None) -> Study:
    if path.suffix.lower() not in _READERS:
        raise Problem("A network is imported from one of these: {kinds}.", kinds=listed(SUFFIXES))
    try:
        check_file_size(path)
        return study_of(_READERS[path.suffix.lower()](path), path.name, table, (digest(path),))
    except Problem:
        raise
    except OSError as error:
        raise unopened(path, error) from error
    except MemoryError as error:
        raise out_of_memory(path.name) from error
    except DAMAGE as error:
        raise Problem("{file} is damaged, or holds no weights that can be read.", file=path.name) from error
