"""``outfall tokens``."""

from argparse import ArgumentParser

from outfall.cli.site import acting_in, town_argument
from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError, quoted, within

_OPTIONS = {"user": "--user", "name": "--name", "scopes": "--scope", "expires_on": "--last-day"}


def make_arguments(parser: ArgumentParser) -> None:
    town_argument(parser)
    add = parser.add_argument
    add("--user", required=True, metavar="EMAIL", help="The member of the staff whom it acts as.")
    add("--name", required=True, help="The program that will use it.")
    add(
        "--scope",
        required=True,
        action="append",
        dest="scopes",
        help="What it may do, such as read. Repeat it for more.",
    )
    add("--last-day", metavar="DATE", help="Without one, it works until it is revoked.")


def revoke_arguments(parser: ArgumentParser) -> None:
    town_argument(parser)
    parser.add_argument("number", metavar="NUMBER", help="As outfall tokens list gives it.")


def tokens_make(town: str, user: str, name: str, scopes: list[str], last_day: str | None) -> None:
    """Make an API token, and print it. It cannot be shown again."""
    with plain_errors():
        actor = acting_in(town)

        from outfall.readers.dates import read_date
        from outfall.readers.text import printable
        from outfall.web.accounts.models import User, plain_email
        from outfall.web.api import tokens

        with within("--last-day"):
            day = read_date(last_day) if last_day else None
        owner, secret = User.objects.filter(email=printable(plain_email(user))).first(), tokens.new_secret()
        wanted = " ".join(scopes).lower().replace(",", " ").split()
        try:
            tokens.make_token(actor, secret, name=name, scopes=wanted, expires_on=day, user=owner)
        except InputError as error:
            raise InputError(error.message, field=_OPTIONS.get(error.field or "")) from None
    say([secret])


def tokens_list(town: str) -> None:
    """List a town's API tokens."""
    with plain_errors():
        actor = acting_in(town)

    from outfall.law import words
    from outfall.web.api import tokens

    lines = []
    for one in tokens.listed(actor):
        used = f"Last used {words.when(one.used_at.astimezone(actor.town.zone))}" if one.used_at else "Never used"
        state = one.ended(actor.today) or (f"Works through {words.day(one.expires_on)}" if one.expires_on else "Works")
        lines.append(f"{one.pk}  {one.name}, as {one.user.email} ({', '.join(one.scopes)}). {state}. {used}")
    say(lines or ["There are none. Make one with: outfall tokens make"])


def tokens_revoke(town: str, number: str) -> None:
    """Make an API token stop working."""
    with plain_errors():
        actor = acting_in(town)

        from outfall.web.api import tokens

        if (token := next((one for one in tokens.listed(actor) if str(one.pk) == number.strip()), None)) is None:
            raise InputError(f"This town has no token {quoted(number)}. See: outfall tokens list --town {town}")
        tokens.revoke_token(actor, token)
    say([f"“{token}” no longer works."])
