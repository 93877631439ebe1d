// The socket to the host, which comes back by itself.

import { change } from "../state.js";

const PING_MS = 20_000;
const PATIENCE_MS = { awake: 8000, waking: 800, dialling: 4000 };
const LONGEST_RETRY_MS = 1500;

let hooks;
let socket = null;
let timer;
let failures = 0;
const replies = [];

/** `hello()` gives the first message, and `hear(message)` takes each one. */
export function stayConnected(given) {
  hooks = given;
  dial();
  // After a screen lock, a dead socket can claim to be open.
  const wake = () => document.hidden || probe(PATIENCE_MS.waking);
  document.addEventListener("visibilitychange", wake);
  for (const event of ["pageshow", "online"]) addEventListener(event, wake);
  let [ticked, pinged] = [Date.now(), Date.now()];
  setInterval(() => {
    const now = Date.now();
    if (Math.abs(now - ticked) > 3000) wake();
    else if (now - pinged > PING_MS) {
      pinged = now;
      probe(PATIENCE_MS.awake);
    }
    ticked = now;
  }, 500);
}

export function dial() {
  hangUp();
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  timer = setTimeout(dial, PATIENCE_MS.dialling);
  socket.onopen = () => send(hooks.hello());
  socket.onclose = () => {
    hangUp();
    timer = setTimeout(dial, Math.min(100 * 2 ** failures++, LONGEST_RETRY_MS));
  };
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    [timer, failures] = [undefined, 0];
    const message = JSON.parse(data);
    if (message.type === "reply") replies.shift()?.(message);
    else hooks.hear(message);
  };
}

/** It stays down until `dial` is called. */
export function hangUp() {
  clearTimeout(timer);
  timer = undefined;
  if (!socket) return;
  socket.onclose = socket.onmessage = socket.onopen = null;
  socket.close();
  socket = null;
  for (const settle of replies.splice(0)) settle({ refusal: "The connection dropped." });
  change({ live: false });
}

export function send(message) {
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket.send(message instanceof Blob ? message : JSON.stringify(message));
  return open;
}

/** Resolves to the host's reply, which may hold a `refusal`. */
export function request(...parts) {
  return new Promise((settle) => {
    if (!parts.every(send)) return settle({ refusal: "There is no connection just now." });
    replies.push(settle);
    timer ??= setTimeout(dial, PATIENCE_MS.awake);
  });
}

function probe(patience) {
  if (send({ type: "ping" })) {
    clearTimeout(timer);
    timer = setTimeout(dial, patience);
  } else if (timer && !socket) dial();
}
