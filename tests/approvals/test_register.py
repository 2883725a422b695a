from outfall.web.approvals import lines
from outfall.web.matters.index import refresh
from tests.approvals.counter import PERMIT, SAFETY


def test_the_tabs_follow_time_and_changes_and_only_those_cases_are_worked_out_again(counter, set_clock, monkeypatch):
    desk, worked, real = counter(), [], lines._lines._work
    monkeypatch.setattr(lines._lines, "_work", lambda actor, cases: worked.extend(cases) or real(actor, cases))
    soon = desk.file("permit", **PERMIT | {"starts": "2026-05-22", "until": "2026-05-23"})
    lasting = desk.file("safety", **SAFETY, until="2026-05-26", place="5 Mill Street")

    def tabs(at):
        set_clock(at)
        refresh(desk.town, desk.actor.now)
        worked.clear()
        counts = {key: number for key, _, number in desk.get("approvals/").context["tabs"]}
        return [counts[key] for key in ("coming", "in_force", "expired", "ended")]

    assert tabs("2026-05-20 12:00") == tabs("2026-05-21 23:59") == [1, 1, 0, 0]
    assert worked == []
    assert tabs("2026-05-22 00:00") == tabs("2026-05-23 23:59") == [0, 2, 0, 0]
    assert tabs("2026-05-24 00:00") == [0, 1, 1, 0]
    assert worked == [soon.matter.pk]
    desk.then(lasting, "approval_revoked", reasons="Oil")
    assert tabs("2026-05-24 00:01") == [0, 0, 1, 1]
    assert worked == [lasting.matter.pk]
