// Sends the files of an exercise as soon as they are chosen, or dropped anywhere on the page.

const WANTED = /\.(py|txt|in|out|md|toml|zip)$/i;
const CLUTTER = /^(\.|__|venv$)/;

const chooser = document.querySelector("#own [name=files]");

chooser.addEventListener("change", () => chooser.files.length && chooser.form.submit());
addEventListener("pageshow", () => chooser.form.reset()); // so that the same files can be chosen again

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
document.addEventListener("drop", async (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
  });
  const chosen = new DataTransfer();
  for (const file of (await Promise.all(found)).flat()) chosen.items.add(file);
  chooser.files = chosen.files;
  chooser.form.submit();
});

/** The files in a folder that may be an exercise's, each named by its path. */
async function filesIn(folder) {
  const [reader, files] = [folder.createReader(), []];
  const some = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries; (entries = await some()).length;)
    for (const entry of entries.filter(({ name }) => !CLUTTER.test(name))) {
      if (entry.isDirectory) files.push(...(await filesIn(entry)));
      else if (WANTED.test(entry.name)) {
        const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
        files.push(new File([file], entry.fullPath.slice(1)));
      }
    }
  return files;
}
