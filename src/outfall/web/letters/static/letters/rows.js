// Adds rows to a letter's table. Without it, each visit to the form offers a few spare ones.
"use strict";

document.querySelectorAll(".letter-rows > button[hidden]").forEach((button) => {
  const table = button.parentElement;
  const { name, most } = table.dataset;
  const rows = table.getElementsByClassName("letter-row");
  button.hidden = false;
  button.disabled = rows.length >= most;
  button.addEventListener("click", () => {
    const last = rows[rows.length - 1];
    const row = last.cloneNode(true);
    const number = rows.length + 1;
    const renumbered = (id) => id.replace(`${name}-${number - 1}-`, `${name}-${number}-`);
    row.setAttribute("aria-label", `Row ${number}`);
    row.querySelector("span").textContent = `${number}.`;
    row.querySelectorAll("label").forEach((label) => (label.htmlFor = renumbered(label.htmlFor)));
    row.querySelectorAll("input, select").forEach((input) => {
      input.id = input.name = renumbered(input.id);
      input.value = "";
    });
    last.after(row);
    button.disabled = number >= most;
    row.querySelector("input, select").focus();
  });
});
