// Keeps a plan's long forms short, and lets a block of cells be pasted. The forms work without this.
"use strict";

{
  const form = document.querySelector("form[data-previewed]");
  const controls = (within) => [...within.querySelectorAll("input, select, textarea")];
  const inUse = (within) => controls(within).some((control) => control.value || control.matches(".is-invalid"));

  function tidy() {
    form.querySelectorAll("[data-when]").forEach((group) => {
      const [name, ...values] = group.dataset.when.split(" ");
      group.hidden = !values.includes(form.elements[name].value) && !inUse(group) && !group.contains(document.activeElement);
    });
    // A list shows its rows in use and one more.
    form.querySelectorAll(".entry-row.listed + .entry-row.listed").forEach((row) => {
      row.hidden = !inUse(row) && !inUse(row.previousElementSibling) && !row.contains(document.activeElement);
    });
  }

  form.addEventListener("input", tidy);
  window.addEventListener("pageshow", tidy);
  tidy();

  form.addEventListener("paste", (event) => {
    const row = event.target.closest(".entry-row.figures");
    const text = event.clipboardData.getData("text").replace(/[\r\n]+$/, "");
    if (!row || !/[\t\n]/.test(text)) return;
    const rows = [...row.parentElement.querySelectorAll(".entry-row.figures")];
    const column = controls(row).indexOf(event.target);
    const cells = text.split(/\r?\n/).flatMap((line, down) => {
      const inputs = controls(rows[rows.indexOf(row) + down] ?? document.createElement("div"));
      return line.split("\t").map((value, across) => [inputs[column + across], value.trim()]);
    });
    event.preventDefault();
    // A block that does not fit would put figures under the wrong storm.
    if (cells.some(([input, value]) => value && !input)) {
      event.target.setCustomValidity("Those cells do not fit from here. Copy fewer, or paste into the first box.");
      event.target.reportValidity();
      return event.target.addEventListener("blur", () => event.target.setCustomValidity(""), { once: true });
    }
    cells.forEach(([input, value]) => input && (input.value = value));
    form.dispatchEvent(new Event("input"));
  });
}
