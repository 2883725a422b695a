import os
import subprocess
import sys

import pytest

PUBLIC = "drains.example.org"


def test_the_checks_are_clean_with_a_public_address_and_say_what_is_missing_without(tmp_path):
    def run(module, **more):
        env = {name: value for name, value in os.environ.items() if not name.startswith("OUTFALL_")}
        env |= {"OUTFALL_HOME": str(tmp_path), "DJANGO_SETTINGS_MODULE": "outfall.web.settings", **more}
        return subprocess.run(
            [sys.executable, "-m", module, "check", "--deploy"], env=env, capture_output=True, text=True
        )

    local = run("outfall")
    assert local.returncode == 1 and local.stdout.startswith("OUTFALL_PUBLIC_URL") and local.stdout.count("\n") == 1
    ours, djangos = (run(module, OUTFALL_PUBLIC_URL=f"https://{PUBLIC}") for module in ("outfall", "django"))
    assert (ours.returncode, ours.stdout) == (0, "Nothing to mend.\n")
    assert djangos.stdout + djangos.stderr == "System check identified no issues (1 silenced).\n"


@pytest.fixture
def public(settings, db):
    settings.PUBLIC_URL, settings.SECURE_SSL_HOST = f"https://{PUBLIC}", PUBLIC
    settings.ALLOWED_HOSTS = [PUBLIC, "localhost", "town-pc"]
    settings.SECURE_SSL_REDIRECT = settings.SESSION_COOKIE_SECURE = settings.CSRF_COOKIE_SECURE = True
    settings.SECURE_HSTS_SECONDS = 60


def test_a_public_site_insists_on_https_except_on_this_machine(public, client, coordinator, password):
    def get(host, path="/sign-in/", secure=False, **headers):
        return client.get(path, secure=secure, headers={"host": host, **headers})

    assert get("town-pc:8000").url == get(PUBLIC, x_forwarded_proto="http").url == f"https://{PUBLIC}/sign-in/"
    assert get("town-pc:8000", "/health").status_code not in (301, 302)
    for page in (get(PUBLIC, secure=True), get(PUBLIC)):
        assert page.status_code == 200 and [cookie["secure"] for cookie in page.cookies.values()] == [True]
    assert get(PUBLIC, secure=True)["Strict-Transport-Security"] == "max-age=60; includeSubDomains; preload"
    assert "Strict-Transport-Security" not in get("town-pc:8443", secure=True)
    client = type(client)(
        enforce_csrf_checks=True, headers={"host": "localhost:8000", "origin": "http://localhost:8000"}
    )
    form = {"username": coordinator.email, "password": password}
    page = client.post("/sign-in/", form | {"csrfmiddlewaretoken": client.get("/sign-in/").context["csrf_token"]})
    assert page.url == "/" and "Strict-Transport-Security" not in page
    assert [cookie["secure"] for cookie in page.cookies.values()] == ["", ""]


@pytest.mark.parametrize("path", ["/t/bolton-ct/people/", "/two-step/", "/t/bolton-ct/settings/log/"])
def test_signed_in_pages_are_not_kept_framed_or_sniffed(staff_client, path):
    page = staff_client.get(path)
    assert page["Cache-Control"] == "private, no-store" and "camera=()" in page["Permissions-Policy"]
    assert (page["X-Frame-Options"], page["X-Content-Type-Options"]) == ("DENY", "nosniff")
    assert page["Referrer-Policy"] == page["Cross-Origin-Opener-Policy"] == "same-origin"
    assert {tuple(part.split()) for part in page["Content-Security-Policy"].split(";")} == {
        *(("default-src", "'self'"), ("form-action", "'self'"), ("img-src", "'self'", "data:")),
        *((name, "'none'") for name in ("object-src", "base-uri", "frame-ancestors")),
    }
