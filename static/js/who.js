// Takes a page that was left open off the screen, once the browser is no longer its pupil's.

const EVERY = 20_000; // ms
const who = document.getElementById("who");
let touchedAt = Date.now();

async function check() {
  const reply = await fetch(who.dataset.still, { method: "HEAD" }).catch(() => null);
  // With the server off, a shared browser goes by its own clock.
  const abandoned = !reply && Date.now() - touchedAt > 1000 * who.dataset.patience;
  if (abandoned || reply?.status === 205) location.replace(who.dataset.then);
}

if (who) {
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (touchedAt = Date.now()));
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => document.hidden || check(), EVERY);
}
