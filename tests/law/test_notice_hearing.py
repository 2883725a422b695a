from outfall import law


def test_a_sustained_notice_does_not_make_a_later_order_final():
    """§ 231-13C(6): the order was never served, so no day of disobeying it is an offense."""
    events = [
        {"event": "notice_issued", "at": "2026-06-01", "offers_hearing": True},
        {"event": "notice_served", "at": "2026-06-01", "method": "hand"},
        {"event": "notice_hearing_requested", "at": "2026-06-03"},
        {"event": "hearing_decided", "at": "2026-06-10", "outcome": "sustained", "present": 5, "in_favor": 5},
        {"event": "order_issued", "at": "2026-06-15", "correct_by": "2026-06-22"},
    ]
    file = law.read_case({"town": "chicopee-ma", "as_of": "2026-06-30", "events": events})
    assert law.compute_docket(file.rulebook, file.case, file.as_of).penalties == ()
