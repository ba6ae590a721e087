"""The wheel, installed away from the checkout, serves the whole course and reloads it live."""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig

import pytest
from playwright.sync_api import expect

from modeljudge.site.paths import CACHE, COURSE
from tests.browser.learner import MESURES, open_lesson
from tests.browser.test_offline import wait_until_saved
from tests.course import LANGUAGES, PAGES, address


@pytest.fixture
def installed(tmp_path):
    """The wheel, built from the files that git would hand to pip."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=COURSE, text=True).splitlines():
        if (COURSE / name).exists():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(COURSE / name, tmp_path / "source" / name)
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*install, "--target", tmp_path / "lib", tmp_path / "source"], check=True)
    shutil.rmtree(tmp_path / "source")
    return tmp_path / "lib"


@pytest.fixture
def served(installed, site_dir, tmp_path):
    # The checkout's cache spares this build the notebooks and the precompiling.
    shutil.copytree(CACHE, tmp_path / "cache" / "modeljudge")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    paths = {
        "PYTHONPATH": os.pathsep.join([str(installed), sysconfig.get_path("purelib")]),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
    }
    # -S leaves out the link to the checkout that its editable install made.
    command = [sys.executable, "-S", "-m", "modeljudge", "serve", "--port", str(port)]
    options = {"cwd": tmp_path, "env": os.environ | paths, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as server:
        url = f"http://127.0.0.1:{port}/"
        try:
            assert any(url in line for line in server.stdout), "the address is printed"
            yield url
        finally:
            server.terminate()


def test_the_installed_course_runs_and_reloads_live(new_page, installed, served):
    page = new_page(python=False, service_workers="allow")
    for slug in PAGES:
        assert all(page.request.get(served + address(slug, each)).ok for each in LANGUAGES)
    types = {}
    page.context.on("response", lambda r: types.update({r.url[-4:]: r.headers.get("content-type")}))
    cell = open_lesson(page, served + "fr/precision-recall/", "precision-recall/mesures")
    assert cell.run() == MESURES
    assert types["wasm"] == "application/wasm"

    wait_until_saved(page, "/fr/precision-recall/")
    with open(installed / "modeljudge/course/docs/fr/precision-recall.md", "a") as source:
        source.write("\nUn ajout tout frais.\n")
    expect(page.locator("article")).to_contain_text("Un ajout tout frais.")
