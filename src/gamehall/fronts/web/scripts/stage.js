// The table in focus: its game's scripts, and its clock.

import { assets, byId, clockFace, stylesheet } from "./dom.js";
import { wasAimed } from "./gestures.js";
import { prefers } from "./preferences.js";
import { playSound } from "./sounds.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let mounted = [];
let stop = new AbortController();
let held = Promise.resolve();

export const reducedMotion = () => stillness.matches;
export const sound = (name) => prefers("sound") && playSound(name);

/** Resolves once no script is holding updates back, as one does during a drag. */
export const released = () => held;

let styles = null;

function loadStyles(game) {
  const link = stylesheet(`${game}.css`);
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = () => resolve(link)));
}

/** Empties the stage for a game, or with none for the lobby, once that game's styles are there. */
export async function setStage(game) {
  const before = styles;
  styles = game ? await loadStyles(game) : null;
  before?.remove();
  stop.abort();
  mounted = [];
  byId("stage").hidden = !game;
  Object.assign(byId("table"), { className: `table game-${game}` }).replaceChildren();
}

export async function mountScripts(scripts, send) {
  stop = new AbortController();
  const { signal } = stop;
  const hall = {
    send,
    sound,
    signal,
    wasAimed,
    get reducedMotion() {
      return reducedMotion();
    },
    hold() {
      let release;
      held = Promise.all([held, new Promise((resolve) => (release = resolve))]).then(() => {});
      signal.addEventListener("abort", release);
      return release;
    },
  };
  const modules = await Promise.all(scripts.map((script) => import(`${assets}/${script}`)));
  mounted = modules.map((module) => module.mount?.(byId("table"), hall)).filter(Boolean);
}

/** Lets a wheel or dice come to rest before the update that tells their result. */
export const reveal = (message) => Promise.all(mounted.map((script) => script.reveal?.(message)));

export function updateScripts(message) {
  for (const script of mounted) script.update?.(message);
}

let ticking;

export function showClock(clock) {
  clearInterval(ticking);
  const box = byId("clock");
  box.hidden = !clock;
  if (!clock) return;
  const end = performance.now() + clock.left * 1000;
  const tick = () => {
    const left = Math.max(0, (end - performance.now()) / 1000);
    box.style.setProperty("--left", left / clock.whole);
    box.classList.toggle("urgent", left < 6);
    box.querySelector("b").textContent = clockFace(Math.ceil(left));
  };
  tick();
  ticking = setInterval(tick, 250);
}
