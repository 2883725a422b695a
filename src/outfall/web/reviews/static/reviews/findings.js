// The page works without this script. It filters by status, opens a finding that a link names, and guards unsaved words.
"use strict";

{
  const form = document.getElementById("judgments");
  const bar = form.querySelector(".unsaved-bar");
  const findings = [...form.querySelectorAll(".finding")];
  const filters = [];

  const show = (status) => {
    filters.forEach((button) => button.setAttribute("aria-pressed", button.value === status));
    findings.forEach((one) => (one.hidden = Boolean(status) && one.dataset.status !== status));
    form.querySelectorAll(".findings").forEach((one) => (one.hidden = !one.querySelector(".finding:not([hidden])")));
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
    if (target?.matches(".finding")) target.open = true;
    target?.scrollIntoView();
  };
  window.addEventListener("hashchange", follow);
  follow();

  if (bar) {
    bar.hidden = !("unsaved" in form.dataset);
    form.addEventListener("input", () => (bar.hidden = false));
    window.addEventListener("beforeunload", (event) => bar.hidden || form.dataset.sending || event.preventDefault());
  }

  window.addEventListener("beforeprint", () => findings.forEach((one) => (one.open = true)));
}
