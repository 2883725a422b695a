// Checks sizes before sending and shows progress. After a refusal the chosen files are still in the form.
const form = document.querySelector("[data-send]");
const input = form.querySelector("[type=file]");
const trouble = form.querySelector("[data-trouble]");
const sending = form.querySelector("[data-sending]");
const button = form.querySelector(".btn-primary");
const megabytes = (bytes) => `${bytes / 2 ** 20} MB`;

function faults() {
  const { fileBytes, totalBytes, mostFiles } = input.dataset;
  const files = [...input.files];
  const found = files
    .filter((file) => file.size > fileBytes)
    .map((file) => `"${file.name}" is larger than ${megabytes(fileBytes)}. Split it, or save it at a lower quality.`);
  if (files.length > mostFiles) found.push(`Send at most ${mostFiles} files at a time.`);
  if (files.reduce((sum, file) => sum + file.size, 0) > totalBytes) {
    found.push(`Together the files are larger than ${megabytes(totalBytes)}. Send fewer at once.`);
  }
  return found;
}

function show(lines, busy = false) {
  trouble.textContent = lines.join("\n");
  trouble.hidden = !lines.length;
  sending.hidden = !busy;
  button.disabled = busy;
  if (lines.length) trouble.focus();
}

input.addEventListener("change", () => show(faults()));
window.addEventListener("pageshow", () => show([]));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (faults().length) return show(["Nothing was sent.", ...faults()]);
  const request = new XMLHttpRequest();
  request.open("POST", location.href);
  request.setRequestHeader("Accept", "application/json");
  request.responseType = "json";
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    if (total) sending.querySelector("progress").value = (100 * loaded) / total;
  });
  request.addEventListener("loadend", () => {
    const { receipt, errors } = request.response ?? {};
    if (receipt) location.assign(receipt);
    else if (errors) show(["Nothing was sent.", ...errors]);
    else if (request.status === 413) show(["The server refused files this large. Send smaller ones, or call the office."]);
    else if (request.status === 404) show(["This can no longer be sent with this link. Call the office."]);
    else show(["It may not have arrived. Check your connection and send it again: it will count only once."]);
  });
  show([], true);
  request.send(new FormData(form));
});
