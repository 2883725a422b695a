from contextlib import suppress

from playwright.sync_api import Error

from tests.routes.hostile import FILES, send_all, ways_in


def test_no_script_in_an_upload_runs(page, sign_in, actor, staff_client, settings, set_clock, live_server):
    settings.PUBLIC_URL = "https://drains.example.org"
    link, _, ways = ways_in(actor, staff_client)
    kept = [*send_all(ways["form"]).values(), *send_all(ways["link"], "sent-").values()]
    sign_in(actor.user)
    tab, said = page.context.new_page(), []
    tab.on("console", lambda line: said.append(line.text))
    for file in kept:
        with suppress(Error):  # A download is no navigation.
            tab.goto(file.get_absolute_url())
        assert tab.evaluate("document.scripts.length") == 0 or "/files/" not in tab.url, file.name

    # The content policy trusts the site's own address, so a page that was tricked into naming an upload would load it.
    tab.goto(link.matter.get_absolute_url())
    tab.evaluate(
        """addresses => Promise.all(addresses.map(src => new Promise(done => {
            document.body.append(Object.assign(document.createElement("iframe"), {src}));
            document.body.append(Object.assign(document.createElement("script"), {src, onload: done, onerror: done}));
        })))""",
        [file.get_absolute_url() for file in kept],
    )
    assert "RAN" not in said

    # The same bytes do run when they are served as their sender claims.
    for name in ("page.html", "drawing.svg", "data.xml", "pdf-before-page.html", "picture-before-page.html"):
        body, kind = FILES[name]
        tab.route(f"**/{name}", lambda route, _, body=body, kind=kind: route.fulfill(body=body, content_type=kind))
        with tab.expect_console_message(lambda line: line.text == "RAN"):
            tab.goto(f"/{name}")
