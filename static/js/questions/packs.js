// Says that a file or a paste is too large before the wait of sending it.
document.addEventListener("input", ({ target: field }) => {
  const limit = field.closest("[data-most-bytes]")?.dataset;
  if (!limit) return;
  const size = (field.files?.[0] ?? new Blob([field.value])).size;
  field.setCustomValidity(size > Number(limit.mostBytes) ? limit.tooLarge : "");
  if (field.validity.customError) field.reportValidity();
});
