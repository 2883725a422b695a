// The screen works without this script. It only keeps a folded row from hiding what was typed into it.
"use strict";

// A browser will not send half a date, and says nothing if the field is folded away.
document.addEventListener("invalid", (event) => {
  for (let fold = event.target; (fold = fold.parentElement.closest("details")); ) fold.open = true;
}, true);

document.addEventListener("toggle", (event) => {
  const row = event.target;
  if (!row.matches(".step-row")) return;
  const holds = (input) => (input.type === "checkbox" ? input.checked : input.value);
  row.toggleAttribute("data-filled", [...row.querySelectorAll("input, select")].some(holds));
}, true);
