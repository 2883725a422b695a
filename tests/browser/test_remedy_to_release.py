"""A North Salem remedy, from its plans to the release of its bond, by clicking. Dates are worked from 194-8C."""

from playwright.sync_api import expect

CONTENTS = ("competent professional", "forms and fees", "many copies", "purposes and standards", "other applications")


def test_north_salem_from_remedy_plans_to_the_release_of_the_bond(office_of, page):
    office = office_of("north-salem-ny", 1280)
    office.issue("notice", ["Illicit discharge", "Eliminate the", "By certified mail"])
    office.record("Record service")
    office.record("Record filing with the Town Clerk")
    office.on("2026-03-04 10:00")
    office.record("Record receipt of the notice")
    office.record("Record the written response")

    def stage(button, **fields):
        """Takes a step from its proceeding's page, and comes back to that page."""
        office.record(button, **fields)
        expect(page.locator(".stages")).to_be_visible()

    def submit_plans(button, timeline):
        office.click(button)
        for label in CONTENTS:
            page.get_by_label(label).select_option(label="Yes")
        page.get_by_label("reasonable timeline").select_option(label=timeline)
        office.click("Record it", "button")

    def letter(button, kind, ticks=(), **fields):
        track = page.url
        office.click(button)
        text = office.issue(kind, ["By first-class mail", *ticks], **fields)
        office.record("Record service")
        page.goto(track)
        return text

    def is_next(label):
        expect(page.locator(".stage-next h3")).to_contain_text(label)

    office.on("2026-03-24 10:00")
    office.click("Remedy plan")
    is_next("Detailed plans received")
    submit_plans("Record the plans", "No")
    office.shows("The plans lack something that the law requires")
    office.click("Record it anyway", "button")
    is_next("Plans reviewed")
    stage("Record the review", answer="Yes", **{"By whom": "The operator", "Note": "Add a timeline."})
    stage("Record the site visit", **{"By whom": "The Consulting Engineer"})
    is_next("Revision of the plans requested")
    request = letter("Ask for revised plans", "request", **{"Date for the revised plans": "2026-04-10"})
    assert "Add a timeline." in request and "by April 10, 2026" in request
    office.on("2026-04-09 10:00")
    submit_plans("Record revised plans", "Yes")
    is_next("Plans reviewed")
    office.on("2026-04-14 10:00")
    stage("Record the review", answer="No", **{"By whom": "The operator"})
    is_next("Remedy authorized")
    work = {"The remedy that": "An oil separator, as the plans of April 9 show.", "Date for completion": "2026-09-30"}
    assert "complete by September 30, 2026" in letter("Authorize the remedy", "authorization", **work)
    expect(office.deadline("Complete the authorized remedy")).to_contain_text("Wed, Sep 30, 2026")
    office.check_page()
    remedy = page.url

    office.click("Case 2026-001")
    office.click("Appeals, orders and more")
    office.click("Bond for the remedy")
    stage("Record the engineer's amount", **{"Consulting Engineer": "Eden Sample", "Amount": "18,000"})
    assert "a bond of $18,000.00" in letter("Require a bond", "demand", Amount="18000")
    office.on("2026-05-12 10:00")
    stage("Record the attorney's recommendation", **{"Town Attorney": "Bailey Sample"})
    stage("Record the Town Board's approval", **{"Date that the Board fixed": "2026-09-30"})
    office.record("Record a bond", saved=False, **{"End of its term": "2027-05-13", "Amount": "18000"})
    office.shows("The bond's term is too long")
    office.shows("Lawful dates: Wed, May 12, 2027 or earlier")
    page.get_by_label("End of its term").fill("2026-12-31")
    office.click("Record it anyway", "button")
    expect(office.deadline("Release, extend or call the bond")).to_contain_text("Thu, Dec 31, 2026")
    bond = page.url

    office.set_clock("2026-07-01 10:00")
    page.goto(remedy)
    stage("Record an inspection of the work", answer="Yes")
    office.on("2026-09-15 10:00")
    stage("Record a reinspection", answer="Yes")
    office.shows("Ended")
    page.goto(bond)
    is_next("Bond released")
    release = letter("Release the bond", "release")
    assert "releases the bond that you posted on May 12, 2026" in release and "September 15, 2026" in release
    office.shows("Ended")
    page.set_viewport_size({"width": 375, "height": 800})
    office.check_page()
    office.click("Case 2026-001")
    office.close()
