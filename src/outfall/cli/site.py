"""``outfall init`` and ``outfall serve``."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from outfall.readers.errors import InputError
from outfall.readers.text import printable

if TYPE_CHECKING:
    from outfall.web.towns.models import Town

HOST = "127.0.0.1"
PORT = 8000


def init(
    town: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A shipped rulebook's name, or a rulebook's path. Repeat for more towns."),
    ] = None,
    admin: Annotated[str, typer.Option(metavar="EMAIL", help="The administrator's e-mail address.")] = "",
    name: Annotated[str, typer.Option(metavar="TEXT", help="The administrator's full name.")] = "",
) -> None:
    """Set up a town, and print the link with which its administrator chooses a password."""
    from django.db import transaction

    from outfall import law
    from outfall.web import site

    with _plain_errors():
        rulebooks = [law.read_rulebook(named) for named in town or [_ask_town(law.shipped_rulebooks())]]
        for data in rulebooks:
            law.parse_rulebook(data)
        lines = [f"Outfall keeps its data in {site.start()}"]

        from outfall.web.towns.actions import add_town, store_rulebook

        with transaction.atomic():
            towns = {}
            for data in rulebooks:
                added, new = add_town(data, datetime.now(UTC))
                towns[added.slug] = added
                lines.append(f"{added.name} is {'now' if new else 'already'} set up.")
                if added.rulebook != store_rulebook(data):
                    lines.append("It keeps the rulebook it was set up with, which differs from this one.")
            lines += ["", "Start the site with: outfall serve"]
            for added in towns.values():
                lines += _set_up_lines(added, site.address(HOST, PORT), admin, name)
        _say(lines)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes a free one.")] = PORT,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = HOST,
) -> None:
    """Serve the web application until stopped."""
    from outfall import law
    from outfall.web import site

    with _plain_errors():
        home = site.start()

        from outfall.web.towns.models import Town

        def announce(address: str) -> None:
            lines = [f"Outfall is serving at {address}/", f"Its data is in {home}", "Press Ctrl+C to stop."]
            if host in site.EVERY_ADDRESS:
                lines.append("Other machines must use a name or an address that is in OUTFALL_ALLOWED_HOSTS.")
            if not Town.objects.exists():
                lines += ["", "No town is set up yet. Run: outfall init --town NAME"]
                lines.append(f"NAME is one of {', '.join(law.shipped_rulebooks())}, or the path of a rulebook.")
            for town in Town.objects.all():
                lines += _set_up_lines(town, address)
            _say(lines)

        site.serve(host, port, announce)


def _ask_town(shipped: list[str]) -> str:
    choices = f"{', '.join(shipped)}, or the path of a rulebook"
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError(f"Name a town: {choices}.", field="--town")
    return str(typer.prompt(f"Which town ({choices})")).strip()


def _set_up_lines(town: "Town", address: str, email: str = "", name: str = "") -> list[str]:
    """The set-up link, if the town has no administrator or ``email`` is not yet one."""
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
        f"  {address}{invitation.link}",
    ]


def _say(lines: list[str]) -> None:
    typer.echo(printable("\n".join(lines)))


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        typer.echo(printable(f"Error: {error}"), err=True)
        raise typer.Exit(2) from None
