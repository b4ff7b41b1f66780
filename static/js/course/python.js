// Opens and closes the Python view without leaving the page, which would end full screen.

import "./pointing.js";
import { connect } from "../screens/live.js";
import { aroundUpdates, form, game } from "../screens/screen.js";

const toggle = document.getElementById("python-toggle");

aroundUpdates(() => () => (toggle.hidden = game().matches(".no-python")));

toggle.addEventListener("click", (event) => {
  event.preventDefault();
  const open = !form.elements.python.value;
  const query = open ? "?python=1" : "";
  form.elements.python.value = open ? "1" : "";
  form.dataset.stream = `${location.pathname}?stream${open ? "&python=1" : ""}`;
  history.replaceState(null, "", location.pathname + query);
  toggle.setAttribute("aria-expanded", open);
  htmx.ajax("GET", location.pathname + query, { source: form, target: "#game", swap: "outerMorph show:none" });
  connect();
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea, select")) return;
  if (event.key.toLowerCase() === "p") toggle.click();
  // A presenter's clicker sends Page Up for "back". Among gems, the arrows are taken.
  const back = event.key === "PageUp" || (event.key === "ArrowLeft" && !form.querySelector("[data-gem]"));
  if (back) document.getElementById("look-back")?.click();
});
