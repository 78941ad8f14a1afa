import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

# Without a GPU, Chromium draws WebGL in software only when it is told that it may.
SOFTWARE_WEBGL = "--enable-unsafe-swiftshader"

DESKTOP = {"viewport": {"width": 1100, "height": 800}, "reduced_motion": "reduce"}

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    # The shell has no windows to build, and so opens a page far sooner.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not chromium:
        pytest.skip("the browser tests need `chromium` on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[SOFTWARE_WEBGL])


@pytest.fixture
def faults():
    """Console errors, dialogs and outside requests."""
    faults = []
    yield faults
    assert faults == []


@pytest.fixture
def visit(browser, faults):
    """Opens a page, whose requests get through only if their URL starts with `within`."""
    contexts = []

    def note(message):
        # The browser logs each answer that is an error, and those are for the page to explain.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    def visit(url, within=None, **device):
        def admit(route):
            if route.request.url.startswith(within or url):
                route.continue_()
            else:
                faults.append(route.request.url)
                route.abort()

        contexts.append(browser.new_context(**DESKTOP | device))
        page = contexts[-1].new_page()
        page.route("**/*", admit)
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def check_accessibility():
    """By axe's rules, in the light theme and for its colours in the dark one."""

    def check(page):
        for scheme, only in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
            page.emulate_media(color_scheme=scheme)
            results = Axe().run(page, options={"resultTypes": ["violations"], **only})
            assert not results.violations_count, results.generate_report()

    return check
