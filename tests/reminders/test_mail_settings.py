import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from outfall.readers.errors import InputError
from outfall.web.reminders import smtp
from outfall.web.reminders.models import Mailer
from outfall.web.towns.models import LogEntry

PAGE = "/t/bolton-ct/settings/mail/"
ACCOUNT = {"username": "drains", "password": "heron lantern 7"}


@pytest.fixture
def certificate(tmp_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "test")])
    made = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    made = made.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (path := tmp_path / "server.pem").write_bytes(secret + made.sign(key, hashes.SHA256()).public_bytes(pem))
    return path


@pytest.fixture
def save(client_for, administrator, post):
    client = client_for(administrator)

    def save(**typed):
        version = {"version": mailer.version} if (mailer := Mailer.objects.first()) else {}
        return client.post(PAGE, post.settings | {"hour": "6:30 am", "test": "yes"} | version | typed, follow=True).text

    return save


def secured(post, certificate, security):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password.decode() == ACCOUNT["password"], handled=False)

    how = {"tls_context": context} if security == "starttls" else {"ssl_context": context, "auth_require_tls": False}
    post.open(authenticator=check, **how)


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_it_signs_in_only_over_an_encrypted_link_that_it_trusts(save, post, certificate, monkeypatch, security):
    secured(post, certificate, security)
    assert "certificate is not trusted" in save(security=security, **ACCOUNT)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert "refused the user name or password" in save(security=security, **ACCOUNT | {"password": "wrong"})
    assert "took a test message" in save(security=security, **ACCOUNT)
    assert "took a test message" in save(security=security, username="drains")
    assert post.recipients == ["ada.alder@example.org"] * 2
    kept = [str(vars(Mailer.objects.get())), *(str(bytes(entry.body)) for entry in LogEntry.objects.all())]
    assert ACCOUNT["password"] not in "".join(kept)


def test_a_saved_password_never_goes_to_another_server(save, post):
    save(security="starttls", **ACCOUNT)
    assert "Type the password" in save(security="starttls", username="drains", port=post.port + 1)
    assert Mailer.objects.get().port == post.port


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"host": "smtp.example.org:587"}, "without its port"),
        ({"port": "70000"}, "from 1 to 65535"),
        ({"hour": "breakfast"}, "breakfast"),
        ({"site_address": "javascript:alert(1)"}, "Write it like https"),
        (ACCOUNT, "unprotected"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(save, typed, cause):
    assert cause in save(**typed)
    assert not Mailer.objects.exists()


def test_a_server_that_does_not_answer_is_named(save, post):
    assert f"No mail server answered at 127.0.0.1, port {post.port}" in save()


def test_a_server_set_for_the_installation_takes_the_place_of_a_towns_own(save, post, monkeypatch):
    monkeypatch.setenv("OUTFALL_SMTP_URL", f"smtp://127.0.0.1:{post.open().port}")
    page = save(host="", port="")
    assert "took a test message" in page and 'name="host"' not in page


@pytest.mark.parametrize("url", ["smtp.example.org", "smtps://me:secret@", "smtp://me:secret@host:port"])
def test_an_unreadable_address_is_refused_without_its_password(monkeypatch, url):
    monkeypatch.setenv("OUTFALL_SMTP_URL", url)
    with pytest.raises(InputError, match="OUTFALL_SMTP_URL") as refusal:
        smtp.installed_server()
    assert "secret" not in str(refusal.value)


def test_only_the_towns_administrator_sets_it(staff_client, client_for, outsider):
    assert staff_client.get(PAGE).status_code == 403
    assert client_for(outsider).get(PAGE).status_code == 404
