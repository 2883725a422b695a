import pytest

from outfall.web.matters import actions, concordance
from outfall.web.places.actions import edit_person
from tests.matters.clerk import Clerk, moment


@pytest.fixture
def cases(actor, inspector, set_clock):
    overdue = Clerk(actor, place="40 Sample Road", summary="Antifreeze, 100% pure", assignee=inspector)
    overdue.party("ÉMILE Garage")
    overdue.served()
    mailed = Clerk(
        actor, place="7 Elm Street", summary="Grease", complainant={"name": "Nell Nextdoor", "phone": "860-555-0199"}
    )
    mailed.party("Diner")
    mailed.record("notice_served", "2026-05-19", method="certified_and_first_class_mail", tracking="7020 1234")
    closed = Clerk(actor, place="Mill Pond", summary="Foam", received=moment("2026-01-05"))
    actions.add_note(closed.actor, closed.matter, note="Only pollen")
    actions.close_case(closed.actor, closed.matter, outcome="no_violation")
    Clerk(actor, place="Ditch", summary="Leaves")
    return overdue


def found(client, **query):
    page = client.get("/t/bolton-ct/cases/", query).context["page"]
    assert page.paginator.count == len(page) or page.has_other_pages()
    return [matter.serial for matter in page]


@pytest.mark.parametrize("most_keys", [None, 2000, 0], ids=["no shelves", "few found", "many found"])
def test_searching_and_filtering(staff_client, cases, inspector, town, monkeypatch, most_keys):
    if most_keys is not None:
        monkeypatch.setattr("outfall.web.matters.filters.MOST_KEYS", most_keys)
        monkeypatch.setattr(concordance, "SHELVE_AT", 1)
        monkeypatch.setattr(concordance, "RUN", 2)
        monkeypatch.setattr(concordance, "FEW_READ", most_keys)
        concordance.shelve(town)
    expected = [
        ({}, [4, 2, 1]),
        ({"q": "sample antifreeze"}, [1]),
        ({"q": "émile"}, [1]),
        ({"q": "nextdoor"}, [2]),
        ({"q": "7020 1234"}, [2]),
        ({"q": "70201234"}, [2]),
        ({"q": "(860) 5550199"}, [2]),
        ({"q": "sample rd."}, [1]),
        ({"q": "pollen"}, [3]),
        ({"q": "OLLE"}, [3]),
        ({"q": "pollen", "show": "open"}, []),
        ({"q": "pollen grease"}, []),
        ({"q": "7 elm"}, [2]),
        ({"q": "40 elm"}, []),
        ({"q": "2026-3"}, [3]),
        ({"q": "%"}, [1]),
        ({"q": "'; drop table --"}, []),
        ({"show": "overdue"}, [1]),
        ({"show": "mail"}, [2]),
        ({"show": "stalled"}, [4]),
        ({"show": "closed"}, [3]),
        ({"who": inspector.pk}, [1]),
        ({"who": "nobody"}, [4, 2]),
        ({"show": "all", "until": "2/1/2026"}, [3]),
        ({"order": "due"}, [1, 2, 4]),
    ]
    assert [(query, found(staff_client, **query)) for query, _ in expected] == expected


def test_a_bad_filter_is_named(staff_client, cases):
    response = staff_client.get("/t/bolton-ct/cases/", {"since": "someday", "who": "x", "page": "-1", "q": "a\0"})
    assert "is not a date" in response.text


def test_a_renamed_person_is_found_by_the_new_name(staff_client, cases):
    edit_person(cases.actor, cases.dossier.parties[0].person, version=1, name="Renamed Motors")
    assert found(staff_client, q="renamed") == [1]


def test_read_only_staff_find_no_case_by_who_complained(cases, client_for, reader, actor):
    Clerk(actor, place="9 Nextdoor Lane", summary="Suds", complainant={"name": "Ned Nextdoor"})
    client = client_for(reader)
    for query, serials in {"nextdoor": [5], "nell": [], "grease nell": [], "(860) 5550199": [], "grease": [2]}.items():
        assert found(client, q=query) == serials, query
    page = client.get("/t/bolton-ct/cases/", {"q": "grease"}).context["page"][0].get_absolute_url()
    assert "Not shown to read-only staff" in (text := client.get(page).text) and "Nextdoor" not in text
