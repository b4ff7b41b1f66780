// Shows the Rules as a dialogue, which its button, Escape or a tap outside it closes.

const menu = document.querySelector(".menu");
const card = () => document.getElementById("rules-card");

function open() {
  if (menu.open) menu.querySelector("summary").focus(); // where the focus will come back to
  menu.open = false;
  card().showModal();
  card().scrollTop = 0;
}

function isOutside({ clientX: x, clientY: y }) {
  const { left, right, top, bottom } = card().getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

document.addEventListener("click", (event) => {
  if (event.target.closest("[href='#rules-card']")) {
    event.preventDefault();
    open();
  } else if (event.target.closest("[data-action=close-rules]")) {
    event.preventDefault();
    card().close();
  } else if (event.target === card() && isOutside(event)) {
    const secondTap = document.getElementById("shield"); // which is under the dialogue
    if (!secondTap) card().close();
  }
});

// A link that was followed before this script had loaded would keep them open for ever.
if (location.hash === "#rules-card") location.replace("#");
