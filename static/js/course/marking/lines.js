// Scrolls a pupil's code to the line that a failure names, and points at it.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-own-line]");
  if (!button) return;
  const listing = button.closest(".beside").querySelector(".listing");
  const height = parseFloat(getComputedStyle(listing.firstElementChild).lineHeight);
  listing.style.setProperty("--at", button.dataset.ownLine);
  listing.scrollTop = (button.dataset.ownLine - 4) * height;
  listing.scrollIntoView({ block: "nearest" });
});
