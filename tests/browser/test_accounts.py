import time
from base64 import b32decode

from playwright.sync_api import expect

from outfall.web.fieldwork.tasks import add_task
from outfall.web.reminders.actions import set_up_mail
from tests.accounts.people import STAFF, totp
from tests.reminders.post import PostOffice


def test_an_administrator_on_a_phone_turns_on_two_steps_and_sees_someone_off(
    page, sign_in, check_page, administrator, inspector, actor_for, password
):
    admin = actor_for(administrator)
    set_up_mail(admin, **PostOffice().settings)
    add_task(admin, title="Clear the grate", due_on=admin.today, assignee=inspector)
    page.set_viewport_size({"width": 375, "height": 700})

    def press(name, role="button"):
        check_page()
        page.get_by_role(role, name=name).click()
        page.wait_for_load_state()

    page.goto("/password/forgot/")
    page.get_by_label("E-mail").fill(inspector.email)
    press("Send me a link")
    press("Back to signing in", "link")
    sign_in(administrator)
    page.goto(STAFF)
    press("set it up for yourself", "link")
    page.get_by_label("six digits").fill(
        totp(b32decode(page.locator("code").inner_text().replace(" ", "")), time.time())
    )
    page.get_by_label("Your password").fill(password)
    press("Turn it on")
    recovery_code = page.locator(".font-monospace li").first.inner_text()
    press("I have kept them", "link")
    page.get_by_role("button", name="Require it of all staff").click()
    expect(page.get_by_role("heading", name="Two-step sign-in is required")).to_be_visible()

    page.context.clear_cookies()
    page.goto(STAFF)
    page.get_by_label("E-mail").fill(administrator.email)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")
    page.get_by_label("Code").fill(recovery_code)
    press("Sign in")
    page.get_by_role("link", name=inspector.name).click()
    press("Hand over or remove", "link")
    page.get_by_label(administrator.name).check()
    press("Hand over, and remove them")
    expect(page.get_by_text("Their work now goes to Ada Alder.")).to_be_visible()
