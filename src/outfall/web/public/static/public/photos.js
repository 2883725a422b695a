// Photos are made small here, to spare a poor signal. The server checks and rewrites them whatever arrives.
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

async function shrunk(file, side) {
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, side / Math.max(picture.width, picture.height));
    const canvas = make("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
    const paper = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
    paper.fillRect(0, 0, canvas.width, canvas.height);
    paper.drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    const preview = canvas.toDataURL("image/jpeg", 0.85);
    const bytes = Uint8Array.from(atob(preview.split(",")[1]), (letter) => letter.charCodeAt(0));
    return { file: new File([bytes], file.name, { type: "image/jpeg" }), preview };
  } catch {
    return { file };
  }
}

// Gives a function that waits for the photos to be ready. Each choice adds to them, as a camera gives one at a time.
export function chosenPhotos(form) {
  const field = form.querySelector("[type=file]");
  const [list, note] = ["[data-chosen]", "[data-photo-note]"].map((name) => form.querySelector(name));
  const { most, side, megabytes } = field.dataset;
  const chosen = new Set();
  let working = Promise.resolve();

  async function add(original) {
    if (chosen.size >= most) return (note.textContent = `A report takes ${most} photos. Remove one to add another.`);
    const { file, preview } = await shrunk(original, side);
    if (file.size > megabytes * 2 ** 20) return (note.textContent = `"${file.name}" is larger than ${megabytes} MB.`);
    const item = make("li");
    const remove = make("button", { type: "button", className: "btn btn-link", textContent: "Remove", ariaLabel: `Remove ${file.name}` });
    remove.addEventListener("click", () => {
      chosen.delete(file);
      item.remove();
      note.textContent = "";
      field.focus();
    });
    item.append(preview ? make("img", { src: preview, alt: file.name }) : file.name, remove);
    list.append(item);
    chosen.add(file);
  }

  function take() {
    note.textContent = "";
    for (const file of [...field.files]) working = working.then(() => add(file));
    field.value = "";
  }

  field.addEventListener("change", take);
  take();
  return () => working.then(() => [...chosen]);
}
