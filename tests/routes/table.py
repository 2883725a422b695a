"""Reads table.txt, and lists the routes that there are."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.urls import get_resolver, reverse

from tests.api.caller import operations

API = "api/v1"
ROW = re.compile(r"\b[A-Z][A-Za-z]+\b")
_WRITTEN = re.compile(r"(\*)?(\w+)(?:\((.*)\))?(\?.*?)?(?:@(\w+))?(?:=([2-5]\d\d))?")


@dataclass(frozen=True)
class Route:
    space: str
    name: str
    read: str
    write: str
    arguments: tuple[str, ...]
    query: str
    town: str
    status: int
    is_slow: bool

    def __str__(self):
        return f"{self.space}:{self.name}({','.join(self.arguments)}){self.query}"

    @property
    def key(self):
        """What tells one route from another, since two may share a name."""
        return self.space, self.name, len(self.arguments)

    @property
    def rows(self):
        return ROW.findall(" ".join([*self.arguments, self.query]))

    def town_in(self, rows):
        return self.town or next((rows[name].town for name in self.rows), "mockbury")

    def address(self, rows, town=None):
        *arguments, query = (ROW.sub(lambda name: rows[name[0]].text, one) for one in (*self.arguments, self.query))
        pattern = existing()[self.key]
        if self.space == API:
            return re.sub(r"{\w+}", "{}", pattern).format(*arguments) + query
        slug = [town or self.town_in(rows)] if "<slug:slug>" in pattern else []
        return reverse(f"{self.space}:{self.name}".removeprefix("site:"), args=[*slug, *arguments]) + query


def listed():
    routes = []
    for line in Path(__file__).with_suffix(".txt").read_text().splitlines():
        if line[:1].isalpha():
            space = line
        elif line.startswith(" "):
            read, write, *written = line.split()
            for star, name, arguments, query, town, status in (_WRITTEN.fullmatch(one).groups("") for one in written):
                given = tuple(filter(None, arguments.split(",")))
                routes.append(Route(space, name, read, write, given, query, town, int(status or 200), bool(star)))
    return routes


@cache
def existing():
    """Each route's pattern, by its key. The API has a resolver of its own, behind one route of the site's."""
    api = {(API, one["operationId"], path.count("{")): path for _, path, one in operations()}
    return dict(_below(get_resolver(), "site", "")) | api


def _below(resolver, space, above):
    for one in resolver.url_patterns:
        pattern = above + str(one.pattern)
        if hasattr(one, "url_patterns"):
            yield from _below(one, one.namespace or space, pattern)
        else:
            yield (space, one.name or pattern, pattern.count("<") - pattern.count("<slug:slug>")), pattern
