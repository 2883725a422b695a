"""``outfall init``, ``outfall serve`` and ``outfall remind``."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError, quoted, suggestion

if TYPE_CHECKING:
    from outfall.web.towns.access import Actor
    from outfall.web.towns.models import Town

HOST = "127.0.0.1"
PORT = 8000
HTTPS_PORT = 8443


def init_arguments(parser: ArgumentParser) -> None:
    named = "A shipped rulebook's name, or a rulebook's path. Repeat for more towns."
    parser.add_argument("--town", action="append", metavar="NAME", help=named)
    parser.add_argument("--admin", default="", metavar="EMAIL", help="The administrator's e-mail address.")
    parser.add_argument("--name", default="", metavar="TEXT", help="The administrator's full name.")


def port_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=PORT, metavar="N", help="The port; 0 takes a free one.")


def town_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--town", required=True, metavar="NAME", help="A town that outfall init has set up.")


def serve_arguments(parser: ArgumentParser) -> None:
    port_argument(parser)
    parser.add_argument("--host", metavar="ADDRESS", help="The address to listen on.")
    secure = f"Serve other machines and phones over HTTPS, on port {HTTPS_PORT} unless another is given."
    parser.add_argument("--https", type=_port, nargs="?", const=HTTPS_PORT, metavar="N", help=secure)
    parser.add_argument("--certificate", type=Path, metavar="FILE", help="The town's own certificate, for --https.")
    parser.add_argument("--key", type=Path, metavar="FILE", help="Its private key, if that is in another file.")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(f"{quoted(text)} is not a port. Give a number from 0 to 65535.")
    return int(text)


def init(town: list[str] | None, admin: str, name: str) -> None:
    """Set up a town, and print the link with which its administrator chooses a password."""
    from django.db import transaction

    from outfall import law
    from outfall.web import site

    with plain_errors():
        names = town or [_ask_town(law.shipped_rulebooks())]
        rulebooks = [law.read_rulebook(named) for named in names]
        for data in rulebooks:
            law.parse_rulebook(data)
        lines = [f"Outfall keeps its data in {site.start()}"]

        from outfall.web.rules.loading import note_own_rulebook
        from outfall.web.towns.actions import add_town, store_rulebook

        with transaction.atomic():
            towns = {}
            for named, data in zip(names, rulebooks, strict=True):
                added, new = add_town(data, now := datetime.now(UTC))
                if new:
                    note_own_rulebook(added, named, now)
                towns[added.slug] = added
                lines.append(f"{added.name} is {'now' if new else 'already'} set up.")
                if added.rulebook != store_rulebook(data):
                    lines.append("It keeps the rulebook it was set up with, which differs from this one.")
            lines += ["", "Start the site with: outfall serve"]
            for added in towns.values():
                lines += _set_up_lines(added, site.address(HOST, PORT), admin, name)
        say(lines)


def serve(port: int, host: str | None, https: int | None, certificate: Path | None, key: Path | None) -> None:
    """Serve the web application, send its reminders and back it up, until stopped."""
    from django.conf import settings

    from outfall import law
    from outfall.web import site

    with plain_errors():
        if (certificate and https is None) or (key and not certificate):
            raise InputError("--key goes with --certificate, and --certificate with --https.")
        # With HTTPS on, plain HTTP stays on this machine, so that no password crosses a network unencrypted.
        secure = None if https is None else site.Https("0.0.0.0" if host is None else host, https, certificate, key)
        plain = HOST if host is None or secure else host
        home = site.start()

        from outfall.web.backups import nightly
        from outfall.web.matters import background
        from outfall.web.reminders import smtp, worker
        from outfall.web.servers import logs, starting
        from outfall.web.towns.models import Town

        smtp.installed_server()
        warnings = starting.take_stock()

        def announce(address: str) -> None:
            worker.start()
            nightly.start()
            background.start()
            lines = [f"Outfall is serving at {address}/", f"Its data is in {home}", f"Its log is {home / logs.FILE}"]
            lines += [*(f"Warning: {warning}" for warning in warnings), "Press Ctrl+C to stop."]
            if settings.SECURE_URL:
                lines.insert(1, f"Other machines reach it at {settings.SECURE_URL}/ (see Settings > Phones)")
            if plain in site.EVERY_ADDRESS:
                lines.append("Other machines must use a name or an address that is in OUTFALL_ALLOWED_HOSTS.")
            if not Town.objects.exists():
                lines += ["", "No town is set up yet. Run: outfall init --town NAME"]
                lines.append(f"NAME is one of {', '.join(law.shipped_rulebooks())}, or the path of a rulebook.")
            for town in Town.objects.all():
                lines += _set_up_lines(town, address)
            say(lines)

        site.serve(plain, port, announce, secure)
        worker.stop()


def remind() -> None:
    """Send the reminders that are due, once. Only for a site that is not run by serve."""
    from outfall.web import site

    with plain_errors():
        site.start()

        from outfall.web.reminders import smtp, worker

        smtp.installed_server()
        sys.exit(0 if worker.run_once() else 1)


def acting_in(slug: str) -> "Actor":
    """Opens the installation, for a command that works on one town's records."""
    from outfall.web import site

    site.start()

    from outfall.web.towns.access import Actor

    return Actor.local(town_called(slug), datetime.now(UTC))


def town_called(slug: str) -> "Town":
    from outfall.web.towns.models import Town

    towns = {town.slug: town for town in Town.objects.all()}
    if slug.strip().lower() not in towns:
        hint = suggestion(slug.lower(), towns) or "Set one up with: outfall init --town NAME"
        raise InputError(f"No town called {quoted(slug)} is set up. {hint}", field="--town")
    return towns[slug.strip().lower()]


def _ask_town(shipped: list[str]) -> str:
    choices = f"{', '.join(shipped)}, or the path of a rulebook"
    with suppress(EOFError):
        while sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            if answer := input(f"Which town ({choices}): ").strip():
                return answer
    raise InputError(f"Name a town: {choices}.", field="--town")


def _set_up_lines(town: "Town", address: str, email: str = "", name: str = "") -> list[str]:
    """The set-up link, if the town has no administrator or ``email`` is not yet one."""
    from django.conf import settings

    from outfall.law import words
    from outfall.web.accounts.models import plain_email
    from outfall.web.towns import staff
    from outfall.web.towns.access import Actor

    present = set(staff.administrators(town).values_list("user__email", flat=True))
    if plain_email(email) in present or (present and not email):
        return []
    try:
        invitation = staff.set_up_link(Actor.local(town, datetime.now(UTC)), email=email, name=name)
    except InputError as error:
        raise InputError(error.message, field="--name" if error.field == "name" else "--admin") from None
    until = words.when(invitation.expires_at.astimezone(town.zone))
    return [
        "",
        f"Set-up link for the administrator of {town.name}. It works once, until {until}",
        *(f"  {site}{invitation.link}" for site in (address, settings.PUBLIC_URL) if site),
    ]
