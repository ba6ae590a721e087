"""Where the course is: inside the installed package, or around it in a checkout."""

from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent.parent
ASSETS = PACKAGE / "assets"
INSTALLED = (PACKAGE / "course").is_dir()
COURSE = PACKAGE / "course" if INSTALLED else PACKAGE.parent.parent
DOCS = COURSE / "docs"
SNIPPETS = COURSE / "snippets"
DATA = COURSE / "data"
CACHE = user_cache_path("modeljudge") if INSTALLED else COURSE / "build" / "cache"
