# A made-up town and a made-up ordinance, built from the parts that no shipped rulebook uses.
format: 1
id: elm-falls
town: {name: City of Elm Falls, short_name: Elm Falls, state: MN, time_zone: America/Chicago, department: Public Works}
ordinance: {title: Drainage Code, effective: 2020-01-01}
titles:
  enforcer: {title: City Engineer, cite: "1"}
  delegate: {title: Deputy Engineer, cite: "1"}
  appeals: {title: Drainage Board, cite: "5"}
calendar:
  cite: "2"
  on_saturday: monday
  on_sunday: monday
  holidays:
    - {name: Founders' Day, month: 3, day: 10}
    - {name: Independence Day, month: 7, day: 4}
meetings:
  board: {label: meeting of the Drainage Board, weekday: tuesday, weeks: [2, -1], at: "7:00 pm"}
counting:
  moves: {respondent: {all: []}}
violations:
  dumping: {label: Dumping, cite: "3", text: Nothing but rain may go down the drain.}

procedure: [violation_found, corrected, reinspected, appeal_filed, appeal_heard, pond_accepted, report_filed, pond_removed]
events:
  violation_found: {label: Violation found, action: Record a violation, topic: Notice, presumed: false}
  corrected: {label: Corrected, action: Record the correction, topic: Notice}
  reinspected:
    label: Reinspected
    action: Record a reinspection
    topic: Notice
    fields:
      corrected: {type: flag, label: "Was it corrected?", required: true}
  appeal_filed: {label: Appeal filed, action: Record an appeal, topic: Appeal}
  appeal_heard: {label: Appeal heard, action: Record the hearing, topic: Appeal, follows: appeal_filed}
  pond_accepted: {label: Pond accepted, action: Accept a pond, topic: Upkeep}
  report_filed: {label: Report filed, action: Record a report, topic: Upkeep}
  pond_removed: {label: Pond removed, action: Record its removal, topic: Upkeep}
correction:
  found: violation_found
  claimed: corrected
  reported: corrected
  confirmed: {event: reinspected, where: {corrected: true}}
  refuted: {event: reinspected, where: {corrected: false}}

penalties:
  fine:
    label: Fine
    cite: "7"
    runs: {starts: violation_found}
    every: 1 day
    tiers:
      - {max: 50, if: {fact: respondent, is: individual}}
      - {max: 75, if: {fact: respondent, is: individual}}
      - {max: 500, if: {fact: respondent, is: business}}
    look_back: calendar_year

discharges:
  facts:
    source: {type: choice, label: "What is it?", choices: {rain: Rain, other: Something else}}
  rules:
    - {sources: rain, verdict: exempt, cite: "3", text: Rain is allowed.}
    - {verdict: prohibited, cite: "3", text: Nothing else is.}
