// The page works without this script. It filters by status, opens a finding that a link names, and guards unsaved words.
"use strict";

{
  const form = document.getElementById("judgments");
  const bar = form.querySelector(".unsaved-bar");
  const findings = [...form.querySelectorAll(".plan-finding")];
  const filters = [];

  const show = (status) => {
    filters.forEach((button) => button.setAttribute("aria-pressed", button.value === status));
    findings.forEach((one) => (one.hidden = Boolean(status) && one.dataset.status !== status));
    form.querySelectorAll(".plan-topic").forEach((one) => (one.hidden = !one.querySelector(".plan-finding:not([hidden])")));
  };

  document.querySelectorAll(".tally [data-status]").forEach((count) => {
    const button = Object.assign(document.createElement("button"), { type: "button", value: count.dataset.status });
    button.title = "Show only these";
    button.append(...count.childNodes);
    button.addEventListener("click", () => show(button.getAttribute("aria-pressed") === "true" ? "" : button.value));
    count.replaceWith(button);
    filters.push(button);
  });

  const follow = () => {
    show("");
    const target = document.getElementById(location.hash.slice(1));
    if (target?.matches(".plan-finding")) target.open = true;
    target?.scrollIntoView();
  };
  window.addEventListener("hashchange", follow);
  follow();

  // The search can take seconds. It is fetched into place, so that nothing typed is lost.
  form.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-search]");
    if (!link) return;
    event.preventDefault();
    const box = link.closest(".remedies");
    const note = box.querySelector("[role=status]");
    note.textContent = "Trying changes to the plan…";
    try {
      const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
      const found = page.getElementById(box.id);
      if (!found) throw new Error("The page has no such search.");
      box.replaceWith(found);
      found.focus();
    } catch {
      note.textContent = "The search did not finish. Save your work, reload the page and try again.";
    }
  });

  if (bar) {
    bar.hidden = !("unsaved" in form.dataset);
    form.addEventListener("input", () => (bar.hidden = false));
    window.addEventListener("beforeunload", (event) => bar.hidden || form.dataset.sending || event.preventDefault());
  }

  window.addEventListener("beforeprint", () => findings.forEach((one) => (one.open = true)));
}
