# What the full export does with each model. A table that joins two others follows the first.
# "columns" explains those that the shared notes and their own names do not. "without" are kept back.
exported:
  accounts.User: {file: staff-accounts, about: "Everyone who is on the staff, or whom a record names.", without: [password, last_login, two_step, sign_outs]}
  towns.StoredRulebook: {file: rulebooks, about: Each version of the rulebook that the town or one of its letters rests on., columns: {content: The rulebook as JSON.}}
  towns.Town: {file: town, about: The town and its letterhead., columns: {slug: Its name in addresses., readings: How it reads its ordinance where that is unclear.}}
  towns.Closure: {file: closures, about: Days on which the offices were or will be shut.}
  towns.Membership: {file: staff-roles, about: Each member of the staff and their role.}
  towns.LogHead: {file: log-end, about: The length of the log and the hash of its last entry.}
  towns.LogEntry:
    file: log
    about: Every change, each sealed to the one before it.
    columns: {body: The text that was hashed. The other columns repeat parts of it., hash: The SHA-256 of the hash before it followed by the body., subject: The table and key of what changed., link: Its page in Outfall.}
  files.Sealing: {file: sealings, about: Orders that a file be shown to nobody., columns: {copies: The hashes of documents that reproduce the file.}}
  files.StoredFile: {file: stored-files, about: Photos and documents. files.csv says where each is in this export.}
  places.Person: {file: people, about: "Owners, tenants, contractors, companies and agencies."}
  places.Property: {file: properties, about: Parcels and other places that cases concern., columns: {key: The address in a form for matching.}}
  places.PriorOffense: {file: prior-offenses, about: Offenses from before these records began.}
  matters.Matter:
    file: cases
    about: Cases, spills, permits and approval files. The entries are the record, and these columns its present state.
    columns: {year: The first part of the case's number., serial: The second part of the case's number., town_deadlines: The town's own deadlines that were met or have passed.}
    without: [search_text, discharges, settled, fingerprint, stale_at]
  matters.Complainant: {file: complainants, about: Who complained. This may be exempt from disclosure., columns: {former: Details that were changed or cleared.}}
  matters.Party: {file: case-parties, about: Who may have to answer for each case.}
  matters.Entry:
    file: case-entries
    about: Every step, note and change on a case. A mistake is mended by a further entry that supersedes it.
    columns:
      number: Its place among the case's entries.
      happened_at: The moment at which it happened, if the hour is known.
      history: Whether it was entered as earlier history.
      schema: The version of the entry's format.
      name: For a step, its event in the rulebook. For a change, what was done.
      happened_on: The day on which it happened.
      values: The amounts, dates and choices that the rulebook's event asks for.
      answers: The origin of the entry that this one answers.
      reason: Why it was recorded although it would not stand, or why it supersedes another.
      origin: The first entry in its chain of corrections.
  matters.Due:
    file: case-deadlines
    about: What each open case was waiting for at the time of the export, as Outfall worked it out.
    columns: {side: Who must act., is_right: Whether it is a right and not a duty., day: The day on which it is due or since which mail has waited., at: The hour at which it is due if one is set., ends_at: When its time runs out., clock: Its name in the rulebook., cite: The section that sets it., is_term: Whether it only ends an approval or the like., opens_at: Doing it before this moment does not count.}
  matters.Proceeding: {file: case-proceedings, about: "The state of each appeal, order or the like, as Outfall worked it out."}
  matters.ProvenOffense: {file: proven-offenses, about: Offenses proven in one case that count as prior offenses in later ones.}
  letters.Letter: {file: letters, about: "Letters, drafted or issued.", columns: {answers: What staff gave for its blanks., edits: Wording that staff changed.}}
  letters.Issue: {file: letters-issued, about: Each letter as it went out., columns: {record: Its text and the deadlines and facts behind it as JSON.}}
  letters.SignedCopy: {file: letters-signed, about: Scans of signed letters. The files are on the entry.}
  letters.TownWording: {file: letter-wording, about: Each version of the town's own wording for a kind of letter.}
  practices.Practice: {file: adopted-practices, about: Practices that the town has adopted and its letters can require.}
  spills.Contact: {file: spill-contacts, about: Whom the town calls about a spill.}
  records.Record:
    file: case-records
    about: Records of a case and public-records versions, as PDFs were made of them.
    columns: {holds: The hashes of the files that it shows., choices: What staff ticked and typed., report: What was withheld., entries: How many entries the case had.}
    without: [complainants]
  records.Release: {file: case-records-released, about: To whom each public-records version went.}
  reminders.Mailer: {file: mail-settings, about: The town's mail server., without: [username, sealed_password]}
  reminders.Subscription: {file: digest-choices, about: Which cases each person's morning digest covers.}
  reviews.Project: {file: plan-projects, about: Developments whose plans the town reviews.}
  reviews.Revision: {file: plan-revisions, about: Each submission of a plan., columns: {text: The plan file as JSON.}}
  reviews.Superseded: {file: plan-earlier-texts, about: A revision's plan as it stood before each change., columns: {text: The plan file as JSON.}}
  reviews.IssuedLetter: {file: plan-letters, about: Comment letters as they went out., columns: {plan_file: The plan that it was written from., table_changes: The town's treatment tables then in force.}}
  reviews.TableChange: {file: treatment-tables, about: Treatment tables as the town set them., columns: {text: The curves that differ from the shipped table as CSV.}}
  permits.PlanLink: {file: permit-plans, about: The project in which each permit's plan is reviewed.}
  construction.Inspector: {file: site-inspectors, about: People whom the town holds qualified to inspect a site., columns: {ground: Why they are qualified.}}
  construction.Referral: {file: site-referrals, about: The case that a permit's deficiency notice became., columns: {notice: The origin of the notice's entry.}}
  construction.SiteRow: {file: sites, about: "Each permit's site, as Outfall worked it out.", columns: {why: Why it calls for a visit., arranged: The inspections that are waiting.}, without: [fingerprint, stale_at]}
  construction.BondRow: {file: bonds, about: "Each bond in dollars, as Outfall worked it out from the entries."}
  upkeep.Practice: {file: maintained-practices, about: The file whose holder must maintain each practice on the map., columns: {planned: Its ID in the plan., schedule: Its tasks and how often they are done.}}
  noncompliance.Publication: {file: noncompliance-lists, about: Each period's list of significant noncompliance., columns: {decisions: What staff said of each item., items: The items with their evidence.}}
  portal.Link: {file: party-links, about: "The links given to parties, without their codes.", without: [seed, lookup]}
  portal.Arrival: {file: party-submissions, about: What parties sent in by their links., columns: {filing: What the sender was told about filing it.}, without: [fingerprint]}
  assets.Asset: {file: structures, about: "Outfalls, catch basins, practices and whatever else is inspected at one spot.", columns: {layer: The kind of file that it belongs in., type: The town's own word or code for it.}}
  assets.Pipe: {file: pipes, about: Pipes and channels.}
  assets.Parcel: {file: parcels, about: The assessor's parcels., columns: {address_key: The address in a form for matching.}}
  maps.BaseMap: {file: base-map, about: "The map under the town's layers, without its address, which may hold a key.", without: [address]}
  tracing.Search: {file: source-searches, about: Searches for the source of a discharge., columns: {included: The dead ends that are taken to be connected.}}
  tracing.Look: {file: source-search-looks, about: What was found in each structure during a search.}
  imports.Run: {file: imports, about: Each import of a file., columns: {rejections: Each row that was refused and why., choices: How its columns were read.}, without: [journal, signatures]}
  complaints.Complaint: {file: complaints, about: Complaints that residents sent or another system took. The senders' details may be exempt from disclosure.}
  public.Page: {file: public-page, about: The town's choices for its public pages.}
  public.Report: {file: resident-reports, about: What a complaint has besides when a resident sent it online., columns: {via: The program that passed it on.}, without: [seed, lookup]}
  public.Reply: {file: resident-replies, about: What staff told the sender of a report.}
  fieldwork.Edition: {file: checklists, about: Each version of a checklist., columns: {content: Its questions.}}
  fieldwork.Foreman: {file: checklist-foremen, about: Who gets the tasks that a checklist opens.}
  fieldwork.Visit: {file: visits, about: "Inspections and screenings: each a checklist, filled in.", columns: {answers: By the ID of each question in the checklist., struck: It only says that the visit which it supersedes never happened.}}
  fieldwork.Task: {file: tasks, about: Work that a visit found to be needed or that someone added., columns: {fault: The ID of the checklist's item.}}
  screening.Sample: {file: samples, about: Water taken at one site at one time., columns: {code: The sample's number., unlinked: Staff took it off its structure.}}
  screening.Result: {file: sample-results, about: Each measurement of a sample., columns: {qualifier: "Whether the result is below or above the value, or was not detected."}}
  screening.TownPermit: {file: state-permit, about: What the town has said of its state permit., columns: {checked: The figures that it confirmed or changed.}}
  screening.Ranking: {file: outfall-ranks, about: Each outfall's rank and its turn to be screened.}
  screening.Finding: {file: outfall-findings, about: "What an outfall's screenings and samples of one day come to, and what the town did.", columns: {times: The permit's follow-up times when the case was opened.}}
  reports.Answer: {file: annual-report-answers, about: What staff said to each question of a year's report., columns: {value: A figure in place of the computed one., computed: What the records gave at the time.}}
  reports.Filing: {file: annual-reports, about: Annual reports as they were filed., columns: {report: The report as JSON.}}
  reports.FiledList: {file: annual-report-lists, about: The records behind each figure of a filed report., columns: {rows: The records as JSON.}}
  activities.Activity: {file: activities, about: "Education, sweeping, cleaning and other work for the permit."}
  activities.Opening: {file: opening-counts, about: The permit's counts from before these records began.}
  activities.Done: {file: permit-dates-met, about: The state permit's dates that were met.}
  activities.ProgramStep: {file: program-steps, about: Steps under the ordinance that belong to no case., columns: {name: Its event in the rulebook., values: What that event asks for.}}

notes:
  id: The row's key, by which other tables refer to it.
  matter_id: The case that it belongs to.
  party_id: The party to the case whom it concerns.
  entry_id: The entry that puts it on the case's record.
  asset_id: The outfall or other structure that it concerns.
  person_id: The person or company that it concerns.
  file_id: Its stored file.
  storedfile_id: The stored file.
  assignee_id: The member of the staff who has it.
  by_id: Who did it.
  recorded_at: When it was entered.
  recorded_by_id: Who entered it.
  merged_into_id: The row that it was merged into.
  label: What the pages call it.
  at: When it happened.
  removed_because: Why it was removed. A removed row counts nowhere.
  retired: Whether it is no longer in service.
  version: Counts the changes to the row.
  lon: Longitude in degrees of WGS 84.
  lat: Latitude in degrees of WGS 84.
  west: The shape's western bound in degrees.
  south: The shape's southern bound in degrees.
  east: The shape's eastern bound in degrees.
  north: The shape's northern bound in degrees.
  shape: Well-known text in degrees of WGS 84.
  key: Matches the row to later issues of the file that it was imported from.
  imported: What imported files last gave for its fields, as JSON.
  extra: The imported file's other columns, as JSON.
  sha256: The SHA-256 of the content.
  size: In bytes.
  supersedes_id: The earlier row that this one corrects or strikes out.
  diameter_in: Diameter in inches.
  rim_ft: Rim elevation in feet.
  invert_ft: Invert elevation in feet.
  from_invert_ft: Invert elevation in feet at its start.
  to_invert_ft: Invert elevation in feet at its end.
  accuracy_m: How far off the position may be, in meters.

left out:
  Secrets, or the means of signing in:
    - towns.Invitation
    - reminders.Feed
    - api.Token
    - accounts.RecoveryCode
    - otp_totp.TOTPDevice
    - sessions.Session
    - axes.AccessAttempt
    - axes.AccessAttemptExpiration
    - axes.AccessFailureLog
    - axes.AccessLog
  Passing work, which is no record of the town's:
    - towns.Receipt
    - reminders.Message
    - imports.Upload
    - public.Use
    - screening.Indexed
    - matters.Shelf
    - matters.Unshelved
    - backups.Attempt
    - integrity.Check
    - starting.Choice
  Django's own, which Outfall does not use:
    - auth.Group
    - auth.Permission
    - contenttypes.ContentType
