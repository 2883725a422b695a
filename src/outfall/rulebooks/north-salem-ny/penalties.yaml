defects:
  notice_service_invalid:
    id: service_invalid
    label: The notice was not properly served
    cite: 194-8C(1)
    on:
      event: notice_served
      if: {not: {field: method, is: [certified_mail, registered_mail, certified_and_first_class_mail]}}
    text: A notice must go by certified or registered mail, with a return receipt requested.
    remedy: It stands as soon as it is mailed in one of those ways.
  decision_service_invalid:
    id: service_invalid
    label: The decision was not properly mailed
    cite: 194-14
    on: {event: decision_mailed, if: {not: {field: method, is: [certified_mail, certified_and_first_class_mail]}}}
    text: The decision must go by certified mail.
    remedy: It stands as soon as it is sent by certified mail.
  notification_invalid:
    label: This is not notice of the spill
    cite: 194-13
    on: {event: town_notified, if: {not: {field: method, is: [phone, fax, in_person]}}}
    text: The town must be told of a spill by phone, by fax or in person.
    remedy: It counts as soon as the town is told in one of those ways.
  bond_term_too_long:
    label: The bond's term is too long
    cite: 194-8C(8)
    on: {event: bond_posted, if: {time: {field: until}, after: {count: 1 year}}}
    text: A bond must call for the remedy to be complete within one year.
    remedy: It stands with a term of one year or less.
    working: {count: 1 year}
  bond_extension_too_long:
    id: bond_term_too_long
    label: The bond's extension is too long
    cite: 194-8C(8)
    on:
      event: bond_extended
      if:
        time: {field: until}
        after: &one_year_more {count: 1 year, from: {field: until, of: {event: bond_posted, also: defective}}}
    text: A bond may be extended by one year at most.
    remedy: It stands if it ends within one year of the bond's first term.
    working: *one_year_more
  alternative_remedy_barred:
    label: An alternative remedy is barred
    cite: 194-17A(2)
    on: {event: alternative_remedy_granted, if: {fact: prior_offenses, above: 0}}
    text: An alternative remedy is only for someone with no earlier violation, and this respondent has one on record.
    remedy: This cannot stand while that offense is on record.

warnings:
  appeal_lapsed_unserved:
    label: The time to appeal ran out before the notice was served
    cite: 194-14
    on:
      event: notice_issued
      if:
        all:
          - {clock: appeal, status: [lapsed, late]}
          - any:
              - {not: {happened: {event: notice_served, if: {not: {time: this, after: {clock: appeal}}}}}}
              - {time: {moment: receipt}, after: {clock: appeal}}
    text: The 15 days run from the day the notice was issued, so the respondent had no chance to use them. Consider issuing a new notice.
  received_without_service:
    label: The notice was received, but not properly served
    cite: 194-8C(1)
    on:
      event: notice_received
      annulled: false
      if: {all: [{happened: {event: notice_served, also: defective}}, {not: {happened: notice_served}}]}
    text: The respondent's periods are counted from this receipt, but the town should not rely on them until it mails the notice properly.

penalties:
  fine:
    label: Fine on conviction
    cite: 194-8D
    runs:
      - starts: violation_found
      - starts:
          event: reinspected
          where: {corrected: false}
          if:
            all:
              - {happened: {event: reinspected, where: {corrected: true}, order: before}}
              - {happened: {event: violation_found, annulled: false, order: before}}
    every: 7 days
    part_counts: {reading: weeks, options: {whole: false, started: true}}
    tiers:
      - {max: 350}
      - {min: 350, max: 700}
      - {min: 700, max: 1000}
    tier_by: {reading: tiers, options: {by_case: case, by_offense: offense}}
    look_back: 5 years
    note: A court imposes this, and may add or substitute up to six months in jail.

fines:
  imposed_by: convicted

proven:
  on: {event: convicted, annulled: false}
  committed: {first: [{event: violation_found}, this]}

costs:
  cite: 194-15
