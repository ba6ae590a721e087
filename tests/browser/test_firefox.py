"""A lesson, Stop and the workbench in Firefox, which Marionette drives as the system ships it."""

import socket

import pytest
from marionette_driver import By, Keys, Wait
from marionette_driver.marionette import Marionette

from tests.browser.install import find
from tests.browser.learner import MESURES
from tests.course import exercise

CELL = '[data-cell="precision-recall/mesures"]'


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    assert find("firefox"), "Firefox is missing: run `make test`, which installs it."
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("firefox")
    options = {"workspace": str(folder), "gecko_log": str(folder / "log"), "headless": True}
    firefox = Marionette(bin=find("firefox"), port=port, **options)
    firefox.start_session()
    firefox.set_window_rect(width=1280, height=900)
    firefox.timeout.implicit = 60
    yield firefox
    firefox.cleanup()


def get(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector)


def click(firefox, selector):
    target = get(firefox, selector)
    firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", [target])
    target.click()


def write(firefox, cell, code):
    click(firefox, f"{cell} [role=textbox]")
    get(firefox, f"{cell} [role=textbox]").send_keys(Keys.CONTROL, "a")
    firefox.execute_script("document.execCommand('insertText', false, arguments[0])", [code])


def run(firefox, cell):
    click(firefox, f"{cell} [data-action=run]")
    return get(firefox, f"{cell}[data-state=done] [data-output]").get_property("textContent")


def test_a_lesson_and_stop(firefox, site):
    firefox.navigate(site + "fr/precision-recall/")
    assert run(firefox, CELL) == MESURES
    assert "0,875" in get(firefox, "[data-figure] .mj-picture").text

    write(firefox, CELL, "while True: pass")
    click(firefox, f"{CELL} [data-action=run]")
    click(firefox, f"{CELL}[data-state=running] [data-action=stop]")
    write(firefox, CELL, "import statistics; statistics.mean([1, 3])")
    assert run(firefox, CELL) == "2"

    id = "precision-recall/write_precision"
    write(firefox, f'[data-cell="{id}"]', exercise(id).solution)
    click(firefox, f'[data-cell="{id}"] [data-action=check]')
    assert "juste" in get(firefox, "[data-feedback=correct]").text


def test_the_workbench(firefox, site, tmp_path):
    rows = ["VRAI;0,9"] * 14 + ["FAUX;0,6"] * 2 + ["VRAI;0,4"] * 6 + ["FAUX;0,2"] * 78
    export = tmp_path / "export.csv"
    export.write_bytes("\r\n".join(["Vérité;Probabilité", *rows]).encode("cp1252"))
    firefox.navigate(site + "fr/workbench/")
    chooser = get(firefox, "article input[type=file]")
    # A button opens it for readers. Marionette only gives a file to an input that it can see.
    firefox.execute_script("arguments[0].hidden = false", [chooser])
    chooser.send_keys(str(export))
    Wait(firefox, 60).until(lambda _: "0,875" in get(firefox, "article").text)
    assert "0,778" in get(firefox, "article").text
