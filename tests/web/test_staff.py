from datetime import timedelta

import pytest
from django.utils import timezone

from outfall.readers.errors import InputError
from outfall.web.accounts.models import User
from outfall.web.towns import recovery, staff
from outfall.web.towns.models import Invitation, Membership, Role

CHOSEN = {"name": "Nell Nettle", "password": "marsh wren gravel", "again": "marsh wren gravel"}


@pytest.fixture
def admin(actor_for, administrator):
    return actor_for(administrator).at(timezone.now())


def invite(actor, email="Nell@example.org"):
    return staff.invite(actor, email=email, name="Nell Nettle", role=Role.INSPECTOR)


def held(user):
    return user.memberships.earliest("pk")


def test_a_link_makes_an_account_once(client_for, administrator, client):
    form = {"name": "Nell", "email": "Nell@example.org", "role": Role.INSPECTOR.value}
    page = client_for(administrator).post("/t/bolton-ct/settings/staff/add/", form, follow=True)
    link = Invitation.objects.get().link
    assert f"http://testserver{link}" in page.text
    assert client.post(link, {**CHOSEN, "email": "other@example.org"}, follow=True).status_code == 200
    nell = User.objects.get(email="nell@example.org")
    assert (nell.name, held(nell).role) == ("Nell Nettle", Role.INSPECTOR)
    assert nell.check_password("marsh wren gravel")
    assert client.get(link).status_code == 404


def test_a_weak_password_does_not_spend_the_link(admin, client):
    link = invite(admin).link
    assert "too short" in client.post(link, {**CHOSEN, "password": "wren", "again": "wren"}).text
    assert "passwords differ" in client.post(link, {**CHOSEN, "again": "wren"}).text
    assert client.post(link, CHOSEN).status_code == 302


def test_expired_replaced_canceled_and_mistyped_links_do_not_work(admin, client):
    expired = invite(admin.at(admin.now - timedelta(days=7, minutes=1)), "old@example.org")
    replaced, canceled = invite(admin), invite(admin)
    staff.cancel_link(admin, canceled)
    good = invite(admin, "good@example.org").link
    for link in (expired.link, replaced.link, canceled.link, good[:-3] + "/", "/join/%00/"):
        assert "no longer works" in client.post(link, CHOSEN).text


def test_a_link_never_sets_the_password_of_an_existing_account(admin, outsider, client, client_for, password):
    link = invite(admin, outsider.email).link
    for holder in (client, client_for(admin.user)):
        assert "already has an account" in holder.post(link, CHOSEN).text
    outsider.refresh_from_db()
    assert outsider.check_password(password)
    assert outsider.memberships.count() == 1
    client_for(outsider).post(link, {"key": "k"})
    assert outsider.memberships.count() == 2


def test_a_set_up_link_cannot_claim_an_existing_account(admin, outsider, client):
    response = client.post(staff.set_up_link(admin).link, {**CHOSEN, "email": outsider.email.upper()})
    assert "already has an account" in response.text


def test_a_member_of_one_town_can_be_given_a_new_password(admin, inspector, client):
    client.post(recovery.reset_link(admin, held(inspector)).link, CHOSEN)
    inspector.refresh_from_db()
    assert inspector.check_password("marsh wren gravel")


def test_a_member_of_two_towns_cannot_even_by_an_earlier_link(admin, inspector, other_town, client, password):
    earlier = recovery.reset_link(admin, held(inspector)).link
    Membership.objects.create(town=other_town, user=inspector, role=Role.ADMINISTRATOR)
    assert "another town" in client.post(earlier, CHOSEN).text
    inspector.refresh_from_db()
    assert inspector.check_password(password)


def test_the_last_administrator_stays(admin):
    with pytest.raises(InputError, match="only administrator"):
        staff.remove(admin, held(admin.user))
    with pytest.raises(InputError, match="only administrator"):
        staff.change_role(admin, held(admin.user), Role.COORDINATOR)


def test_a_removed_administrator_loses_the_town_and_their_links(admin, coordinator, client_for, client):
    link, theirs = invite(admin).link, client_for(admin.user)
    staff.change_role(admin, held(coordinator), Role.ADMINISTRATOR)
    successor = client_for(coordinator)
    assert link not in successor.get("/t/bolton-ct/settings/staff/").text
    successor.post(f"/t/bolton-ct/settings/staff/{held(admin.user).pk}/remove/")
    assert theirs.get("/t/bolton-ct/people/").status_code == 404
    assert client.get(link).status_code == 404


def test_two_administrators_leaving_at_once_leave_one(at_once, admin, make_user, town, actor_for):
    second = actor_for(make_user(town, Role.ADMINISTRATOR))
    at_once(lambda: staff.remove(admin, held(admin.user)), lambda: staff.remove(second, held(second.user)))
    assert staff.administrators(town).count() == 1
