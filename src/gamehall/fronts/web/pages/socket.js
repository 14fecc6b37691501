// A page's way to the hall: it sends a line over the WebSocket, and waits for the reply.
// The first line connects, so that only reading a page does not bring its reader into the hall.

import { socketAddress } from "../scripts/dom.js";

export const LOST = { ok: false, lines: [{ text: document.documentElement.dataset.lost }] };

let socket;
let serial = 0;
let earlier = Promise.resolve();
let onNews = () => {};

const reply = () =>
  new Promise((resolve, reject) => {
    socket.onclose = reject;
    socket.onmessage = ({ data }) => {
      const message = { lines: [], ...JSON.parse(data) };
      if (message.reply) resolve(message);
      if (!message.serial) onNews(message);
    };
  });

async function exchange(request) {
  if (socket?.readyState !== WebSocket.OPEN) {
    socket = new WebSocket(socketAddress("browsing&aside"));
    await reply();
  }
  socket.send(JSON.stringify({ ...request, table: 0, serial: ++serial }));
  return reply();
}

/** Resolves to the reply to a request such as `{ line }`, or to `LOST`. */
export const send = (request) => (earlier = earlier.then(() => exchange(request)).catch(() => LOST));

/** For a page that shows no news, and so should not stay in the hall. */
export const sendOnce = (line) => send({ line }).finally(() => socket.close());

/** `handle` is given whatever answers no request. */
export const listen = (handle) => (onNews = handle);
