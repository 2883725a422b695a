// Shows only the entries that a node's choices call for, and adds, moves and removes its rows.
// Without this every entry shows, each list ends in an empty row, and a row is removed by emptying it.
"use strict";

document.querySelectorAll("form:has(.node-entries)").forEach((form) => {
  function showWhatApplies() {
    form.querySelectorAll("[data-when]").forEach((entry) => {
      const prefix = entry.parentElement.dataset.prefix;
      entry.hidden = !entry.dataset.when.split(";").filter(Boolean).every((test) => {
        const [key, values] = test.split("=");
        return values.split(" ").includes(form.elements.namedItem(prefix + key).value);
      });
    });
  }

  form.querySelectorAll(".row-buttons, [data-add]").forEach((buttons) => (buttons.hidden = false));
  form.querySelectorAll("[data-group]").forEach((group) => {
    const spare = group.querySelector("[data-spare]");
    const add = group.querySelector("[data-add]");
    const blank = spare.cloneNode(true);
    const prefix = spare.querySelector(".node-entries").dataset.prefix;
    let number = Number(prefix.split("-")[1]);
    if (group.querySelectorAll(".node-row").length > 1) spare.remove();

    function addRow() {
      const row = blank.cloneNode(true);
      const own = `${group.dataset.group}-${(number += 1)}-`;
      row.querySelectorAll("*").forEach((element) => {
        for (const attribute of element.attributes) {
          if (attribute.value.includes(prefix)) attribute.value = attribute.value.replaceAll(prefix, own);
        }
      });
      add.before(row);
      row.querySelector("select").focus();
    }

    group.addEventListener("click", ({ target }) => {
      const row = target.closest(".node-row");
      if (target === add) {
        addRow();
      } else if (target.matches("[data-remove]")) {
        row.remove();
        add.focus();
      } else if (target.matches("[data-raise]")) {
        row.previousElementSibling.before(row);
        row.querySelector("select").focus();
      } else return;
      group.querySelectorAll(".node-row > legend").forEach((legend, place) => {
        legend.textContent = `${group.dataset.noun} ${place + 1}`;
      });
      form.dispatchEvent(new Event("input"));
    });
  });

  form.addEventListener("input", showWhatApplies);
  window.addEventListener("pageshow", showWhatApplies);
  showWhatApplies();
});
