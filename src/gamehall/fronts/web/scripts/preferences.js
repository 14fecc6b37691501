// What belongs to this browser rather than to the player: sounds, the four-colour pack, one-letter keys and notifications.

const DEFAULTS = { sound: false, "four-colours": false, keys: true, notify: false };
const chosen = { ...DEFAULTS };

try {
  Object.assign(chosen, JSON.parse(localStorage.getItem("gamehall")));
} catch {
  // Storage may be barred; the choices then last as long as the page.
}

export const prefers = (name) => chosen[name];

export function togglePreference(name) {
  chosen[name] = !chosen[name];
  showPreferences();
  try {
    localStorage.setItem("gamehall", JSON.stringify(chosen));
  } catch {
    // As above.
  }
}

export function showPreferences() {
  document.documentElement.classList.toggle("four-colours", chosen["four-colours"]);
  for (const control of document.querySelectorAll("[data-preference]")) {
    control.setAttribute("aria-checked", chosen[control.dataset.preference]);
  }
}
