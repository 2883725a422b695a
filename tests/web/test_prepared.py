from outfall.web.towns.models import Membership
from outfall.web.towns.prepared import prepared


def test_each_run_reads_the_rows_of_its_own_keys_afresh(
    town, other_town, coordinator, reader, outsider, django_assert_num_queries
):
    staff = prepared(
        lambda towns, but: (
            Membership.objects.filter(town__in=towns, user__is_active=True)
            .exclude(user=but)
            .select_related("user")
            .order_by("pk")
        )
    )

    def names(towns, but):
        with django_assert_num_queries(1):
            return [row.user.name for row in staff([one.pk for one in towns], but.pk)]

    assert names([town], reader) == ["Cole Cedar"]
    assert names([town], outsider) == ["Cole Cedar", "Reed Rowan"]
    assert names([other_town], reader) == ["Otto Oak"]
    assert (
        names([town, other_town], coordinator) == names([other_town, town], coordinator) == ["Reed Rowan", "Otto Oak"]
    )
    reader.memberships.all().delete()
    assert names([town, town], outsider) == ["Cole Cedar"]
    assert staff([], reader.pk) == []


def test_a_number_too_large_to_be_a_key_is_not_found(town, staff_client):
    assert staff_client.get(f"/t/{town.slug}/cases/{2**63}/").status_code == 404
