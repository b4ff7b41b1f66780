// Keeps a screen up to date, through lost Wi-Fi, locked phones and restarts.
//
// It holds an event stream open. But an antivirus or a proxy may hold a reply back until it ends,
// so after two silent streams it polls: it asks for streams that end after one event.
//
// htmx's extension for streams would leave the retry, the watchdog and "reconnecting" to us anyway.

import { withStorage } from "../browser.js";
import { dropDeadConnections } from "./connections.js";

const SILENCE = 6500; // ms. The server sends a heartbeat every three seconds
const RETRY = 1000;
const REST = 1000; // ms between a phone's polls, on average, since a class shares its Wi-Fi
const PROJECTOR_REST = 100;
const BETWEEN_TRIALS = 60_000;
const SILENT_STREAMS = "silent-streams"; // in sessionStorage, so that the next page polls at once

const offline = document.getElementById("offline");
let form, source, timer;
let wanted = false;
let patience = SILENCE; // for a new stream's first message
let silentStreams = Number(withStorage(() => sessionStorage.getItem(SILENT_STREAMS)));
let triedAt = -Infinity;

const polls = () => silentStreams >= 2;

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
  if (!wanted || document.hidden) offline.hidden = true;
  else listen(polls() ? "&poll" : "");
}

function listen(query) {
  source = new EventSource(form.dataset.stream + query);
  source.onmessage = (event) => {
    heard(event);
    htmx.swap({ text: event.data, target: "#game", swap: "outerMorph show:none", sourceElement: form });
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

function heard({ type, lastEventId: ticket }) {
  offline.hidden = true;
  clearTimeout(timer);
  patience = SILENCE;
  if (ticket) return pollAgain(ticket);
  // An update proves less, since its size may have pushed it through a buffer.
  if (type === "heartbeat") noteSilentStreams(0);
  timer = setTimeout(silent, SILENCE);
}

function pollAgain(ticket) {
  disconnect();
  const rest = form.elements.view.value === "projector" ? PROJECTOR_REST : REST;
  timer = setTimeout(() => listen(`&poll=${ticket}`), about(rest));
  if (performance.now() - triedAt > BETWEEN_TRIALS) tryAStream();
}

/** Go back to streams if one gets through, since it may have been the Wi-Fi that was silent. */
function tryAStream() {
  triedAt = performance.now();
  const trial = new EventSource(form.dataset.stream);
  setTimeout(() => trial.close(), SILENCE);
  trial.addEventListener("heartbeat", () => {
    trial.close();
    noteSilentStreams(0);
    connect();
  });
}

/** Whatever has silenced the stream has most likely done the same to the idle connections. */
function silent() {
  disconnect();
  offline.hidden = false;
  patience = 2 * SILENCE; // or else the link is very slow, and hurrying it would never end
  noteSilentStreams(silentStreams + 1);
  dropDeadConnections().then(connect);
}

function lost() {
  disconnect();
  offline.hidden = false;
  timer = setTimeout(connect, about(RETRY));
}

function noteSilentStreams(count) {
  silentStreams = count;
  withStorage(() => sessionStorage.setItem(SILENT_STREAMS, count));
}

/** From half to one and a half times as long, so that a class doesn't ask as one. */
function about(ms) {
  return ms * (0.5 + Math.random());
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", () => wanted && lost());
addEventListener("pagehide", disconnect);
