import pytest

from collection.photos.reading import INSTALLER_NOTE
from scripts import extra


@pytest.fixture
def install(tmp_path):
    """Installs with a Python that does only what it is told here, and gives what it was asked."""

    def run(script):
        python = tmp_path / "python"
        python.write_text(f'#!/bin/sh\ncd "{tmp_path}"\necho "$@" >> asked\n{script}')
        python.chmod(0o755)
        (tmp_path / "asked").write_text("")
        extra.install(str(python), tmp_path)
        return (tmp_path / "asked").read_text()

    return run


def test_a_failed_install_says_why_and_the_next_begins_afresh(install, tmp_path):
    note = tmp_path / INSTALLER_NOTE.name
    assert "--force-reinstall" not in install("echo ERROR: No wheel fits >&2; exit 1")
    assert note.read_text().endswith("ERROR: No wheel fits")
    asked = install(f"cat {note.name} >> asked")
    assert "--force-reinstall" in asked and "still being downloaded" in asked
    assert not note.exists()
    # There is no such Python, so it would raise if it began again.
    extra.begin(tmp_path / "bin" / "python", wait=True)


def test_it_adds_locked_packages_that_need_no_screen_and_none_of_the_sites():
    wanted = extra.requirements().splitlines()
    names = {line.partition("==")[0] for line in wanted}
    assert {"rapidocr", "onnxruntime", "opencv-python-headless"} <= names
    assert not names & {"opencv-python", "pillow", "django"}
    assert {*wanted} <= {*(extra.LOCKS / "test.txt").read_text().splitlines()}
