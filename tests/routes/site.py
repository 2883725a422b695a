"""A copy of the demo with its callers and rows, and what one request to it gives and changes."""

import re
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.db import connection, transaction
from django.test import override_settings
from django.utils import timezone

from outfall.web.complaints.models import Complaint
from outfall.web.https.certificates import own_context
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Complainant
from outfall.web.towns.models import Town
from tests.demo import opened
from tests.routes.callers import Callers
from tests.routes.rows import find_rows

COMPLAINANT = ("Zebedee Quillfeather", "999-555-0100", "zq@complainant.example")
_WRITE = re.compile(r'\s*(?:INSERT|REPLACE|UPDATE|DELETE)[A-Z ]* "?(\w+)')


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict[str, str]
    text: str
    changed: set[str]
    """The tables in which a row was added, changed or removed."""

    @classmethod
    def of(cls, response, changed=()):
        text = response.getvalue().decode(errors="replace")
        headers = {name: value for name, value in response.items() if name != "Content-Length"}
        return cls(response.status_code, headers, text, set(changed))

    @property
    def location(self):
        return self.headers.get("Location", "")

    @property
    def is_page(self):
        return self.text.lstrip().lower().startswith("<!doctype html")


class Site:
    def __init__(self):
        name, phone, email = COMPLAINANT
        Complainant.objects.update(name=name, phone=phone, email=email)
        Complaint.objects.exclude(reporter="").update(reporter=name, phone=phone, email=email)
        Town.objects.update(public_address="https://stormwater.example")
        self.callers = Callers()
        self.rows = find_rows(self.callers)
        self.callers.hold_link(self.rows["Code"].text)
        for town in Town.objects.all():
            refresh(town, timezone.now())
            # These bring the other indexes up to date, which is the one thing that reading a page may write.
            for page in ("field/", "field/outfalls/", "permits/bonds/"):
                self.callers.clients["operator"].get(f"/t/{town.slug}/{page}")

    def ask(self, caller, method, address, town):
        """``town`` chooses the caller's token. Whatever the request changes is undone."""
        client, secret = self.callers.clients[caller], self.callers.secrets.get((caller, town), "")
        cookies, changed = client.cookies.copy(), set()
        if address.startswith("/api/"):
            sent = {"data": "{}", "content_type": "application/json", "headers": {"Authorization": f"Bearer {secret}"}}
        else:  # A form with no field at all would be taken for one that was never sent.
            sent = {"data": f"api_key={secret or 'none'}", "content_type": "application/x-www-form-urlencoded"}

        def watch(execute, sql, parameters, many, context):
            result = execute(sql, parameters, many, context)
            if (written := _WRITE.match(sql)) and (context["cursor"].rowcount or "RETURNING" in sql):
                changed.add(written[1])
            return result

        with transaction.atomic(), connection.execute_wrapper(watch):
            response = client.generic(method, address, **sent | ({"data": ""} if method == "GET" else {}))
            answer = Answer.of(response, changed)
            transaction.set_rollback(True)
        client.cookies = type(client.cookies)(cookies)
        return answer


@contextmanager
def demo_site(tmp_path_factory, django_db_blocker):
    secure = override_settings(SECURE_URL="https://hall.example", OWN_AUTHORITY=True)
    with opened(tmp_path_factory, django_db_blocker), secure:
        own_context(settings.HOME, ["hall.example"], timezone.now())
        yield Site()
