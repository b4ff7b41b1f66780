// Lists the exercises that are ticked, so that they can be read while their chooser is folded.

function list() {
  const boxes = [...document.querySelectorAll("[name=modules]:checked")];
  const files = boxes.map((box) => box.closest("label").querySelector("small").textContent);
  document.getElementById("ticked").textContent = files.join(", ");
}

document.addEventListener("change", list);
addEventListener("pageshow", list); // Back brings the ticks as they were left
