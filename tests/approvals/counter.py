"""Filing through the pages, as staff do."""

import re
from html import unescape
from urllib.parse import urlencode

from django.utils import timezone

from outfall.web.approvals.records import on_file
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import edit_letterhead
from tests.letters.desk import LETTERHEAD
from tests.pages import hidden

PLACE = "12 Madeup Lane"
SAFETY = {
    "source": "dewatering",
    "subject": "Pumping out a flooded cellar",
    "reasons": "The boiler is at risk",
    "conditions": "Use a silt bag",
}
PERMIT = {"permit_number": "XX0012345", "source": "process_wastewater", "starts": "2024-01-01", "until": "2028-12-31"}


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", page.text)).split())


def heading(page):
    return unescape(re.search(r"<h1.*?>(.*?)</h1>", page.text)[1])


class Counter:
    def __init__(self, town, user, client):
        self.town, self.user, self.client, self.root = town, user, client, f"/t/{town.slug}/"

    @property
    def actor(self):
        return Actor.of(self.user, self.town, timezone.now())

    @property
    def records(self):
        return on_file(self.town, timezone.now())

    def get(self, path="", **query):
        return self.client.get(f"{path if path.startswith('/') else self.root + path}?{urlencode(query)}")

    def send(self, url, **typed):
        """Posts the form at ``url`` with the values that it starts from."""
        page = self.client.get(url)
        form = page.context["form"]
        start = {name: form[name].value() for name in form.fields if isinstance(form[name].value(), str)}
        self.sent = start | hidden(page) | {"at": self.actor.today} | typed
        return self.client.post(url, self.sent)

    def post(self, kind, **typed):
        return self.send(f"{self.root}approvals/new/{kind}/", **{"place": PLACE, "holder": "Robin Sample"} | typed)

    def file(self, kind, **typed):
        known = {one.entry for one in self.records}
        page = self.post(kind, **typed)
        assert page.status_code == 302, words(page)
        return next(one for one in self.records if one.entry not in known)

    def url(self, record, name):
        return f"{record.matter.get_absolute_url()}approvals/{record.entry.origin}/{name}/"

    def then(self, record, name, **typed):
        page = self.send(self.url(record, name), **typed)
        assert page.status_code == 302, words(page)
        return page

    def ask(self, source, day="", place=PLACE, **answers):
        return self.get("allowed/", source=source, **{"at-place": place, "on-day": day}, **answers)

    def issue(self, redirect):
        """Issues the draft that a form led to, and gives the letter."""
        self.town.refresh_from_db()
        edit_letterhead(self.actor, version=self.town.version, **LETTERHEAD)
        preview = self.client.get(redirect.url)
        assert not preview.context["gaps"]
        assert self.client.post(redirect.url, hidden(preview)).status_code == 302
        return self.client.get(redirect.url).context["letter"]
