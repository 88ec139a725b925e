"""A Chromium, a live server, and pages that fail their test on any console error or request to another host."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.checks import PATIENCE_MS, PHONE
from tests.support.server import Server

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture(scope="module")
def chromium(missing):
    """One for each module, since Playwright's event loop would get in the way of other tests' own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        missing("Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A live server that shuffles for itself, until a test calls `set_deals`."""
    with Server(tmp_path_factory.mktemp("site"), offer_seconds=0.1) as server:
        yield server


@pytest.fixture
def new_page(chromium):
    """Call for a page in a browser of its own: a touch phone with reduced motion, unless options say otherwise.

    `allow` lists parts of the console errors that the test expects. Other options go to Playwright's `new_context`.
    """
    contexts, problems = [], []

    def open_page(size=PHONE, allow=(), **options):
        def check_message(message):
            if message.type == "error" and not any(part in message.text for part in allow):
                problems.append(f"console: {message.text} ({message.location['url']})")

        def check_address(request):
            if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
                problems.append(f"another host: {request.url}")

        phone = {"viewport": {"width": size[0], "height": size[1]}, "has_touch": True, "reduced_motion": "reduce"}
        context = chromium.new_context(**phone | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", check_message)
        context.on("weberror", lambda error: problems.append(f"uncaught: {error.error.stack or error.error}"))
        context.on("request", check_address)
        page = context.new_page()
        page.on("websocket", check_address)
        return page

    yield open_page
    found = list(problems)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe(missing):
    """Call with a page: fails on anything that axe-core finds serious or critical."""
    if not AXE.exists():
        missing("axe-core")
    source = AXE.read_text("utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        options = {"resultTypes": ["violations"], "preload": False}  # preloading writes styles that the CSP refuses
        violations = page.evaluate("options => axe.run(options).then(result => result.violations)", options)
        serious = [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert serious == []

    return check
