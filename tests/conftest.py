import os
import subprocess
import sys

import pytest
from filelock import FileLock


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The built site. Parallel test processes share one build."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "modeljudge", "build", folder], check=True)
    return folder
