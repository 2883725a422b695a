"""Cases brought to the door of a hearing. Each begins on Monday, March 2, 2026."""

from outfall.web.letters.actions import write_and_issue
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.steps import Draft, check_steps, record_step

CHAIR = "Quinn Quorum\nChair"


def write(desk, kind, **answers):
    return write_and_issue(desk.actor, desk.matter, desk.party, kind, **{"method": "hand"} | answers)


def insist(desk, name, **values):
    """Records a step whatever is wrong with it."""
    draft = Draft(name, desk.actor.now, values, desk.party)
    seen = [one.key for one in check_steps(desk.actor, Dossier.load(desk.matter), [draft])]
    record_step(desk.actor, desk.matter, draft, acknowledged=seen, reason="It happened.")


def bolton_appeal(desk):
    """Cited on Friday, March 6, and appealed on Tuesday, March 10."""
    desk.record("notice_issued")
    desk.on("2026-03-02 14:00").record("notice_served", method="hand")
    desk.on("2026-03-06 09:00").record("reinspected", corrected=False)
    desk.on("2026-03-06 10:00").record("citation_issued", amount=100)
    desk.on("2026-03-06 11:00").record("citation_served", method="hand")
    desk.on("2026-03-10 10:00").record("appeal_filed", reasons="It was <b>rain</b>.")
    return desk


def bolton_review(desk):
    """Review is asked for on Wednesday, April 1, so its 30 days end on Friday, May 1."""
    bolton_appeal(desk).on("2026-03-16 10:00").record("appeal_decided", outcome="affirmed")
    desk.on("2026-03-16 11:00").record("decision_notified")
    desk.on("2026-04-01 10:00").record("review_requested")
    desk.on("2026-04-01 10:05").record("fee_paid")
    return desk


def chicopee_request(desk, kind="enforcement"):
    """A hearing is asked for on Friday, March 6: 30 days end on Sunday, April 5, and 5 on Wednesday, March 11."""
    insist(desk, "order_issued", kind=kind)
    desk.on("2026-03-02 14:00").record("order_served", kind=kind, method="hand")
    desk.on("2026-03-06 10:00").record("hearing_requested")
    return desk


def north_salem_appeal(desk):
    """Filed on Thursday, March 5. The 30 days end on Saturday, April 4, and move to Monday, April 6."""
    desk.record("notice_issued")
    desk.on("2026-03-02 14:00").record("notice_served", method="certified_mail")
    desk.on("2026-03-05 10:00").record("appeal_filed")
    return desk
