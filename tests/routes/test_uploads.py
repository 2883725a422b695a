"""Whatever comes in, by whatever way, goes out to the town's staff alone and never as a page."""

from hashlib import sha256

import pytest

from tests.api.caller import Caller
from tests.routes.hostile import FILES, PAGE, send_all, ways_in

PLAIN, PDF = "application/octet-stream", "application/pdf"
PDFS = {"scripted.pdf": PDF, "pdf-before-page.html": PDF}
FROM_STAFF = dict.fromkeys(FILES, PLAIN) | PDFS | {"picture-before-page.html": "image/png"}
REDRAWN = {"picture-before-page.html": "image/jpeg"}
KEPT_AS = {
    **dict.fromkeys(("form", "phone", "api"), FROM_STAFF),
    "link": PDFS | {"page-before-pdf.html": PLAIN, "picture-before-page.html": "image/png"},
    **dict.fromkeys(("resident", "open311"), REDRAWN),
}


@pytest.fixture
def doors(actor, staff_client, settings, set_clock):
    settings.PUBLIC_URL = "https://drains.example.org"
    return ways_in(actor, staff_client)


def assert_inert(response, kind, shown):
    confined = "object-src 'self'" if kind == PDF else "sandbox"
    assert (response.status_code, response["Content-Type"]) == (200, kind)
    assert response["Content-Security-Policy"] == f"default-src 'none'; frame-ancestors 'self'; {confined}"
    assert response["X-Content-Type-Options"] == "nosniff"
    assert response["Content-Disposition"].startswith("inline" if shown else "attachment")
    assert response["Cache-Control"].startswith("private, no-")


@pytest.mark.parametrize("way", KEPT_AS)
def test_a_file_is_served_as_what_its_bytes_are_and_confined(way, doors, staff_client):
    _, api, ways = doors
    kept = send_all(ways[way])
    assert {name: file.content_type for name, file in kept.items()} == KEPT_AS[way]
    for name, file in kept.items():
        address, kind = file.get_absolute_url(), KEPT_AS[way][name]
        assert_inert(opened := staff_client.get(address), kind, shown=kind != PLAIN)
        assert PAGE not in opened.getvalue() if KEPT_AS[way] is REDRAWN else opened.getvalue() == FILES[name][0]
        assert_inert(saved := staff_client.get(f"{address}?download"), kind, shown=False)
        # Once it is saved, its name decides what opens it.
        endings = {PDF: ".pdf", "image/png": ".png", "image/jpeg": ".jpg", PLAIN: ".pdf" if way == "link" else name}
        assert saved["Content-Disposition"].endswith(f'{endings[kind]}"')
        assert_inert(api.send("GET", f"/files/{file.pk}/content"), kind, shown=False)
        thumbnail = staff_client.get(f"{address}thumbnail/")
        if kind.startswith("image/"):
            assert_inert(thumbnail, "image/jpeg", shown=True)
            assert PAGE not in thumbnail.getvalue()
        else:
            assert thumbnail.status_code == 404


@pytest.mark.parametrize("way", ["form", "link", "resident"])
def test_nobody_outside_the_staff_gets_a_file_not_even_its_sender(way, doors, client, outsider, client_for, actor_for):
    link, _, ways = doors
    file = send_all(ways[way])["picture-before-page.html"]
    address, elsewhere, theirs = file.get_absolute_url(), client_for(outsider), Caller(actor_for(outsider))
    tag = {"If-None-Match": f'"{sha256(file.read()).hexdigest()}"'}
    for page in (address, f"{address}?download", f"{address}thumbnail/"):
        assert client.get(page, headers=tag).url.startswith("/sign-in/")
        assert elsewhere.get(page, headers=tag).status_code == 404
        assert elsewhere.get(page.replace("bolton-ct", "chicopee-ma"), headers=tag).status_code == 404
    assert theirs.send("GET", f"/files/{file.pk}/content").status_code == 404
    for page in (
        f"{link.path}letters/{file.pk}/",
        *(f"/{top}/{file.path}" for top in ("files", "static", "static/../files")),
    ):
        assert client.get(page).status_code == 404, page
