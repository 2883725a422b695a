const link = document.querySelector("#link");
const copy = document.querySelector("[data-copy]");

link.addEventListener("focus", () => link.select());
copy.hidden = !navigator.clipboard;
copy.addEventListener("click", () =>
  navigator.clipboard.writeText(link.value).then(
    () => (copy.textContent = "Copied"),
    () => link.focus(),
  ),
);
