// Makes each blank in the list a button that types it into the wording, where the cursor is.
"use strict";

const wording = document.getElementById("id_text");
document.querySelectorAll("[data-blank]").forEach((term) => {
  if (!wording) return;
  const blank = term.textContent;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "blank", textContent: blank });
  button.setAttribute("aria-label", `Insert ${blank}`);
  button.addEventListener("click", () => {
    wording.setRangeText(blank, wording.selectionStart, wording.selectionEnd, "end");
    wording.focus();
  });
  term.replaceChildren(button);
});
