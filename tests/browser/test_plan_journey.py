"""A made-up site from the permit question to its second revision, by the forms alone."""

from playwright.sync_api import expect

from outfall.web.towns.models import Role

RATING = "Elevation (ft)\tOutflow (cfs)\tStorage (acre-ft)\n50\t0\t0\n52\t0.2\t0.3\n54\t0.4\t0.7"


def test_from_the_permit_question_to_a_second_revision(page, sign_in, make_town, make_user):
    def follow(*names):
        for name in names:
            page.get_by_role("link", name=name, exact=name in ("The plan", "Letter")).first.click()

    def send(button="Save", **entries):
        for name, value in entries.items():
            entry = page.locator(f"main [name='{name}']")
            if entry.evaluate("entry => entry.tagName") == "SELECT":
                entry.select_option(label=value)
            else:
                entry.fill(value)
        with page.expect_navigation():
            page.get_by_role("button", name=button, exact=True).click()

    main, peak = page.locator("main"), page.locator("#finding-peak_rate_2yr")
    sign_in(make_user(make_town("chicopee-ma"), Role.COORDINATOR))
    follow("Plans", "Is a permit needed?")
    send("Answer", disturbed_sqft="50,000")
    expect(main).to_contain_text("A permit is required")  # Over an acre, by 231-3B(3).
    send("Start the review", name="Sample Depot")

    follow("Enter the plan", "Rainfall and method")
    depths = {"depth-2": "3", "depth-10": "5", "depth-25": "6", "depth-100": "8"}
    send(source="Typed depths", distribution="Type III", **depths)
    follow("Open the existing model", "Add a catchment")
    send(id="Field", to="Brook", area="1", cn="74", tc_min="15")
    follow("See the proposed drainage", "Paste catchments")
    send(table="Lot\t1\t98\t6\tBasin")
    expect(main).to_contain_text("The existing model has no design point Basin, only Brook.")
    follow("Add a pond")
    send(id="Basin", to="Brook", described="A rating table", rating=RATING)
    expect(main).not_to_contain_text("has no design point")
    follow("Findings")
    # All 2.77 in of the lot's runoff is 0.23 acre-ft, at which the basin lets out 0.15 cfs.
    expect(peak).to_have_attribute("data-status", "pass")
    follow("Letter")
    send("Issue the letter")
    expect(page.get_by_role("link", name="Letter and report of")).to_be_visible()

    follow("Revisions", "Add a revision")
    send("Add the revision")
    follow("The plan", "Open the proposed model", "Remove Basin")
    expect(page.locator("[data-announce]")).to_contain_text("Peak rate, 2-year storm Fails (was: passes)")
    send("Remove")
    follow("Findings")
    peak.get_by_label("Your judgment").select_option(label="Passes")
    send("Save all")
    follow("Revisions")
    row = page.get_by_role("row").filter(has_text="Peak rate, 2-year storm")
    expect(row).to_contain_text("Judged by the reviewer. As computed: fails.")
    page.set_viewport_size({"width": 375, "height": 800})
    tabs = page.get_by_role("navigation", name="This plan").get_by_role("link").all()
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1
