// Asks before a loss. The question opens away from the pointer, and a key finds the harmless answer.

import { byId } from "./dom.js";
import { lastHeight } from "./gestures.js";

/** Resolves to whether the player goes ahead. `label` names the deed on its button. */
export function confirmed(loss, label) {
  const dialog = byId("confirm");
  const yes = dialog.querySelector("[data-answer=yes]");
  byId("confirm-text").textContent = loss;
  yes.textContent = label || yes.dataset.label;
  dialog.classList.toggle("low", lastHeight() < 0.5);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclick = ({ target }) => {
      if (!target.dataset.answer) return;
      resolve(target === yes);
      dialog.close();
    };
    dialog.onclose = () => dialog.open || resolve(false);
  });
}
