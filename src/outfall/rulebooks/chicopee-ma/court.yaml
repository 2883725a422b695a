include: common/court

lists:
  actions: {injunction: Injunction, civil: Suit for civil penalties, prosecution: Criminal prosecution}

clocks:
  await_counsel: &sections {cite: "231-14A, 231-19, 231-21A, B"}
  attend_court: *sections
  obey_court: {cite: "231-14A, 231-19"}

warnings:
  referred_after_ticket:
    label: A ticket has been issued in this case
    cite: 231-21C
    on:
      event: referred_to_counsel
      where: {seeks: [civil, prosecution]}
      if: {happened: {event: ticket_issued, annulled: false, order: before}}
    text: A ticket is an alternative to a civil action or prosecution. Ask counsel which days of violation are still open to one.

tracks:
  court: *sections
