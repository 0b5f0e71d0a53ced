import os
import shutil

import pytest
from hypothesis import settings
from support import finish, spawn

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
os.environ["LC_ALL"] = "C.UTF-8"  # English and A4, whoever runs the tests


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "built" in item.fixturenames:
            item.add_marker("kernel")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The documented kit, and what the command printed. Never change it: take `kit`."""
    folder = tmp_path_factory.mktemp("documented") / "mon kit d'été"
    status, printed = finish(spawn("build", os.devnull, "-o", folder, PYTHONHASHSEED="1"))
    assert status == 0, printed
    return folder, printed


@pytest.fixture
def kit(built, tmp_path):
    """A copy of the documented kit, in the default folder."""
    return shutil.copytree(built[0], tmp_path / "output")
