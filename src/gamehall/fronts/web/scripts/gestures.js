// The one rule for gestures. A press is an accident if it repeats the last one, in the same place or on the same key,
// and either comes as fast as a double tap, or finds there something that has only just changed its meaning.

const NEAR_PX = 24;
const DOUBLE_MS = 380;
const QUICK_DOUBLE_MS = 190;
const SETTLE_MS = 500;
const RUN_MS = 2000;
const STILL_PX = 8;
const AIMED_MS = 160;

export const CONTROLS = "button, a, summary, label, input, [role=button], [data-line]:not(form)";

let current = null;
let last = null;
let rest = null;

const meaning = (control) =>
  control
    ? [control.dataset.line, control.closest("[data-about]")?.dataset.about, control.matches(".button") && control.textContent].join()
    : "";
const repeats = (a, b) => (a.key || b.key ? a.key === b.key : Math.hypot(a.x - b.x, a.y - b.y) < NEAR_PX);

/** Whether the gesture in progress is meant. A control within `data-quick` is one that people do press in a run. */
export function isMeant(control, quick = Boolean(control?.closest("[data-quick]"))) {
  if (!current) return true;
  if (current.meant !== undefined) return current.meant;
  const again = last && repeats(current, last);
  const doubled = again && current.at - last.at < (quick ? QUICK_DOUBLE_MS : DOUBLE_MS);
  const unsettled = again && meaning(control) !== last.meaning && current.at - last.changed < SETTLE_MS;
  current.meant = !doubled && !unsettled;
  if (current.meant) last = { ...current, meaning: meaning(control), seen: meaning(control), changed: -Infinity };
  // Someone who drums on has still not seen the change.
  else if (unsettled && !doubled) last.changed = current.at;
  return current.meant;
}

/** Call it once the screen has changed. `onKey` finds the control that a key would press. */
export function noteChange(onKey) {
  const now = performance.now();
  if (!last || now - last.at > RUN_MS) return;
  const there = meaning(last.key ? onKey(last.key) : document.elementFromPoint(last.x, last.y)?.closest(CONTROLS));
  if (there !== last.seen) Object.assign(last, { seen: there, changed: now });
}

/** Whether the pointer that lifts with this event had tapped, or had slid and come to rest. If not, it swiped. */
export const wasAimed = ({ timeStamp }) => Boolean(rest) && timeStamp - rest.since > AIMED_MS;

/** How far down the screen the last press was, from 0 to 1. */
export const lastHeight = () => (last?.y ?? innerHeight) / innerHeight;

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener(
  "pointerdown",
  ({ timeStamp, clientX: x, clientY: y }) => {
    current = { at: timeStamp, x, y };
    rest = { since: -Infinity, x, y };
  },
  true,
);

addEventListener(
  "pointermove",
  ({ timeStamp, clientX: x, clientY: y }) => {
    if (rest && Math.hypot(x - rest.x, y - rest.y) > STILL_PX) rest = { since: timeStamp, x, y };
  },
  true,
);

addEventListener(
  "keydown",
  (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key) && !event.target.matches("input, textarea")) swallow(event);
    // Any other key in between, such as Tab or an arrow, makes the next press a new one.
    if (last?.key && last.key !== event.key) last = null;
    current = event.repeat ? { meant: false } : { at: event.timeStamp, key: event.key };
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    const gesture = current;
    const control = event.target.closest(`${CONTROLS}, dialog`);
    const acts = control && control.getAttribute("aria-disabled") !== "true" && !control.closest("[data-own-gestures]");
    if (acts && !isMeant(control)) swallow(event);
    // A screen reader clicks with no gesture at all, and must not be judged by an old one.
    setTimeout(() => current === gesture && (current = null));
  },
  true,
);
