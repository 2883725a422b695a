include: [common/uploads]
events:
  notice_hearing_requested:
    sent_in:
      label: A request for a hearing on the notice
      filing: &commission >-
        The written request must be filed in the office of the Water and Sewer Commission (§ 231-13C(2)), and this
        page does not reach that office. File it there too, before your time runs out.
  hearing_requested:
    sent_in: {label: A request for a hearing, filing: *commission}
  protest_filed:
    sent_in:
      label: A protest of the costs
      help: Say whether you object to the amount or to its basis, and why.
      filing: >-
        A protest is filed in writing with the Superintendent (§ 231-14B(2)). The ordinance does not say that it can
        be filed online, so deliver it on paper too, before your time runs out.
  ticket_contested:
    sent_in:
      label: A copy of your request to contest a ticket
      help: Give the date of the ticket.
      filing: >-
        To contest a ticket, apply to the office that it names, by the last day that it gives. This page does not reach
        that office (§ 231-21C; G.L. c. 40, § 21D).
  confirmation_sent:
    sent_in:
      label: Your written confirmation of a spill
      help: Say what was spilled, how much, where and when, whom you told, and what was done about it.
      filing: >-
        Written confirmation must be provided to the authorized enforcement agency (§ 231-8). The ordinance does not
        say that it can be given online, so deliver it on paper too, before your time runs out.
  upkeep_records_received:
    sent_in: {label: Your maintenance records, needs_file: true}
  milestone_met:
    sent_in: {label: A report that a milestone is met, help: "Say which one, and when."}
  suspension_response_received:
    sent_in: {label: Your response to the warning of suspension}
  statement_received:
    sent_in: {label: Your statement of the causes and of what will prevent a repeat}
  application_received:
    sent_in: {label: A permit application and its plans, needs_file: true}
  application_resubmitted:
    sent_in: {label: A revised application or plan, needs_file: true}
  application_certified:
    sent_in:
      label: Your certification of the application
      statement: I am an authorized representative of the user, and I certify that the application is accurate.
      filing: The application needs an authorized representative's signature. Attach the signed page (§ 231-9B(1)(d)).
  renewal_applied:
    sent_in: {label: An application to renew the permit, needs_file: true}
  assurance_received:
    sent_in: {label: Proof of financial assurance, needs_file: true}
  monitoring_reported:
    sent_in: {label: A self-monitoring result}
  as_built_received:
    sent_in:
      label: As-built plans
      needs_file: true
      filing: >-
        The plans must be certified by a registered professional engineer, a surveyor or a certified professional in
        erosion and sediment control (§ 231-6C(1)).
  repair_completed:
    sent_in: {label: A report that the repair is done, help: "Say what was done, and when. Photos help."}
