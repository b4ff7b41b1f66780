// Takes a file that is dropped anywhere on the page, and sends the form that asks for it.

const chooser = document.querySelector(".drop [type=file]");

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  if (!event.dataTransfer.files.length) return;
  chooser.files = event.dataTransfer.files;
  chooser.form.querySelector(".drop ~ button").click();
});
