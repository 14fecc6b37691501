// For scripts that play out a round before the table shows its result.

const SWEEP_MS = 250;
const QUEUED_MS = 150;

// Wraps a `reveal` that says whether it played. Rounds that queued up behind it are shown at once, so that
// the page keeps up with the table.
export function paced(hall, reveal) {
  let ended = -Infinity;
  return async (message) => {
    if (hall.reducedMotion || document.hidden || performance.now() - ended < QUEUED_MS) return;
    if (await reveal(message)) ended = performance.now();
  };
}

// Resolves when the animations end, and by the clock too, because a hidden tab does not run them.
export function played(animations) {
  const longest = Math.max(0, ...animations.map((one) => one.effect.getComputedTiming().endTime));
  const ended = Promise.allSettled(animations.map((one) => one.finished));
  return Promise.race([ended, new Promise((resolve) => setTimeout(resolve, longest + 100))]);
}

// Slides chips to the dealer, or with `won` to the players. Cancel the animations once the table is patched.
export function sweep(chips, won) {
  const away = { opacity: 0, translate: `0 ${won ? 40 : -40}px` };
  return chips.map((chip) => chip.animate([away], { duration: SWEEP_MS, easing: "ease-in", fill: "forwards" }));
}
