from outfall.web.portal.links import make_link
from outfall.web.portal.models import Arrival
from outfall.web.portal.visit import Visit
from tests.construction.test_bonds import BOND
from tests.construction.test_inspections import inspect, sites

OF_A_SITE = {
    *("inspection_arranged", "work_started", "work_stopped", "work_resumed", "soil_stabilized", "cover_prepared"),
    *("deficiencies_reported", "construction_completed", "performance_bond_posted", "performance_bond_extended"),
}


def test_a_permittee_is_offered_what_the_site_calls_for_and_staff_accept_it(office, client, settings):
    settings.PUBLIC_URL = "https://drains.example.org"
    matter = office.open()
    link = make_link(office.actor, matter, office.permit(matter).holder)

    def offered():
        return Visit.by(link.code, office.actor.now).offers.keys() & OF_A_SITE

    def send(event, **typed):
        client.post(f"{link.path}send/{event}/", {"sender": "Robin Sample", "message": "As we said."})
        assert office.send(Arrival.objects.get(event=event).get_absolute_url(), **typed).status_code == 302

    assert offered() == {"inspection_arranged"}
    send("inspection_arranged", kind="initial", date="5/27/2026")
    assert office.clocks(matter, "hold_initial_inspection") == [("2026-05-27", "open")]
    inspect(office, matter, "initial")
    assert offered() == {"inspection_arranged"}

    office.record(matter, "performance_bond_posted", **BOND)
    inspect(office, matter, "erosion_control", "failed", key="k2", q_is_dust="no")
    office.issue(matter, "deficiency_notice", correct_by="2026-05-27")
    assert OF_A_SITE - offered() == {"work_started", "work_resumed", "soil_stabilized", "performance_bond_posted"}
    assert any(line.startswith("To be corrected by Wed, May 27, 2026: Dust control") for line in sites(office)[0].why)

    send("deficiencies_reported")
    assert office.clocks(matter, "correct_deficiencies") == [("2026-05-27", "open")]
    assert office.clocks(matter, "check_deficiencies") == [("None", "open")]
    office.record(matter, "deficiencies_corrected")
    assert office.clocks(matter, "check_deficiencies") == [("None", "met")]
    send("construction_completed")
    assert offered() == {"inspection_arranged", "cover_prepared", "performance_bond_extended"}
