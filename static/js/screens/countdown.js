// Counts down to the server's deadlines, by the server's clock.

let ahead = 0; // seconds by which the server's clock leads this one

export function setServerTime(seconds) {
  ahead = seconds - Date.now() / 1000;
  tick();
}

function tick() {
  for (const timer of document.querySelectorAll("[data-ends]")) {
    const left = Math.max(0, Math.ceil(timer.dataset.ends - ahead - Date.now() / 1000));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (timer.textContent !== text) timer.textContent = text;
    timer.classList.toggle("soon", left <= 5);
  }
}

setInterval(tick, 250);
