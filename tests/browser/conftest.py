from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.host import Host
from tests.browser.install import find

# A ceiling for a machine under load. No test measures time.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def host(site_dir):
    with Host(site_dir) as host:
        yield host


@pytest.fixture(scope="session")
def site(host):
    return host.url


@pytest.fixture(scope="session")
def browser():
    assert find("chromium"), "Chromium is missing: run `make test`, which installs it."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find("chromium"))


@pytest.fixture(scope="session")
def watched_page(browser, host):
    """Opens a page in a new profile, and fails on a script error, a 404 or another origin."""

    @contextmanager
    def watched(python=True, **options):
        faults = []

        def check_origin(request):
            if not request.url.startswith(("http://127.0.0.1:", "file:", "blob:", "data:")):
                faults.append(f"request to {request.url}")

        context = browser.new_context(**{"service_workers": "block"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_origin)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        if not python:
            # Under Save-Data, Python starts only when it is asked for.
            context.add_init_script(
                "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
            )
        with context:
            yield context.new_page()
        missing, host.missing = host.missing, []
        assert not faults + missing

    return watched


@pytest.fixture
def new_page(watched_page):
    with ExitStack() as pages:
        yield lambda **options: pages.enter_context(watched_page(**options))


@pytest.fixture
def page(new_page):
    return new_page(python=False)
