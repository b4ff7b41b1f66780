// Takes a zip that is dropped anywhere on the page.

const chooser = document.querySelector("[name=zip]");

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  if (!event.dataTransfer.files.length) return;
  chooser.files = event.dataTransfer.files;
  document.querySelector("[data-action=mark]").click();
});
