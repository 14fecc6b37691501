// The page's one WebSocket, which comes back by itself.

import { byId, socketAddress, within } from "./dom.js";
import { wording } from "./talk.js";

const banner = byId("offline");
const atDoor = () => document.querySelector(".part-door");
const unpack = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).json();

// Unpacking takes a moment, and what comes next must wait for it.
let queue = Promise.resolve();
const inTurn = (handle) => (event) => (queue = queue.then(() => handle(event)).catch(reportError));

/** Returns `send`, which says whether a request went. `arrived` tells whether the page's address has been followed. */
export function connect({ receive, lost, arrived }) {
  let socket;
  let retries = 0;
  let closing = false;
  let waiting = null;

  function open() {
    const address = socketAddress("gzip");
    if (within(location).split("?")[0] === "/") address.searchParams.set("browsing", "");
    else if (!arrived()) address.searchParams.set("open", within(location));
    closing = false;
    socket = new WebSocket(address);
    socket.onopen = () => {
      retries = 0;
      banner.hidden = true;
      if (waiting) socket.send(waiting);
      waiting = null;
    };
    socket.onmessage = inTurn(async ({ data }) => {
      const message = await (typeof data === "string" ? JSON.parse(data) : unpack(data));
      closing = Boolean(message.closing && !message.returning);
      if (!resting() || message.serial) receive(message);
    });
    socket.onclose = inTurn(() => {
      lost();
      if (resting()) return;
      Object.assign(banner, { textContent: wording(closing ? "closed" : "lost"), hidden: false });
      if (!closing) setTimeout(open, Math.min(5000, 250 * 2 ** retries++));
    });
  }

  // The hall hangs up on whoever lingers at its door. The form stays, and knocks again once it is sent.
  const resting = () => closing && atDoor();

  open();
  return (request) => {
    if (resting()) {
      waiting = JSON.stringify(request);
      open();
    } else if (socket.readyState === WebSocket.OPEN) {
      socket.send(JSON.stringify(request));
    } else {
      return false;
    }
    return true;
  };
}
