// The generator's length: says how many minutes it is as it is typed, and generates on Enter.

export function showMinutes() {
  const minutes = document.querySelector("[data-rolls-per-minute]");
  const rolls = Number(document.querySelector("[name=rolls]").value);
  minutes.textContent = Math.ceil(Math.max(0, rolls) / minutes.dataset.rollsPerMinute);
}

document.addEventListener("input", showMinutes);

// Enter would press the form's first button, which on the shelf makes an empty board.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "rolls") return;
  event.preventDefault();
  event.target.form.querySelector("[data-action=generate]").click();
});
