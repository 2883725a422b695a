"""One browser page that is shown answer after answer, and notes whatever is wrong with each."""

import re
from contextlib import contextmanager
from threading import Thread

from axe_playwright_python.base import AXE_SCRIPT
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

DESK, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 800}
# The worker would fetch every field page in the background. It has tests of its own.
BEFORE_EACH_PAGE = f"""{AXE_SCRIPT};
delete Navigator.prototype.serviceWorker;
addEventListener("securitypolicyviolation", event => console.error("Content policy:", event.blockedURI));"""
RUN_AXE = """async () => {
    for (const folded of document.querySelectorAll("main details:not(.menu)")) folded.open = true;
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "best-practice"];
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
    return violations.map(({id, nodes}) => `${id} at ${nodes.length}: ${nodes[0].html.slice(0, 200)}`);
}"""
# A map fits itself to a new width only at the next frame.
TOO_WIDE = """async () => {
    const excess = () => document.documentElement.scrollWidth - innerWidth;
    if (excess() > 0) await new Promise(done => setTimeout(done, 200));
    return excess() > 0 ? [`scrolls ${excess()} px sideways at ${innerWidth} px`] : [];
}"""
_WORDS = re.compile(r'(?<=>)\s*[^<\s][^<]*|\b(?:href|value|action|src)="[^"]+"')


class Sweep:
    """Each page is an answer that the walk's client got. What it then loads comes from the site itself."""

    def __init__(self, site):
        self.site, self.application = site, get_wsgi_application()
        self.next, self.seen, self.faults, self.loading = None, set(), [], set()

    def __call__(self, environ, start_response):
        if environ.get("HTTP_SEC_FETCH_DEST") != "document":
            return self.application(environ, start_response)
        start_response("200 OK", list(self.next.headers.items()))
        return [self.next.text.encode()]

    def watch(self, page, origin):
        self.page, self.origin = page, origin
        page.add_init_script(BEFORE_EACH_PAGE)
        page.context.route(re.compile(f"^(?!{re.escape(origin)}/)"), self._stop)
        page.on("pageerror", lambda error: self.faults.append(f"script error: {error}"))
        page.on("console", lambda line: line.type == "error" and self.faults.append(f"console: {line.text}"))
        page.on("request", lambda request: self.loading.add(request))
        for ended in ("requestfinished", "requestfailed"):
            page.on(ended, lambda request: self.loading.discard(request))

    def _stop(self, route):
        self.faults.append(f"calls another host: {route.request.url}")
        route.abort()

    def check(self, caller, address, answer):
        """Its faults. One that is no page has none, nor has one that differs from an earlier only in its words."""
        shape = hash(_WORDS.sub("_", answer.text))
        if not answer.is_page or shape in self.seen:
            return []
        self.seen.add(shape)
        # Left open, the last page could send a late request while the cookies are being changed.
        self.page.goto("about:blank")
        self.next, self.faults, self.loading = answer, [], set()
        cookies = self.site.callers.clients[caller].cookies
        self.page.context.clear_cookies()
        self.page.context.add_cookies(
            [{"name": n, "value": one.value, "url": self.origin} for n, one in cookies.items()]
        )
        self.page.set_viewport_size(DESK)
        self.page.goto(self.origin + address)
        for _ in range(600):
            if not self.loading:
                break
            self.page.wait_for_timeout(50)
        found = [*(f"never loads {one.url}" for one in self.loading), *self.page.evaluate(RUN_AXE)]
        found += self.page.evaluate(TOO_WIDE)
        self.page.set_viewport_size(PHONE)
        found += self.page.evaluate(TOO_WIDE)
        return [f"{address} ({answer.status}): {fault}" for fault in (*found, *self.faults)]


@contextmanager
def sweeping(browser, site):
    sweep = Sweep(site)
    server = create_server(sweep, host="127.0.0.1", port=0, threads=2)
    Thread(target=server.run, daemon=True).start()
    context = browser.new_context(viewport=DESK, reduced_motion="reduce")
    try:
        sweep.watch(context.new_page(), f"http://127.0.0.1:{server.effective_port}")
        yield sweep
    finally:
        context.close()
        server.task_dispatcher.shutdown()
        server.close()
