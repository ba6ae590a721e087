"""`modeljudge serve` and `modeljudge build`."""

import logging
import shutil
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from modeljudge.site.archives import BROWSER_PYTHON
from modeljudge.site.paths import COURSE

CONFIG = str(COURSE / "mkdocs.yml")
# Lists what a build wrote in its folder. The next build replaces those files and no others.
RECEIPT = ".modeljudge-files"


class Refusal(MkDocsException):
    """A request that cannot be met, and why."""


def serve(port: int) -> None:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refusal(f"Cannot use port {port}: {reason}. Choose another with --port.") from None
    _start_logging()
    print("Building the course…", flush=True)
    # This logger announces the address once the site is ready, and each rebuild.
    news = logging.getLogger("mkdocs.livereload")
    news.setLevel(logging.INFO)
    news.addFilter(lambda record: "Watching paths" not in record.getMessage())
    news.handlers, news.propagate = [logging.StreamHandler(sys.stdout)], False
    mkdocs_serve.serve(CONFIG, watch_theme=True, dev_addr=f"127.0.0.1:{port}")


def build(folder: Path, site_url: str | None) -> None:
    receipt = folder / RECEIPT
    if folder.exists() and not receipt.is_file() and (folder.is_file() or any(folder.iterdir())):
        raise Refusal(
            f"{folder} is not empty, and modeljudge did not make it. Choose a new folder."
        )
    if site_url and urlsplit(site_url).scheme not in ("http", "https"):
        raise Refusal(f"--site-url must start with https:// or http://, unlike {site_url}")
    _start_logging()
    # Built apart, so that a build that fails leaves the previous site whole.
    with TemporaryDirectory() as fresh:
        config = load_config(CONFIG, site_dir=fresh, site_url=site_url)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build.build(config)
        finally:
            config.plugins.on_shutdown()
        written = set(receipt.read_text("utf-8").splitlines() if receipt.exists() else [])
        for path in sorted(folder.rglob("*"), reverse=True):
            if path.relative_to(folder).as_posix() in written:
                _remove(path)
        names = [path.relative_to(fresh).as_posix() for path in Path(fresh).rglob("*")]
        folder.mkdir(parents=True, exist_ok=True)
        receipt.write_text("\n".join(sorted(names)), "utf-8")
        mode = folder.stat().st_mode
        shutil.copytree(fresh, folder, dirs_exist_ok=True)
        folder.chmod(mode)  # copytree copied the temporary folder's, which only its owner can read.
    print(f"The course is in {folder}")


def _remove(path: Path) -> None:
    if not path.is_dir():
        path.unlink()
    elif not any(path.iterdir()):
        path.rmdir()


def _start_logging() -> None:
    logging.basicConfig(format="%(message)s")
    if sys.version_info[:2] != BROWSER_PYTHON:
        print("Not on Python 3.13: the site gets the stock Python library, which starts slower.")
