"""A coordinator at the plan review pages, with the manual's example plan."""

from html import unescape
from pathlib import Path
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from outfall.web.reviews.models import Revision

BAKERY = (Path(__file__).parents[2] / "docs/examples/plan.yaml").read_text()


def text_of(response):
    return unescape(response.content.decode())


def upload(content, name="plan.yaml"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


class Desk:
    def __init__(self, client, town):
        self.client, self.town = client, town

    def url(self, route, *args):
        return reverse(f"reviews:{route}", args=[self.town.slug, *(getattr(one, "pk", one) for one in args)])

    def get(self, route, *args, **query):
        return self.client.get(self.url(route, *args), query)

    def post(self, route, *args, **values):
        return self.client.post(self.url(route, *args), {"key": uuid4().hex} | values)

    def take(self, content=BAKERY, after=None, **values):
        values = {"received_on": "2026-03-02"} | ({"file": upload(content)} if content else {}) | values
        return self.post("revise", after, **values) if after else self.post("start", **values)

    def start(self, content=BAKERY, after=None, **values):
        response = self.take(content, after, **values)
        assert response.status_code == 302, response.context["form"].errors
        return Revision.objects.latest("pk")

    def form_of(self, route, revision):
        """What a browser would send from the page, untouched."""
        form = self.get(route, revision).context["form"]
        return {"key": form.key} | {field.name: field.value() or "" for field in form if field.value() != []}

    def judge(self, revision, name, **parts):
        values = self.form_of("findings", revision) | {f"{part}-{name}": value for part, value in parts.items()}
        response = self.post("findings", revision, **values)
        revision.refresh_from_db()
        return response

    def finding(self, revision, name):
        return self.get("findings", revision).context["review"].finding(name)
