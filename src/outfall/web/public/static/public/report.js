// The form works without this. Sent from here, a refusal or a lost signal leaves the photos and the pin in place.
import { chosenPhotos } from "./photos.js";
import { offerPin } from "./pin.js";

const form = document.querySelector("[data-report]");
const trouble = form.querySelector("[data-trouble]");
const button = form.querySelector(".send");
const label = button.textContent;
const photos = chosenPhotos(form);
offerPin(form);

function show(lines, busy = false) {
  trouble.textContent = lines.join("\n");
  trouble.hidden = !lines.length;
  button.disabled = busy;
  button.textContent = busy ? "Sending…" : label;
  if (lines.length) trouble.focus();
}

window.addEventListener("pageshow", () => show([]));
// A browser cannot point at a faulty field that is folded away.
form.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  show([], true);
  const body = new FormData(form);
  body.delete("photos");
  for (const file of await photos()) body.append("photos", file);
  try {
    const response = await fetch(location.pathname, { method: "POST", body, headers: { Accept: "application/json" } });
    if (response.status === 404) return show(["The town no longer takes reports online. Call the office."]);
    if (response.status === 413) return show(["The photos are too large. Remove one, and send again."]);
    const { follow, errors, fields } = await response.json();
    if (follow) return location.assign(follow);
    form.querySelector("[data-trap]").hidden = !fields.includes("trap");
    for (const field of form.querySelectorAll(".form-control")) {
      field.classList.toggle("is-invalid", fields.includes(field.name));
      field.ariaInvalid = fields.includes(field.name);
    }
    show(["The report was not sent.", ...errors]);
  } catch {
    show(["It may not have arrived. Check your signal and send it again: it will count only once."]);
  }
});
