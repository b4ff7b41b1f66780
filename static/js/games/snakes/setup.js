// Shows each token in the colour and shape chosen for it.

document.addEventListener("change", ({ target }) => {
  const player = target.closest(".player");
  if (!player) return;
  const chosen = (name) => player.querySelector(`[name^="${name}"]`).value;
  const shape = player.querySelector(".shape");
  shape.setAttribute("class", `shape ${chosen("colour")}`);
  shape.setAttribute("href", `#shape-${chosen("shape")}`);
});
