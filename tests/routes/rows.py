"""The rows of the demo that the table's capitalized words stand for, with those added that the demo lacks."""

from dataclasses import dataclass
from urllib.parse import quote

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import Q
from django.utils import timezone

from outfall.web.complaints.actions import photos_of
from outfall.web.imports import uploads
from outfall.web.maps.whereabouts import whereabouts
from outfall.web.matters.models import OPEN
from outfall.web.noncompliance import actions as noncompliance
from outfall.web.noncompliance.gathering import items_of
from outfall.web.permits import batch
from outfall.web.places.actions import add_person, add_property
from outfall.web.places.merging import merge
from outfall.web.portal.links import make_link
from outfall.web.portal.visit import Visit
from outfall.web.reminders.actions import make_feed
from outfall.web.reviews.tables import replace_table
from outfall.web.spills.contacts import add_contact
from outfall.web.towns import staff
from outfall.web.towns.models import Role

CURVE = b"""bmp,infiltration_rate_in_hr,pollutant,depth_in,reduction_pct
infiltration_basin,0.27,TSS,0.4,31
infiltration_basin,0.27,TSS,2,40
"""


@dataclass(frozen=True)
class Row:
    town: str
    text: str
    is_own: bool = True
    """Whether it names a record of that town alone, and not something that any town has, such as a year."""


def first(model, town="mockbury", *conditions, **facts):
    rows = apps.get_model(model).objects.filter(*conditions, town__slug=town, **facts)
    return rows.earliest("number" if model == "matters.Entry" else "pk")


def own(row, text):
    return Row(row.town.slug, str(text))


def word(row, text):
    return Row(row.town.slug, str(text), is_own=False)


def find_rows(callers):
    found = {}
    for part in (_cases, _places, _letters, _outside, _settings, _permits, _field, _reports):
        found |= part(callers)
    return {name: row if isinstance(row, Row) else own(row, row.pk) for name, row in found.items()}


def _cases(callers):
    case = first("matters.Matter", "mockbury", OPEN, kind="case", entries__name="notice_issued")
    pictured = first("matters.Entry", "mockbury", matter__kind="case", files__content_type="image/jpeg")
    sealed = first("files.StoredFile", "exampleton", sealing__isnull=False)
    spill = first("matters.Entry", matter__kind="spill", name="spill_reported")
    approved = first("matters.Entry", matter__kind="approval", name="obstruction_approved")
    actor = callers.actor("exampleton")
    cases = apps.get_model("matters.Matter").objects.visible_to(actor).filter(OPEN)
    sold = next(one for one in cases if whereabouts(actor, one.place).difference)
    return {
        "Case": case,
        "Party": case.parties.earliest("pk"),
        "FieldStep": case.entries.filter(name="violation_found").latest("number"),
        "LegalStep": case.entries.filter(name="notice_issued").latest("number"),
        "Track": word(case, next(iter(case.town.rules.tracks))),
        "Closed": first("matters.Matter", closed_on__isnull=False),
        "Merged": first("matters.Matter", "exampleton", merged_into__isnull=False),
        "Appealed": first("matters.Matter", "exampleton", stage__icontains="hearing"),
        "Owing": first("matters.Matter", "mockbury", OPEN, stage__startswith="Payment of costs"),
        "Paid": first("matters.Matter", "fictionville", entries__name="bill_paid"),
        "Spilled": spill.matter,
        "Spill": own(spill, spill.origin),
        "Approval": approved.matter,
        "Approved": own(approved, approved.origin),
        "Sold": sold,
        "SoldProperty": sold.place,
        "Property": case.place,
        "Offense": first("places.PriorOffense"),
        "Pictured": pictured.matter,
        "Photo": pictured.files.earliest("pk"),
        "Sealed": sealed,
        "Misfiled": first("matters.Entry", "exampleton", files=sealed).matter,
        "FullRecord": first("records.Record", "exampleton", public=False),
        "PublicRecord": first("records.Record", "exampleton", public=True),
    }


def _places(callers):
    actor = callers.actor("mockbury")
    person = first("places.Person")
    twin = add_person(actor, name="Twice Typed", kind=person.kind)
    place, double = first("places.Property"), add_property(actor, address="2 Twice Typed Way")
    merge(actor, twin, into=person, reason="Typed twice")
    merge(actor, double, into=place, reason="Typed twice")
    return {
        "Person": person,
        "OtherPerson": add_person(actor, name=f"{person.name} Jr.", kind=person.kind),
        "OtherProperty": add_property(actor, address="4 Twice Typed Way"),
        "MergedPerson": twin,
        "MergedProperty": double,
    }


def _letters(callers):
    draft, worded = (
        first("letters.Letter", "exampleton", state="draft"),
        first("letters.TownWording", "exampleton", ~Q(added={})),
    )
    issued = first("letters.Letter", kind=draft.kind, state="issued")
    shared = draft.town.rules.letters[draft.kind].parts.keys() & issued.town.rules.letters[draft.kind].parts.keys()
    return {
        "Letter": issued,
        "Draft": draft,
        "Kind": word(issued, issued.kind),
        "Part": word(issued, min(shared)),
        "Worded": word(worded, worded.kind),
        "Paragraph": own(worded, next(iter(worded.added))),
    }


def _outside(callers):
    arrival = first("portal.Arrival")
    visit = Visit.by(arrival.link.code, timezone.now())
    report = first("public.Report", complaint__reporter__gt="")
    published = first("public.Report", is_published=True)
    party = first("matters.Party", "mockbury", ~Q(matter=arrival.link.matter), matter__closed_on=None)
    other = make_link(callers.actor("mockbury"), party.matter, party)
    return {
        "Arrival": arrival,
        "Link": arrival.link,
        "Code": own(arrival, arrival.link.code),
        "OtherCode": own(other, other.code),
        "OwnLetter": visit.letters[0],
        "Receipt": own(arrival, arrival.number),
        "Offer": word(arrival, next(iter(visit.offers))),
        "Report": report,
        "Complaint": report.complaint,
        "OtherComplaint": first("complaints.Complaint"),
        "ResidentsPhoto": photos_of(report.complaint)[0],
        "ReportCode": own(report, report.path.split("/")[-2]),
        "Published": own(published, published.number),
        "Jurisdiction": word(published, "jurisdiction_id=mockbury"),
    }


def _settings(callers):
    actor, reader = callers.actor("mockbury"), callers.actor("mockbury", "reader")
    invitation = staff.invite(actor, email="new@example.org", name="Noor Newcomer", role=Role.INSPECTOR)
    feed, admin = make_feed(reader, "all"), callers.clients["admin"]
    book = SimpleUploadedFile("rulebook.zip", admin.get("/t/mockbury/settings/rulebook/rulebook.zip").content)
    loaded = admin.post("/t/mockbury/settings/rulebook/", {"rulebook": book}).url
    amended = next(town for town in callers.towns.values() if town.rules.amendments)
    return {
        "Member": first("towns.Membership", role=Role.INSPECTOR),
        "Invited": invitation,
        "Invitation": own(invitation, invitation.link.split("/")[-2]),
        "Unsaved": word(feed, callers.unsaved),
        "Feed": feed,
        "FeedAddress": own(feed, feed.link.split("/")[-1].removesuffix(".ics")),
        "Token": first("api.Token", user=reader.user),
        "Rulebook": own(feed, loaded.split("/")[-2]),
        "Amendment": Row(amended.slug, quote(next(iter(amended.rules.amendments))), is_own=False),
        "ClosedDay": word(feed, first("towns.Closure").day),
        "Practice": first("practices.Practice"),
        "Contact": add_contact(actor, name="Night foreman", phone="555-0188"),
    }


def _permits(callers):
    actor = callers.actor("mockbury")
    comments, plan = first("reviews.IssuedLetter"), first("reviews.Revision", number=2)
    deficiency = first("matters.Entry", name="deficiencies_noticed")
    draft = first("noncompliance.Publication", state="draft")
    noncompliance.decide(actor, draft, {one.key: (True, "") for one in items_of(actor, draft)})
    unwritten, *others = [to for to in batch.recipients(actor) if not to.written]
    return {
        "Plan": plan,
        "Project": plan.project,
        "Treatment": word(plan, quote(plan.data["practices"][0]["id"])),
        "Commented": comments.revision,
        "Comments": comments,
        "TableChange": replace_table(actor, CURVE, None),
        "Application": first("matters.Matter", kind="permit", stage__startswith="Returned"),
        "Permit": first("matters.Entry", matter__kind="permit", name="monitoring_reported").matter,
        "Recipient": own(plan, unwritten.key),
        "Mailed": batch.write_to(actor, others[0])[0],
        "Qualified": first("construction.Inspector"),
        "Deficient": deficiency.matter,
        "Deficiency": own(deficiency, deficiency.origin),
        "Maintained": first("upkeep.Practice"),
        "DraftList": draft,
        "PublishedList": first("noncompliance.Publication", state="published"),
    }


def _field(callers):
    actor, finding = callers.actor("mockbury"), first("screening.Finding")
    basin = first("assets.Asset", kind="catch_basin")
    box = ",".join(str(at) for at in (basin.lon - 0.01, basin.lat - 0.01, basin.lon + 0.01, basin.lat + 0.01))
    layer = SimpleUploadedFile("outfalls.csv", f"name,lon,lat\nOF-900,{basin.lon},{basin.lat}\n".encode())
    return {
        "Outfall": first("assets.Asset", kind="outfall"),
        "Basin": basin,
        "Pipe": first("assets.Pipe"),
        "Parcel": first("assets.Parcel"),
        "Box": word(basin, f"zoom=17&box={box}"),
        "Spot": word(basin, f"lon={basin.lon}&lat={basin.lat}"),
        "Search": first("tracing.Search"),
        "Look": first("tracing.Look"),
        "Import": first("imports.Run"),
        "Upload": uploads.receive(actor, "outfalls", layer),
        "Visit": first("fieldwork.Visit"),
        "Task": first("fieldwork.Task", state="open"),
        "Sample": first("screening.Sample"),
        "Screened": finding.asset,
        "ScreenedDay": word(finding, finding.day),
    }


def _reports(callers):
    filing, done = first("reports.Filing"), first("activities.Done")
    return {
        "Activity": first("activities.Activity"),
        "Done": done,
        "DoneYear": word(done, done.year + 1),
        "ProgramStep": first("activities.ProgramStep", "fictionville"),
        "Year": word(filing, filing.year),
        "Filing": own(filing, filing.number),
    }
