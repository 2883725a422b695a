# A made-up case. Try: outfall docket docs/examples/case.yaml --why
town: bolton-ct
as_of: March 9, 2026
respondent: business
events:
  - {event: violation_found, at: 3/2/2026 9:00 am}
  - {event: notice_issued, at: 3/2/2026}
  - {event: notice_served, at: 3/2/2026 2:00 pm, method: hand}
