// A phone's camera gives one photo at a time, and each choice would replace the last. This adds to them instead.
{
  const field = document.querySelector("[data-send] [type=file]");
  const list = Object.assign(document.createElement("ul"), { className: "rows" });
  const identity = (file) => [file.name, file.size, file.lastModified].join();
  let chosen = [];

  const row = (file) => {
    const item = Object.assign(document.createElement("li"), {
      className: "d-flex justify-content-between align-items-center gap-2 text-break",
    });
    const remove = Object.assign(document.createElement("button"), {
      type: "button",
      className: "btn btn-sm btn-outline-danger flex-shrink-0",
      textContent: "Remove",
    });
    remove.setAttribute("aria-label", `Remove ${file.name}`);
    remove.addEventListener("click", () => {
      keep(chosen.filter((other) => other !== file));
      field.focus();
      field.dispatchEvent(new Event("change"));
    });
    item.append(file.name, remove);
    return item;
  };

  const keep = (files) => {
    chosen = [...new Map(files.map((file) => [identity(file), file])).values()];
    const all = new DataTransfer();
    chosen.forEach((file) => all.items.add(file));
    field.files = all.files;
    list.replaceChildren(...chosen.map(row));
  };

  field.after(list);
  field.addEventListener("change", () => keep([...chosen, ...field.files]));
}
