"""The manual's curl commands, sent as they are written."""

import re
import shlex
from pathlib import Path
from string import Template

import pytest

from outfall.web.api.models import Scope
from outfall.web.api.v1.errors import STATUSES
from outfall.web.towns.models import Role
from tests.api.caller import Caller

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/api.md").read_text(encoding="utf-8")


@pytest.mark.same_queries
def test_the_examples_work(make_town, make_user, actor_for, set_clock, client):
    secret = Caller(actor_for(make_user(make_town("bolton-ct"), Role.COORDINATOR))).secret
    known, answers = {"API": "/api/v1", "TOKEN": secret}, []
    for line in re.findall(r"(?m)^curl (.*)", MANUAL.replace("\\\n", "")):
        path, *words = shlex.split(Template(line).substitute(known))
        options = list(zip(words[::2], words[1::2], strict=True))
        headers, body = (
            dict(text.split(": ") for flag, text in options if flag == "-H"),
            dict(options).get("--json", ""),
        )
        body = (ROOT / body[1:]).read_bytes() if body.startswith("@") else body
        response = client.generic("POST" if body else "GET", path, body, "application/json", headers=headers)
        assert response.status_code in (200, 201), response.text
        answers.append(answer := response.json())
        known = {"CASE": answer.get("id")} | known | {"VERSION": answer.get("version")}
    *_, dues, docket, _, review = answers
    assert ("appeal", "2026-05-26") in [(one["clock"], one["day"]) for one in dues["items"]]
    assert (docket["clocks"][0]["due"], review["project"]) == ("2026-03-17", "Sample Street Bakery")


def test_it_lists_every_scope_and_error():
    pages = MANUAL + (ROOT / "docs/reference/api.md").read_text(encoding="utf-8")
    assert [name for name in (*Scope.values, *STATUSES) if f"`{name}`" not in pages] == []
