"""Every route of table.txt, read and written by every caller."""

import re

import pytest

from outfall.web.places.models import Person, Property
from tests.api.caller import operations
from tests.routes.callers import ROLES, RULEBOOKS
from tests.routes.site import COMPLAINANT, demo_site
from tests.routes.table import API, existing, listed

SIGNED_OUT = ("halfway", "link", "stranger")
CALLERS = (*ROLES, "outsider", *SIGNED_OUT)
ALLOWED = {
    **{role: CALLERS[place : len(ROLES)] for place, role in enumerate(ROLES)},
    "holder": ("reader", "admin"),
    "account": (*ROLES, "outsider"),
    "operator": ("operator",),
    "halfway": ("halfway",),
    "anyone": CALLERS,
    "secret": CALLERS,
}
NOT_RECORDS = {"django_session", "api_token", "reminders_feed"}
"""Where a visit may leave a trace: a form kept until its sender signs in, and when a token or a feed was last used."""
POSTS_TO_ITSELF = re.compile(r'<form(?![^>]* action=)[^>]* method="post"')
SPACES = sorted({route.space for route in listed()})


@pytest.fixture(scope="module")
def site(tmp_path_factory, django_db_blocker):
    with demo_site(tmp_path_factory, django_db_blocker) as site:
        yield site


@pytest.fixture(scope="module")
def private(site):
    """Finds the name of a town of the demo, or of a person or a property in one."""
    names = [*Person.objects.values_list("name", flat=True), *Property.objects.values_list("address", flat=True)]
    return re.compile("|".join(map(re.escape, [*names, *map(str.title, RULEBOOKS), *COMPLAINANT]))).search


def methods(route):
    """An operation of the API is tried by its own method, and by any that no operation at its address takes."""
    if route.space != API:
        return ["GET", "POST"]
    taken = {one["operationId"]: method for method, path, one in operations() if path == existing()[route.key]}
    return [taken[route.name], *sorted({"GET", "POST"} - set(taken.values()))]


def need_for(route, method):
    """Who may send this method, and who may send the other."""
    return (route.read, route.write) if method == "GET" else (route.write, route.read)


def callers_of(route, method):
    need, other = need_for(route, method)
    allowed = ALLOWED[other if need == "-" else need]
    spared = (allowed[1:] if method == "GET" else allowed[:-1]) if route.is_slow else ()
    # The API has one address for every town, so another town's token is always at its own.
    spared += ("outsider",) * (route.space == API)
    return [caller for caller in dict.fromkeys((*CALLERS, *allowed)) if caller not in spared]


def is_refusal(route, need, caller, answer):
    if route.space == "open311":
        return answer.status == 403
    if caller in SIGNED_OUT or need == "halfway":
        return answer.status == 401 if route.space == API else answer.location.startswith("/sign-in/?next=")
    if caller == "outsider" or need == "holder":
        return answer.status == 404
    return answer.status == 403


def fault(route, method, caller, answer):
    need, other = need_for(route, method)
    if route.space == API and method != methods(route)[0]:
        return None if answer.status == 405 else "is taken"
    if answer.status >= 500:
        return "is a fault of the server"
    if caller not in ALLOWED["inspector"] and any(detail in answer.text for detail in COMPLAINANT):
        return "names a complainant"
    may_write = method != "GET" and caller in ALLOWED.get(need, ())
    if not may_write and (changed := answer.changed - NOT_RECORDS):
        return f"changes {changed}"
    if need == "-" and answer.status == (400 if route.space == "open311" else 405):  # Its standard has no 405.
        return None
    if caller not in ALLOWED[other if need == "-" else need]:
        return None if is_refusal(route, need, caller, answer) else "is not refused"
    if may_write:
        is_wrong_code = route.key == ("outside", "start", 0) and answer.status == 404
        shut_out = answer.status in (401, 403, 404, 405) or answer.location.startswith("/sign-in/?next=")
        return "is refused" if shut_out and not is_wrong_code else None
    if route.read == "-" or (route.write == "-" and POSTS_TO_ITSELF.search(answer.text)):
        return "does more than the table says"
    leads_on = (route.name == "home" or method != "GET") and answer.location.startswith("/t/")
    return None if answer.status == route.status or leads_on else "does not open"


def routes_of(space):
    return [route for route in listed() if route.space == space]


@pytest.mark.parametrize("space", SPACES)
def test_each_caller_may_do_what_the_table_says_and_no_more(site, space):
    faults = []
    for route in routes_of(space):
        address, town = route.address(site.rows), route.town_in(site.rows)
        for method in methods(route):
            for caller in callers_of(route, method):
                answer = site.ask(caller, method, address, town)
                if found := fault(route, method, caller, answer):
                    faults.append(f"{route} {method} {address} by {caller} {found} ({answer.status} {answer.location})")
    assert not faults, "\n".join(faults)


def test_another_towns_administrator_finds_none_of_our_rows_at_their_own_address(site, private):
    faults = []
    for route in listed():
        if {route.read, route.write} & {"anyone", "account", "secret", "halfway"}:
            continue
        town = route.town_in(site.rows)
        address = route.address(site.rows, RULEBOOKS[town])
        ours = {name for name in route.rows if site.rows[name].is_own}
        for method in methods(route) if ours else ["GET"]:
            answer = site.ask("outsider", method, address, town)
            missing = answer.status in (404, 405) or (route.space == API and answer.status == 422)
            if answer.status >= 500 or (ours & set(route.arguments) and not missing):
                faults.append(f"{route} {method} {address} gives {answer.status}")
            if shown := private(answer.text):
                faults.append(f"{route} {method} {address} shows {shown[0]}")
            if ours and (changed := answer.changed - NOT_RECORDS):
                faults.append(f"{route} {method} {address} changes {changed}")
    assert not faults, "\n".join(faults)


def test_a_secret_address_with_one_letter_wrong_opens_for_nobody(site, private):
    for route in (route for route in listed() if route.read == "secret"):
        secret = site.rows[route.arguments[0]].text
        address = route.address(site.rows).replace(secret, ("2" if secret[0] != "2" else "3") + secret[1:])
        for caller in CALLERS:
            for method in methods(route):
                answer = site.ask(caller, method, address, "mockbury")
                assert answer.status in (404, 405) and answer.changed <= NOT_RECORDS, (str(route), caller, method)
                assert caller in ROLES or route.space == "public" or not private(answer.text), (str(route), caller)


def test_a_link_opens_no_row_of_another_case(site):
    theirs = site.rows | {"Code": site.rows["OtherCode"]}
    for route in routes_of("outside"):
        names_a_row = any(site.rows[name].is_own for name in route.rows[1:])
        if names_a_row or route.name == "page":
            for method in methods(route):
                answer = site.ask("link", method, route.address(theirs), "mockbury")
                assert (answer.status, answer.changed) == (404 if names_a_row else 200, set()), (str(route), method)


def test_the_walk_would_see_a_complainant_a_private_name_and_a_change(site, private):
    complaint = f"/t/mockbury/complaints/{site.rows['Complaint'].text}/"
    assert COMPLAINANT[0] in site.ask("inspector", "GET", complaint, "mockbury").text
    assert private(site.ask("reader", "GET", "/api/v1/people", "mockbury").text)
    assert "complaints_complaint" in site.ask("inspector", "POST", f"{complaint}aside/", "mockbury").changed
