// Says how many minutes a number of rolls is, as it is typed.

export function showMinutes() {
  const minutes = document.querySelector("[data-rolls-per-minute]");
  const rolls = Number(document.querySelector("[name=rolls]").value);
  minutes.textContent = Math.ceil(Math.max(0, rolls) / minutes.dataset.rollsPerMinute);
}

document.addEventListener("input", showMinutes);
