import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

# Without a GPU, Chromium draws WebGL in software only when it is told that it may.
SOFTWARE_WEBGL = "--enable-unsafe-swiftshader"

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("the browser tests need `chromium` on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[SOFTWARE_WEBGL])


@pytest.fixture
def faults():
    """Console errors, dialogs and outside requests. A test removes those that it expects."""
    faults = []
    yield faults
    assert faults == []


@pytest.fixture
def visit(browser, faults):
    """Opens a page, whose requests get through only if their URL starts with `within`."""
    contexts = []

    def visit(url, within=None, **device):
        def admit(route):
            if route.request.url.startswith(within or url):
                route.continue_()
            else:
                faults.append(route.request.url)
                route.abort()

        contexts.append(
            browser.new_context(**{"viewport": {"width": 1100, "height": 800}} | device)
        )
        page = contexts[-1].new_page()
        page.route("**/*", admit)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
