// Holds a screen's event stream open, through lost Wi-Fi, locked phones and restarts.
//
// htmx's extension for streams would leave the retry, the watchdog and "reconnecting" to us anyway.

import { dropDeadConnections } from "./connections.js";

const SILENCE = 6500; // ms. The server sends a heartbeat every three seconds
const RETRY = 1000;

const offline = document.getElementById("offline");
let form, source, timer;
let wanted = false;
let patience = SILENCE; // for a new stream's first message

/** A stream is open only where someone else can move: a browser has six connections in all. */
export function keepLive(screen, live) {
  form = screen;
  if (live === wanted) return;
  wanted = live;
  connect();
}

export function connect() {
  disconnect();
  if (!offline) return;
  if (!wanted || document.hidden) {
    offline.hidden = true;
    return;
  }
  source = new EventSource(form.dataset.stream);
  source.onmessage = ({ data }) => {
    heard();
    htmx.swap({ text: data, target: "#game", swap: "outerMorph show:none", sourceElement: form });
  };
  source.addEventListener("heartbeat", heard);
  source.addEventListener("gone", () => {
    disconnect();
    location.reload(); // the page itself says why
  });
  source.onerror = lost;
  timer = setTimeout(silent, patience);
}

function disconnect() {
  clearTimeout(timer);
  source?.close();
}

function heard() {
  offline.hidden = true;
  clearTimeout(timer);
  patience = SILENCE;
  timer = setTimeout(silent, SILENCE);
}

/** Whatever has silenced the stream has most likely done the same to the idle connections. */
function silent() {
  disconnect();
  offline.hidden = false;
  patience = 2 * SILENCE; // or else the link is very slow, and hurrying it would never end
  dropDeadConnections().then(connect);
}

function lost() {
  disconnect();
  offline.hidden = false;
  timer = setTimeout(connect, RETRY * (0.5 + Math.random())); // so a class doesn't return as one
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", () => wanted && lost());
addEventListener("pagehide", disconnect);
