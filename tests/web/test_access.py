from outfall.web.towns.models import Membership, Role


def test_home_goes_to_the_only_town_or_offers_a_choice(staff_client, coordinator, town, other_town):
    assert staff_client.get("/").url.startswith("/t/bolton-ct/")
    Membership.objects.create(town=other_town, user=coordinator, role=Role.READ_ONLY)
    assert "Choose a town" in staff_client.get("/").text
    assert other_town.name in staff_client.get("/t/bolton-ct/people/").text
    assert staff_client.get("/t/chicopee-ma/people/add/").status_code == 403


def test_pages_carry_a_strict_content_policy(client, db):
    policy = client.get("/sign-in/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_refusals_are_pages_that_say_what_to_do(client, db):
    assert "There is no such page" in client.get("/nowhere/").text
    assert "OUTFALL_ALLOWED_HOSTS" in client.get("/sign-in/", headers={"host": "hall.example"}).text
    assert "That form has expired" in type(client)(enforce_csrf_checks=True).post("/sign-in/").text


def test_a_fault_shows_a_page_without_its_details(staff_client, monkeypatch):
    monkeypatch.setattr("outfall.web.places.views.paged", lambda *args: 1 / 0)
    staff_client.raise_request_exception = False
    response = staff_client.get("/t/bolton-ct/people/")
    assert response.status_code == 500
    assert "Something went wrong" in response.text
    assert "ZeroDivisionError" not in response.text
