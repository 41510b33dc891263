import pytest
from playwright.sync_api import expect, sync_playwright

from inkledger.api.app import STATIC
from tests.browser.desk import Desk
from tests.support.auditor import Model
from tests.support.isolation import isolate
from tests.support.model_server import ModelServer
from tests.support.served import served
from tests.support.tools import chromium_path

_PATIENCE_MS = 30_000
expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while Playwright runs, its event loop keeps other tests from starting their own."""
    executable = chromium_path()
    assert (STATIC / "index.html").is_file(), "The workbench is not built. Run `npm run build` in frontend/."
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable) as browser:
        yield browser


@pytest.fixture
def locale():
    return "en-GB"


@pytest.fixture
def context(browser, locale):
    """A test fails if a page throws, or asks anything of another host."""
    faults = []
    with browser.new_context(locale=locale, viewport={"width": 1440, "height": 900}) as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        own = ("http://127.0.0.1:", "blob:")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        yield context
    assert not faults


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture(scope="package")
def _shared(tmp_path_factory):
    with ModelServer() as model_server, pytest.MonkeyPatch.context() as patch:
        isolate(tmp_path_factory.mktemp("home"), patch)
        patch.delenv("INKLEDGER_LANGUAGE")
        for name, value in model_server.environment.items():
            patch.setenv(name, value)
        with served() as server:
            patch.undo()
            yield server, model_server


@pytest.fixture
def server(_shared):
    """One for all these tests, since it is slow to start. Each test brings a book of its own."""
    return _shared[0]


@pytest.fixture
def model(_shared):
    _shared[1].forget()
    return Model(_shared[1])


@pytest.fixture
def desk(page, server, model):
    return Desk(page, server)
