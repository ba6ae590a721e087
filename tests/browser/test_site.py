"""Every page, for everyone: search, accessibility, small screens and a steady layout."""

import pytest
from playwright.sync_api import expect

from modeljudge.site.paths import COURSE
from tests.browser.learner import Cell, open_lesson
from tests.course import LANGUAGES, PAGES, address

AXE = (COURSE / "node_modules/axe-core/axe.min.js").read_text("utf-8")
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AUDIT = """async runOnly => (await axe.run({runOnly, resultTypes: ["violations"]})).violations
    .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 200)}`))"""
SHOW_EVERYTHING = """() => {
    document.querySelectorAll("[data-hint], [data-solution]").forEach(part => part.hidden = false);
    document.querySelectorAll("[data-question]").forEach((question, index) =>
        question.querySelector(`[data-right=${index % 2 === 0}] input`).click());
}"""
SHIFT = """() => new Promise(resolve => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    resolve(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
})"""


def faults(page):
    """WCAG violations in the light theme at 1280 px, and in the dark one at 360 px."""
    page.evaluate(AXE)
    found = []
    for scheme, width in [("default", 1280), ("slate", 360)]:
        page.set_viewport_size({"width": width, "height": 800})
        page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        found += [f"{scheme} {fault}" for fault in page.evaluate(AUDIT, WCAG)]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(f"overflows at {width} px")
    page.set_viewport_size({"width": 1280, "height": 800})
    return found


@pytest.fixture(scope="module")
def reader(watched_page):
    with watched_page(python=False, reduced_motion="reduce") as page:
        yield page


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("slug", PAGES)
def test_a_page_is_steady_accessible_and_fits_a_phone(reader, site, slug, language):
    reader.goto(site + address(slug, language))
    expect(reader.locator(".cm-editor")).to_have_count(reader.locator("[data-cell]").count())
    assert reader.evaluate(SHIFT) == 0
    reader.evaluate(SHOW_EVERYTHING)
    assert faults(reader) == []
    reader.evaluate("localStorage.clear()")


@pytest.mark.parametrize("language", LANGUAGES)
def test_errors_and_feedback_are_accessible_and_announced(new_page, site, language):
    page = new_page(python=False, reduced_motion="reduce")
    url = site + address("precision-recall", language)
    cell = open_lesson(page, url, "precision-recall/mesures")
    cell.run()
    expect(page.locator("#mj-announcer[role=status]")).to_contain_text("rappel 0.7")
    cell.run("print('x' * 200)\nimport sklearn  # not 'here', 1")
    Cell(page, "precision-recall/write_precision").check()
    right = "def recall(tp, fp, fn, tn): return tp / (tp + fn) if tp + fn else None"
    assert Cell(page, "precision-recall/write_recall").check(right) == "correct"
    assert faults(page) == []


def test_the_audit_notices_a_fault(reader, site):
    reader.goto(site)
    reader.evaluate("""document.querySelector("article").innerHTML +=
        "<p style='color: #888; width: 2000px'>pale and wide</p>" """)
    assert {"color-contrast:", "at"} <= {fault.split()[1] for fault in faults(reader)}


def test_reduced_motion_stops_every_transition(reader, site):
    reader.goto(site + "roc-auc/")
    reader.get_by_role("slider").press("PageUp")
    assert reader.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize(
    ("language", "query", "title"),
    [
        ("fr", "precision", "Précision et rappel"),
        ("fr", "précision", "Précision et rappel"),
        ("fr", "specificite", "spécificité"),
        ("en", "precision", "Precision and recall"),
    ],
)
def test_search_ignores_accents_and_keeps_to_the_language(reader, site, language, query, title):
    reader.goto(site + address("accuracy", language))
    reader.locator("[data-md-component=search-query]").press_sequentially(query)
    results = reader.locator(".md-search-result__link")
    expect(results.locator("h1", has_text=title).first).to_be_attached()
    links = results.evaluate_all("links => links.map(link => link.href)")
    assert {link.startswith(site + "fr/") for link in links} == {language == "fr"}
    assert reader.request.get(links[0]).ok


def test_a_glossary_term_shows_its_tooltip_from_the_keyboard(reader, site):
    reader.goto(site + "fr/roc-auc/")
    term = reader.locator("article abbr").first
    definition = term.get_attribute("title")
    term.focus()
    expect(reader.get_by_role("tooltip").filter(has_text=definition)).to_be_visible()


def test_python_warms_up_by_itself_except_under_save_data(new_page, site, host):
    lesson = site + "precision-recall/"
    host.requests.clear()
    open_lesson(new_page(python=False), lesson, "precision-recall/mesures").code()
    assert not [path for path in host.requests if "/worker.js" in path or "pyodide" in path]
    page = new_page()
    with page.expect_request(lambda request: request.url.endswith(".wasm")):
        page.goto(lesson)
