// In the background, the page's title says when it is the player's turn. If they have asked, so does a notification.

import { prefers } from "./preferences.js";

const title = document.title;
let turn = "";
let notification;

function showTitle() {
  document.title = turn && document.hidden ? `● ${turn} · ${title}` : title;
  if (!turn || !document.hidden) notification?.close();
}

/** `words` say at which games it is the player's turn, and are empty if it is at none. */
export function showTurn(words) {
  turn = words;
  showTitle();
  if (!turn || !document.hidden || !prefers("notify") || window.Notification?.permission !== "granted") return;
  try {
    notification = new Notification(title, { body: turn, tag: "turn" });
    notification.onclick = () => focus();
  } catch {
    // Phones notify only through a service worker. The title is all that they get.
  }
}

document.addEventListener("visibilitychange", showTitle);
// Browsers offer notifications only over HTTPS and on the machine itself.
document.documentElement.toggleAttribute("data-notifies", isSecureContext && "Notification" in window);
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-preference=notify]")) Notification.requestPermission();
});
