"""Writes the service worker, with the list of this release's files."""

import json
import re
from pathlib import Path

from modeljudge.site.assets import fingerprint
from modeljudge.site.paths import ASSETS

# The theme ships source maps and stemmers for thirty languages, which no page asks for.
NEVER_ASKED_FOR = re.compile(r"\.(map|gz)$|^404|/lunr/(?!min/lunr\.(fr|stemmer\.support)\.)")


def write_service_worker(site: Path, release: str) -> None:
    paths = sorted(path for path in site.rglob("*") if path.is_file())
    files = {path.relative_to(site).as_posix(): path for path in paths}
    files = {name: path for name, path in files.items() if not NEVER_ASKED_FOR.search(name)}
    manifest = {
        "release": release,
        "content": fingerprint(*(path.read_bytes() for path in files.values())),
        "files": [name.removesuffix("index.html") for name in files],
    }
    code = (ASSETS / "sw.js").read_text("utf-8")
    (site / "sw.js").write_text(f"const manifest = {json.dumps(manifest)};\n{code}", "utf-8")
