"""Talking to a mail server, and saying in plain words why it would not take a message."""

import os
import smtplib
import socket
import ssl
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime
from hashlib import sha256
from urllib.parse import unquote, urlsplit

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings

from outfall.readers.errors import InputError
from outfall.readers.text import printable
from outfall.web.reminders.models import Mailer, Message

VARIABLE = "OUTFALL_SMTP_URL"
TIMEOUT_SECONDS = 20

_SCHEMES = {"smtp": ("none", 25), "smtp+starttls": ("starttls", 587), "smtps": ("tls", 465)}


class NotSent(Exception):
    """``final`` is set when this message will never be taken, and ``general`` when no other would be now either."""

    def __init__(self, cause: str, *, final: bool = False, general: bool = True) -> None:
        super().__init__(printable(" ".join(cause.split()))[:500])
        self.final, self.general = final, general


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    security: str
    username: str = ""
    password: str = field(default="", repr=False)


def installed_server() -> Server | None:
    """The server that whoever runs the installation has set for every town."""
    if not (url := os.environ.get(VARIABLE, "").strip()):
        return None
    # The address may hold a password, so the message does not repeat it.
    unreadable = InputError("Write it like smtp+starttls://USER:PASSWORD@HOST:587.", field=VARIABLE)
    try:
        parts = urlsplit(url)
        security, port = _SCHEMES[parts.scheme][0], parts.port or _SCHEMES[parts.scheme][1]
    except (ValueError, KeyError):
        raise unreadable from None
    if not parts.hostname:
        raise unreadable
    return Server(parts.hostname, port, security, unquote(parts.username or ""), unquote(parts.password or ""))


def seal(password: str) -> str:
    """A password as it is stored: of no use to someone who has only a copy of the database."""
    return _cipher().encrypt(password.encode()).decode() if password else ""


def send(mailer: Mailer, message: Message) -> None:
    """Raises :class:`NotSent` unless the server took it."""
    if settings.DEMO:
        raise NotSent("The demo sends no e-mail.", final=True)
    server = installed_server() or _own_server(mailer)
    where = f"{server.host}, port {server.port}"
    try:
        _hand_over(server, _composed(mailer, message))
    except smtplib.SMTPRecipientsRefused as error:
        code, reply = next(iter(error.recipients.values()))
        cause = f"The mail server refused the address {message.to}: {_said(code, reply)}"
        # A server that will not relay for this account says so here too, and that is mended in the settings.
        raise NotSent(cause, final=code >= 500 and b"relay" not in reply.lower(), general=False) from None
    except smtplib.SMTPAuthenticationError as error:
        reply_said = _said(error.smtp_code, error.smtp_error)
        raise NotSent(f"The mail server refused the user name or password: {reply_said}") from None
    except smtplib.SMTPResponseException as error:
        about_message = isinstance(error, smtplib.SMTPDataError)
        cause = f"The mail server answered: {_said(error.smtp_code, error.smtp_error)}"
        raise NotSent(cause, final=about_message and error.smtp_code >= 500, general=not about_message) from None
    except smtplib.SMTPNotSupportedError as error:
        raise NotSent(f"The mail server at {where} does not offer what is needed. {error}") from None
    except ssl.SSLError as error:
        cause = "its certificate is not trusted" if isinstance(error, ssl.SSLCertVerificationError) else error.reason
        raise NotSent(f"No encrypted connection could be made to {where} ({cause}). Check the encryption.") from None
    except socket.gaierror:
        raise NotSent(f"No mail server is known by the name {server.host}. Check its spelling.") from None
    except UnicodeError:
        raise NotSent("The server's name, the user name or the password has a character it cannot take.") from None
    except OSError:
        raise NotSent(f"No mail server answered at {where}. Check the name, the port and the encryption.") from None


def _own_server(mailer: Mailer) -> Server:
    if not mailer.host:
        raise NotSent("No mail server is named in the settings.")
    try:
        password = _cipher().decrypt(mailer.sealed_password).decode() if mailer.sealed_password else ""
    except InvalidToken:
        raise NotSent("The saved password cannot be read since the secret key changed. Type it again.") from None
    return Server(mailer.host, mailer.port, mailer.security, mailer.username, password)


def _hand_over(server: Server, mail: EmailMessage) -> None:
    # Looking up this machine's own full name, as smtplib would, can stall for many seconds.
    name, context = socket.gethostname(), ssl.create_default_context
    if server.security == Mailer.Security.TLS:
        link: smtplib.SMTP = smtplib.SMTP_SSL(
            server.host, server.port, name, timeout=TIMEOUT_SECONDS, context=context()
        )
    else:
        link = smtplib.SMTP(server.host, server.port, name, timeout=TIMEOUT_SECONDS)
    try:
        if server.security == Mailer.Security.STARTTLS:
            link.starttls(context=context())
        if server.username:
            link.login(server.username, server.password)
        link.send_message(mail)
        # A server that takes the message and then says a poor goodbye has still taken it.
        with suppress(OSError):
            link.quit()
    finally:
        link.close()


def _composed(mailer: Mailer, message: Message) -> EmailMessage:
    mail = EmailMessage()
    user, _, domain = mailer.sender.rpartition("@")
    mail["From"] = Address(" ".join(f"Outfall, {mailer.town.name}".split()), user, domain)
    mail["To"], mail["Subject"] = message.to, " ".join(message.subject.split())
    mail["Date"] = format_datetime(message.queued_at.astimezone(mailer.town.zone))
    # The same on every try, so that a mailbox can drop a copy whose first sending was cut off after it was taken.
    mail["Message-ID"] = f"<{message.code.hex}@{domain}>"
    mail["Auto-Submitted"] = "auto-generated"
    mail.set_content(message.text, cte="quoted-printable")
    if message.html:
        mail.add_alternative(message.html, subtype="html", cte="quoted-printable")
    return mail


def _said(code: int, reply: bytes | str) -> str:
    # Whatever answers with no SMTP code is not a mail server, and its words are not for showing.
    return f"{code} {reply.decode(errors='replace') if isinstance(reply, bytes) else reply}" if code > 0 else "no code."


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(sha256(f"mail password:{settings.SECRET_KEY}".encode()).digest()))
