import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(scope="session")
def test_data():
    """The folder that holds public/ and user_files/, which are not ours to ship."""
    folder = os.environ.get("NNSTUDIO_TEST_DATA")
    if not folder:
        pytest.skip("NNSTUDIO_TEST_DATA does not name a folder of outside data")
    return Path(folder)
