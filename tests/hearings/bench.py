"""Cases brought to the door of a hearing. Each begins on Monday, March 2, 2026."""

from outfall.web.letters.actions import write_and_issue
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.steps import Draft, check_steps, record_step, record_steps
from tests.matters.clerk import moment

CHAIR = "Quinn Quorum\nChair"


def write(desk, kind, **answers):
    return write_and_issue(desk.actor, desk.matter, desk.party, kind, **{"method": "hand"} | answers)


def insist(desk, name, **values):
    """Records a step whatever is wrong with it."""
    draft = Draft(name, desk.actor.now, values, desk.party)
    seen = [one.key for one in check_steps(desk.actor, Dossier.load(desk.matter), [draft])]
    record_step(desk.actor, desk.matter, draft, acknowledged=seen, reason="It happened.")


def _past(desk, rows):
    """Records steps of 2026 in one go, and leaves the desk at the last."""
    drafts = [Draft(name, moment(f"2026-{at}"), values, desk.party) for at, name, values in rows]
    record_steps(desk.on(f"2026-{rows[-1][0]}").actor, desk.matter, drafts)
    return desk


_APPEALED = [
    ("03-02 10:00", "notice_issued", {}),
    ("03-02 14:00", "notice_served", {"method": "hand"}),
    ("03-06 09:00", "reinspected", {"corrected": False}),
    ("03-06 10:00", "citation_issued", {"amount": 100}),
    ("03-06 11:00", "citation_served", {"method": "hand"}),
    ("03-10 10:00", "appeal_filed", {"reasons": "It was <b>rain</b>."}),
]


def bolton_appeal(desk):
    """Cited on Friday, March 6, and appealed on Tuesday, March 10."""
    return _past(desk, _APPEALED)


def bolton_review(desk):
    """Review is asked for on Wednesday, April 1, so its 30 days end on Friday, May 1."""
    denied = [("03-16 10:00", "appeal_decided", {"outcome": "affirmed"}), ("03-16 11:00", "decision_notified", {})]
    return _past(desk, [*_APPEALED, *denied, ("04-01 10:00", "review_requested", {}), ("04-01 10:05", "fee_paid", {})])


def chicopee_request(desk, kind="enforcement"):
    """A hearing is asked for on Friday, March 6: 30 days end on Sunday, April 5, and 5 on Wednesday, March 11."""
    insist(desk, "order_issued", kind=kind)
    served = ("03-02 14:00", "order_served", {"kind": kind, "method": "hand"})
    return _past(desk, [served, ("03-06 10:00", "hearing_requested", {})])


def north_salem_appeal(desk):
    """Filed on Thursday, March 5. The 30 days end on Saturday, April 4, and move to Monday, April 6."""
    mailed = ("03-02 14:00", "notice_served", {"method": "certified_mail"})
    return _past(desk, [_APPEALED[0], mailed, ("03-05 10:00", "appeal_filed", {})])
