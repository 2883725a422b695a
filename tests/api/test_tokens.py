import re
from datetime import date
from hashlib import sha256

import pytest
from django.contrib.sessions.models import Session

from outfall.cli import main
from outfall.web.api.models import Token
from outfall.web.towns import staff
from outfall.web.towns.access import Actor
from outfall.web.towns.log import verify
from outfall.web.towns.models import LogEntry, Membership, Role
from tests.api.caller import Caller
from tests.pages import hidden

PAGE = "/t/chicopee-ma/settings/tokens/"


def test_a_token_is_shown_once_kept_only_as_a_hash_and_revoked(staff_client, api, town):
    assert "There are none yet" in staff_client.get(PAGE).text
    typed = hidden(staff_client.get(f"{PAGE}add/")) | {"name": "GIS <sync>", "scopes": ["read"]}
    assert "This day has passed" in staff_client.post(f"{PAGE}add/", typed | {"expires_on": "5/19/2026"}).text
    made = staff_client.post(f"{PAGE}add/", typed)
    api.secret = re.search(r"outfall_[0-9a-f]{48}", made.text)[0]
    assert "no-store" in made["Cache-Control"]
    token = Token.objects.get(sha256=sha256(api.secret.encode()).hexdigest())
    kept = [*Token.objects.values(), *(bytes(one.body) for one in LogEntry.objects.all())]
    assert api.secret not in str([kept, [one.get_decoded() for one in Session.objects.all()]])

    again = staff_client.post(f"{PAGE}add/", typed, follow=True).text
    assert "cannot be shown again" in again
    assert (again.count("<strong>GIS &lt;sync&gt;"), api.secret in again, "Never" in again) == (1, False, True)
    assert api.get("/town")["user"]["name"] == "Cole Cedar"
    assert "May 20, 2026" in staff_client.get(PAGE).text
    assert '"GIS <sync>","Cole Cedar"' in staff_client.get(f"{PAGE}?format=csv").text

    assert "no longer works" in staff_client.post(f"{PAGE}{token.pk}/revoke/", follow=True).text
    assert "revoked" in api.send("GET", "/town").json()["error"]
    assert verify(town) == []


def test_only_its_owner_and_an_administrator_see_or_revoke_one(actor, reader, administrator, client_for):
    revoke, low = f"{PAGE}{Caller(actor).token.pk}/revoke/", client_for(reader)
    assert "Sync" not in low.get(PAGE).text
    assert low.post(revoke).status_code == 404
    assert low.post(f"{PAGE}add/", {"name": "Mine", "scopes": ["cases"]}).context["form"].errors.keys() == {"scopes"}
    assert "Revoked" in client_for(administrator).post(revoke, follow=True).text


def test_the_list_takes_no_query_a_token(actor, staff_client, django_assert_max_num_queries):
    for _ in range(12):
        Caller(actor)
    with django_assert_max_num_queries(9):
        assert staff_client.get(PAGE).text.count("Works until revoked") == 12


def test_it_works_through_its_last_day_in_the_town(actor, set_clock):
    api = Caller(actor, expires_on=date(2026, 5, 20))
    set_clock("2026-05-20 23:59")
    assert api.get("/town")["role"] == "coordinator"
    set_clock("2026-05-21 00:00")
    assert "expired" in api.send("GET", "/town").json()["error"]


def test_it_stays_dead_when_its_owner_leaves_and_comes_back(actor, administrator, actor_for, town):
    api = Caller(actor)
    staff.remove(actor_for(administrator), Membership.objects.get(user=actor.user))
    Membership.objects.create(town=town, user=actor.user, role=Role.COORDINATOR)
    assert "has left the staff" in api.send("GET", "/town").json()["error"]


def test_the_commands_make_list_and_revoke(api, inspector, town, now, monkeypatch, capsys):
    monkeypatch.setattr("outfall.cli.tokens.acting_in", lambda slug: Actor.local(town, now))

    def run(*words):
        main(["tokens", *words, "--town", town.slug])
        return capsys.readouterr().out

    make = ("make", "--user", "INES.Ironwood@example.org", "--name", "Lab")
    api.secret = run(*make, "--scope", "read,field", "--last-day", "June 1, 2026").strip()
    assert api.get("/town")["role"] == "inspector"
    number, line = run("list").splitlines()[0].split("  ")
    assert line.startswith("Lab, as ines.ironwood@example.org (read, field). Works through")
    run("revoke", number)
    assert api.send("GET", "/town").status_code == 401
    for words, cause in {
        (*make, "--scope", "raed"): "Did you mean read?",
        (*make, "--scope", "open311"): "--scope: The scope open311 takes the coordinator role",
        ("make", "--user", "no@example.org", "--name", "Lab", "--scope", "read"): "--user: A token must belong",
        ("revoke", "99999"): "no token",
    }.items():
        with pytest.raises(SystemExit):
            run(*words)
        assert cause in capsys.readouterr().err
