"""Makes the town of ``crashes.py``, then runs each command that it is sent in a fork of itself.

Loading Outfall takes far longer than a turn of the trial, so it is done once. No fork inherits an open database.
"""

import gc
import json
import os
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from benchmarks.crashes_clerks import CSRF, EMAIL, PASSWORD
from outfall import cli, law
from outfall.web import site


def set_up() -> dict[str, Any]:
    """Gives what an Office needs."""
    site.start()

    from django.conf import settings
    from django.db import connections
    from django.test import Client
    from django.urls import reverse

    from outfall.web.accounts.models import User
    from outfall.web.api import tokens
    from outfall.web.integrity.checking import check
    from outfall.web.matters.actions import open_case
    from outfall.web.towns.access import Actor
    from outfall.web.towns.actions import add_town
    from outfall.web.towns.models import Membership, Role

    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # A real one takes a second.
    town = add_town(law.read_rulebook("bolton-ct"), now := datetime.now(UTC))[0]
    user = User.objects.create_user(EMAIL, "Pat Example", PASSWORD)
    Membership.objects.create(town=town, user=user, role=Role.COORDINATOR)
    actor, browser = Actor.of(user, town, now), Client()
    tokens.make_token(actor, token := tokens.new_secret(), name="Trial", scopes=["read", "cases", "files"])
    cases = [open_case(actor, place="1 Pretend Road", summary="Oil in the gutter").pk for _ in range(10)]
    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")
    session = f"{settings.SESSION_COOKIE_NAME}={browser.cookies[settings.SESSION_COOKIE_NAME].value}"
    pages = {str(case): reverse("matters:note", args=[town.slug, case]) for case in cases}
    pages["sign_in"] = reverse("accounts:sign_in")
    cookies = {"session": session, "csrf": f"{settings.CSRF_COOKIE_NAME}={CSRF}"}
    browser.get("/api/v1/cases", headers={"Host": "localhost", "Authorization": f"Bearer {token}"})
    browser.get(pages["sign_in"], headers={"Host": "localhost"})
    assert check(town).whole
    connections.close_all()
    gc.freeze()
    return {"token": token, "cases": cases, "pages": pages, "cookies": cookies}


def fork(arguments: list[str], printed: str) -> int:
    if pid := os.fork():
        return pid
    with Path(printed).open("wb") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    cli.main(arguments)
    sys.exit()


if __name__ == "__main__":
    print(json.dumps(set_up()), flush=True)
    for asked in map(json.loads, sys.stdin):
        is_pid = isinstance(asked, int)
        print(os.waitstatus_to_exitcode(os.waitpid(asked, 0)[1]) if is_pid else fork(*asked), flush=True)
