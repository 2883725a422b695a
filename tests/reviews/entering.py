"""Filling in a plan's forms as a browser would."""

from datetime import date
from html.parser import HTMLParser
from pathlib import Path

from django.urls import reverse

from outfall.readers.yamlfile import read_yaml
from outfall.web.reviews.plans import start_project

BAKERY = Path(__file__).parents[2] / "docs" / "examples" / "plan.yaml"


def bakery():
    return read_yaml(BAKERY)


class Controls(HTMLParser):
    """What a page's form would send untouched."""

    def __init__(self, html):
        super().__init__()
        self.values, self.name, self.in_text = {}, None, False
        self.feed(html[html.index("data-previewed") :])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.in_text = tag == "textarea"
        if tag in ("input", "textarea") and attrs.get("type") != "file":
            self.name = attrs["name"]
            self.values[self.name] = attrs.get("value", "")
        elif tag == "select":
            self.name = attrs["name"]
        elif tag == "option" and ("selected" in attrs or self.name not in self.values):
            self.values[self.name] = attrs["value"]

    def handle_endtag(self, tag):
        self.in_text = False

    def handle_data(self, data):
        if self.in_text:
            self.values[self.name] += data.removeprefix("\n")


class Entering:
    def __init__(self, client, actor, data):
        self.client, self.slug = client, actor.town.slug
        self.revision = start_project(actor, "Sample Street Bakery", date(2026, 3, 2), data)

    @property
    def data(self):
        self.revision.refresh_from_db()
        return self.revision.data

    def url(self, route):
        """``claimed/proposed`` or ``practice?name=B1``."""
        path, mark, query = route.partition("?")
        name, *args = path.split("/")
        return reverse(f"reviews:{name}", args=[self.slug, self.revision.pk, *args]) + mark + query

    def open(self, route):
        return Controls(self.client.get(self.url(route)).text).values

    def send(self, route, typed=None, opened=None, **options):
        opened, typed = opened or self.open(route), typed or {}
        assert set(typed) - {"upload", "preview"} <= set(opened)
        return self.client.post(self.url(route), opened | typed, **options)

    def save(self, route, typed=None):
        response = self.send(route, typed)
        assert response.status_code == 302, response.context["form"].errors
        return self.data
