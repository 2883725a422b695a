"""The checklist of a new town."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from outfall.web.starting.actions import choose_step
from outfall.web.starting.progress import choices_of, progress_of
from outfall.web.starting.steps import STEPS
from outfall.web.starting.templatetags.starting import progress_for_today
from outfall.web.towns import staff
from outfall.web.towns.actions import edit_letterhead
from outfall.web.towns.models import LogEntry, Role
from tests.letters.desk import LETTERHEAD
from tests.matters.clerk import Clerk

TODAY, LIST = "/t/bolton-ct/", "/t/bolton-ct/settings/start/"


def items(actor):
    return {item.step.key: item for item in progress_of(actor, choices_of(actor)).items}


@pytest.mark.parametrize("role", [Role.ADMINISTRATOR, Role.COORDINATOR, Role.INSPECTOR])
def test_nothing_is_done_in_a_new_town_and_each_step_opens(role, other_town, make_user, actor_for, client_for):
    user = make_user(other_town, role)
    client, found = client_for(user), items(actor_for(user))
    assert [key for key, item in found.items() if not item.is_left] == []
    assert {client.get(item.url).status_code for item in found.values()} == {200}
    if role == Role.ADMINISTRATOR:
        assert list(found) == list(STEPS)


def test_steps_fit_the_role_and_the_rulebook(actor, inspector, actor_for):
    assert {"letterhead", "notice"} <= items(actor).keys()
    assert not {"staff", "backups", "permits", "noncompliance"} & items(actor).keys()
    assert "letterhead" not in items(actor_for(inspector))
    with pytest.raises(PermissionDenied):
        choose_step(actor_for(inspector), "letterhead", wanted=False)


def test_the_letterhead_says_what_it_lacks(actor):
    assert "the signer's name" in items(actor)["letterhead"].lacks
    edit_letterhead(
        actor, version=1, **{**LETTERHEAD, "signer_title": "Clerk", "signs_by_delegation": False, "delegated_on": None}
    )
    actor.town.refresh_from_db()
    assert [text.split()[-1] for text in items(actor)["letterhead"].lacks] == ["delegation"]


def test_steps_are_ticked_by_the_records(administrator, actor_for):
    actor = actor_for(administrator)
    staff.invite(actor, name="Ines", email="ines@example.org", role=Role.INSPECTOR)
    clerk = Clerk(actor, source="paper")
    clerk.served(clerk.party())
    # A notice copied from a paper file was not written here.
    assert {key for key, item in items(actor).items() if item.done} - {"spill-calls"} == {"staff", "paper"}


def test_a_skip_holds_for_the_town_unless_the_step_is_personal(staff_client, actor, administrator, actor_for):
    for key in ("parcels", "parcels", "calendar"):
        staff_client.post(LIST, {"skip": key})
    assert {key for key, item in items(actor).items() if item.skipped} == {"parcels", "calendar"}
    assert {key for key, item in items(actor_for(administrator)).items() if item.skipped} == {"parcels"}
    assert LogEntry.objects.filter(action="starting.step").count() == 2
    staff_client.post(LIST, {"restore": "parcels"})
    assert items(actor)["parcels"].is_left
    assert "has no such step" in staff_client.post(LIST, {"skip": "nothing"}, follow=True).text


def test_it_is_on_today_while_the_town_is_new_or_as_each_chooses(
    staff_client, client_for, administrator, actor, set_clock, django_assert_num_queries
):
    set_clock("2026-03-03 09:00")
    assert 'id="starting"' in staff_client.get(TODAY).text
    assert 'id="starting"' not in staff_client.post(LIST, {"hide": "", "today": "yes"}, follow=True).text
    assert 'id="starting"' in client_for(administrator).get(TODAY).text
    with django_assert_num_queries(1):
        assert progress_for_today({"actor": actor}) is None
    set_clock("2026-06-01 09:00")
    assert 'id="starting"' not in client_for(administrator).get(TODAY).text
    assert LIST in staff_client.get(reverse("towns:settings", args=["bolton-ct"])).text
    staff_client.post(LIST, {"show": ""})
    assert 'id="starting"' in staff_client.get(TODAY).text
