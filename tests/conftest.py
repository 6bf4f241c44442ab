import os
import uuid
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test sees or touches the unsaved work of whoever runs it."""
    folder = tmp_path_factory.getbasetemp() / f"user-{uuid.uuid4().hex}"
    monkeypatch.setenv("NNSTUDIO_DATA_FOLDER", str(folder))
    return folder


@pytest.fixture(scope="session")
def test_data():
    """The folder that holds public/ and user_files/, which are not ours to ship."""
    folder = os.environ.get("NNSTUDIO_TEST_DATA")
    if not folder:
        pytest.skip("NNSTUDIO_TEST_DATA does not name a folder of outside data")
    return Path(folder)
