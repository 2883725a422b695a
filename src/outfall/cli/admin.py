"""``outfall admin restore`` and ``outfall check``."""

import sys
from argparse import ArgumentParser

from outfall.cli.site import HOST, PORT, acting_in, town_argument
from outfall.cli.terminal import plain_errors, say
from outfall.readers.errors import InputError

_NEED_HTTPS = {"security.W004", "security.W008", "security.W012", "security.W016"}
_NO_HTTPS = (
    "OUTFALL_PUBLIC_URL is not set, so Outfall does not insist on HTTPS. That will do on one machine, or with "
    "serve --https in the office. Before the site faces the internet, set it to the site's https:// address."
)


def restore_arguments(parser: ArgumentParser) -> None:
    town_argument(parser)
    add = parser.add_argument
    add("--user", required=True, metavar="EMAIL", help="The address that they sign in with, or will.")
    add("--name", default="", metavar="TEXT", help="Their full name, if they have no account yet.")
    add("--keep-role", action="store_true", help="Restore a member of the staff without making them an administrator.")


def admin_restore(town: str, user: str, name: str, keep_role: bool) -> None:
    """Print a one-time link for an administrator who has lost their password or phone, or for a new one."""
    with plain_errors():
        actor = acting_in(town)

        from django.conf import settings

        from outfall.law import words
        from outfall.web.site import address
        from outfall.web.towns.recovery import restore

        try:
            link = restore(actor, email=user, name=name, keep_role=keep_role)
        except InputError as error:
            raise InputError(error.message, field="--name" if error.field == "name" else "--user") from None
        does = (
            "sets a new password, ends any pause and turns off two-step sign-in"
            if link.resets
            else "makes a new account, since nobody signs in with that address. Check its spelling"
        )
        say(
            [
                f"Link for {link.email}, as {link.get_role_display().lower()} in {actor.town.name}. It {does}.",
                words.sentence(f"It is in the town's log, and works once, until {words.when(link.expires_at)}"),
                # Not the address in Settings: an administrator chooses that, and this link is good for every town.
                f"  {settings.PUBLIC_URL or address(HOST, PORT)}{link.link}",
                "If you reach Outfall at another address, put that in place of the part before /join/.",
            ]
        )


def check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--deploy", action="store_true", help="Also check what a site on the internet needs.")


def check(deploy: bool) -> None:
    """Check the installation's settings. It fails if there is anything to mend."""
    from django.core import checks

    from outfall.web import site

    with plain_errors():
        site.start(migrate=False)

        from outfall.web.reminders import smtp

        smtp.installed_server()
        found = [one for one in checks.run_checks(include_deployment_checks=deploy) if not one.is_silenced()]
        problems = [_NO_HTTPS if one.id in _NEED_HTTPS else str(one) for one in found if one.is_serious(checks.WARNING)]
        say(list(dict.fromkeys(problems)) or ["Nothing to mend."])
        sys.exit(1 if problems else 0)
