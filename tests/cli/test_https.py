import re
import shutil
import socket
import ssl
import subprocess
import time
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from outfall.readers.errors import InputError
from outfall.web.home import public_url
from outfall.web.https import certificates
from tests.cli.server import serving, town_at

NOW = datetime.now(UTC)


def join(site, path, trusted, password):
    """Follows the set-up link as a browser would. Gives the page after it, and the cookies."""
    jar = HTTPCookieProcessor()
    browser = build_opener(ProxyHandler({}), jar, HTTPSHandler(context=ssl.create_default_context(cadata=trusted)))
    page = browser.open(site + path).read().decode()
    form = {"name": "Ada Alder", "email": "ada@example.org", "password": password, "again": password}
    form["csrfmiddlewaretoken"] = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
    assert (
        b"Your account is ready"
        in browser.open(Request(site + path, urlencode(form).encode(), {"Origin": site})).read()
    )
    return browser.open(f"{site}/t/bolton-ct/settings/phones/").read().decode(), list(jar.cookiejar)


def test_a_town_serves_with_a_certificate_that_it_has(tmp_path, password):
    certificates.own_context(tmp_path, ["localhost"], NOW)
    trusted = certificates.authority(tmp_path).public_bytes(Encoding.DER)
    options = ["--https", "0", "--host", "127.0.0.1", "--certificate", tmp_path / "https" / "server.pem"]
    with serving(town_at(tmp_path / "home"), "/join/", "serve", *options) as printed:
        site = re.search(r"https://localhost:\d+", printed)[0]
        page, cookies = join(site, re.search(r"/join/\S+", printed)[0], trusted, password)
    assert f"A QR code for {site}/" in page
    assert "fingerprint" not in page
    assert [cookie.secure for cookie in cookies] == [True, True]


def test_the_manuals_caddyfile_gives_a_secure_site(tmp_path, password):
    if not shutil.which("caddy"):
        pytest.skip("Caddy is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        site = f"https://localhost:{free.getsockname()[1]}"
    env = town_at(tmp_path / "home") | {"OUTFALL_PUBLIC_URL": site, "XDG_DATA_HOME": str(tmp_path)}
    manual = (Path(__file__).parents[2] / "docs/reference/https.md").read_text()
    with serving(env, f"{site}/join/") as printed:
        config = re.search(r"```caddyfile\n(.*?)```", manual, re.S)[1].replace("stormwater.example.org", site)
        local = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n"
        config = "{\n" + local + "}\n" + config.replace("127.0.0.1:8000", re.search(r"127.0.0.1:\d+", printed)[0])
        (tmp_path / "Caddyfile").write_text(config)
        with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=env | {"XDG_CONFIG_HOME": str(tmp_path)}) as caddy:
            try:
                for wait in [0.2] * 150 + [None]:
                    try:
                        root = (tmp_path / "caddy/pki/authorities/local/root.crt").read_text()
                        page, cookies = join(site, re.search(r"/join/\S+", printed)[0], root, password)
                        break
                    except (FileNotFoundError, URLError):
                        assert wait, "Caddy did not start."
                        time.sleep(wait)
            finally:
                caddy.terminate()
    assert f"A QR code for {site}/" in page
    assert [cookie.secure for cookie in cookies] == [True, True]


def test_the_authority_outlives_a_change_of_address_and_vouches_for_nothing_public(tmp_path):
    certificates.own_context(tmp_path, ["192.168.1.20", "Storm.Town.example"], NOW)
    first = certificates.authority(tmp_path)
    certificates.own_context(tmp_path, ["10.0.0.7", "garage.local", "storm.town.example"], NOW)
    assert certificates.authority(tmp_path) == first
    trees = first.extensions.get_extension_for_class(x509.NameConstraints).value.permitted_subtrees
    assert {tree.value for tree in trees if isinstance(tree, x509.DNSName)} == {"local", "storm.town.example"}
    assert not any(ip_address("203.0.113.9") in tree.value for tree in trees if isinstance(tree, x509.IPAddress))
    for name in ("bank.example", "notlocal", "203.0.113.9"):
        with pytest.raises(InputError, match=f"made before {name} was named"):
            certificates.own_context(tmp_path, [name], NOW)


def test_what_is_wrong_with_a_certificate_is_named(tmp_path):
    certificates.own_context(tmp_path, ["localhost"], NOW)
    server, other, text = tmp_path / "https/server.pem", tmp_path / "https/authority.pem", tmp_path / "notes.txt"
    text.write_text("Ask the vendor")
    for certificate, key, now, cause in [
        (tmp_path / "lost.pem", None, NOW, "no such file"),
        (text, None, NOW, "PEM form"),
        (server, other, NOW, "private key"),
        (server, None, NOW + timedelta(days=801), "expired on"),
    ]:
        with pytest.raises(InputError, match=cause):
            certificates.given_context(certificate, key, now)
    with pytest.raises(InputError, match="no port or wildcard"):
        certificates.own_context(tmp_path, ["*"], NOW)
    other.write_text("")
    with pytest.raises(InputError, match="damaged"):
        certificates.own_context(tmp_path, ["localhost"], NOW)


def test_a_public_address_is_tidied_or_refused():
    assert public_url(" HTTPS://Storm.Example.org:443/ ") == "https://storm.example.org"
    for typed in ("http://storm.example.org", "storm.example.org", "https://example.org/storm"):
        with pytest.raises(InputError, match="OUTFALL_PUBLIC_URL"):
            public_url(typed)


def test_without_https_the_settings_say_how_to_get_it(staff_client, town):
    assert "outfall serve --https" in staff_client.get(f"/t/{town.slug}/settings/phones/").text
    assert staff_client.get("/phones/").status_code == staff_client.get("/phones/outfall.crt").status_code == 404
