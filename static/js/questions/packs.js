// Says that a file or a paste is too large before the wait of sending it.
document.addEventListener("input", ({ target: field }) => {
  const limit = field.closest("[data-most-bytes]")?.dataset;
  if (!limit) return;
  const size = (field.files?.[0] ?? new Blob([field.value])).size;
  field.setCustomValidity(size > Number(limit.mostBytes) ? limit.tooLarge : "");
  if (field.validity.customError) field.reportValidity();
});

// A picture that is pasted into a question is chosen as its file would be.
document.addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const fold = document.getElementById("picture");
  const file = [...clipboardData.files].find(({ type }) => type.startsWith("image/"));
  // A word processor offers a picture of the words that were copied, as well as the words.
  if (!fold?.closest("form").contains(target) || !file || clipboardData.getData("text")) return;
  event.preventDefault();
  const { picture, description, where } = fold.closest("form").elements;
  const chosen = new DataTransfer();
  chosen.items.add(file);
  picture.files = chosen.files;
  if ([...where.options].some(({ value }) => value === target.name)) where.value = target.name;
  fold.open = true;
  description.focus();
  picture.dispatchEvent(new Event("input", { bubbles: true }));
});
