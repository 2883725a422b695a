import socket

import pytest

from outfall.readers.errors import InputError
from outfall.web import home
from outfall.web.servers import storage
from outfall.web.servers.bucket import Bucket


@pytest.mark.parametrize("secret", ["a/b+c@d:e", "a%2Fb%2Bc%40d%3Ae"])
def test_a_secret_is_read_as_pasted_or_as_escaped(secret):
    assert storage.bucket_settings(f" https://KEY:{secret}@S3.example:9000/town/a/b/?region=us-west-2\n")[
        "OPTIONS"
    ] == {
        "endpoint_url": "https://s3.example:9000",
        "access_key": "KEY",
        "secret_key": "a/b+c@d:e",
        "bucket_name": "town",
        "location": "a/b",
        "region_name": "us-west-2",
    }


@pytest.mark.parametrize(
    "url",
    [
        "https://s3.example/hush",
        "https://key:@s3.example/hush",
        "https://:hush@s3.example/town",
        "https://key:hush@s3.example",
        "https://key:hush@s3.example:99999/town",
        "https://key:hush@s3..example/town",
        "https://key:hush@s3.example/town/../other",
        "https://key:hush@s3.example/town?acl=public",
        "s3://key:hush@town",
    ],
)
def test_an_address_with_a_part_missing_or_wrong_is_refused_without_repeating_it(url):
    with pytest.raises(InputError, match="OUTFALL_STORAGE_URL: Write it like") as raised:
        storage.bucket_settings(url)
    assert "hush" not in str(raised.value)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(storage, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"install outfall\[s3\]"):
        storage.bucket_settings("https://key:hush@s3.example/town")


def test_only_the_given_key_is_sent_and_only_to_the_given_server(monkeypatch):
    """Each request is stopped before it is sent."""
    others = {"ACCESS_KEY_ID": "OTHER", "SECRET_ACCESS_KEY": "other", "SESSION_TOKEN": "other", "PROFILE": "absent"}
    for name, value in (others | {"DEFAULTS_MODE": "no such mode", "USE_FIPS_ENDPOINT": "true"}).items():
        monkeypatch.setenv(f"AWS_{name}", value)
    sent = []

    def keep(request, **_):
        sent.append(request)
        raise InterruptedError

    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("It tried to connect."))
    bucket = Bucket(**storage.bucket_settings("http://OWN:hush@127.0.0.1:9/town")["OPTIONS"])
    bucket.connection.meta.client.meta.events.register("before-send", keep)
    with pytest.raises(InterruptedError):
        bucket.check()
    (request,) = sent
    assert request.url.startswith("http://127.0.0.1:9/town?") and b"Credential=OWN/" in request.headers["Authorization"]
    assert "X-Amz-Security-Token" not in request.headers


def test_a_given_secret_key_takes_the_place_of_the_file_unless_it_is_weak(tmp_path, monkeypatch):
    monkeypatch.setenv("OUTFALL_SECRET_KEY", "abcde" * 10 + "\r\n")
    home.prepare(tmp_path)
    assert home.secret_key(tmp_path) == "abcde" * 10 and not (tmp_path / "secret-key").exists()
    monkeypatch.setenv("OUTFALL_SECRET_KEY", "hush1234")
    with pytest.raises(InputError, match="OUTFALL_SECRET_KEY: Give 50 or more"):
        home.prepare(tmp_path)
