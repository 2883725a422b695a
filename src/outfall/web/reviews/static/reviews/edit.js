// Shows what a plan's form would do to the findings as it is filled in. The form works without this.
// A script that changes the form itself sends it an "input" event.
"use strict";

document.querySelectorAll("form[data-previewed]").forEach((form) => {
  const panel = document.querySelector("[data-preview]");
  const voice = document.querySelector("[data-announce]");
  const brief = form.querySelector("[data-brief]");
  const words = (node) => node.textContent.replace(/\s+/g, " ").trim();
  let timer;
  let latest = 0;
  let busy = false;

  function say(gist, more = []) {
    const text = [gist, ...more].join(" ");
    if (voice.textContent !== text) voice.textContent = text;
    brief.textContent = gist;
    brief.hidden = false;
  }

  // One request at a time: the server cannot drop a review that it has begun.
  async function check() {
    if (busy) return;
    busy = true;
    const asked = latest;
    let html = null;
    try {
      const options = { method: "POST", body: new FormData(form), headers: { "X-Preview": "yes" }, redirect: "error" };
      const answer = await fetch(location.href, { ...options, signal: AbortSignal.timeout(60000) });
      if (answer.ok) html = await answer.text();
    } catch {
      // Said below.
    }
    busy = false;
    if (asked !== latest) return check();
    panel.removeAttribute("aria-busy");
    if (html === null) {
      panel.textContent = "The findings could not be updated. Your entries are still in the form.";
      return say(panel.textContent);
    }
    panel.innerHTML = html;
    say(words(panel.querySelector("[data-gist]")), [...panel.querySelectorAll("[data-said]")].slice(0, 5).map(words));
  }

  form.querySelector("[data-unscripted]").remove();
  form.addEventListener("input", () => {
    latest += 1;
    panel.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(check, 400);
  });
  form.addEventListener("submit", () => clearTimeout(timer));
  if (form.querySelector("[data-check-now]")) check();
});
