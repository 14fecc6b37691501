// A layout of many spots: one stop for Tab, arrow keys within it, and a line that says what a spot pays.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(box) {
  return [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
}

// The nearest spot that way. One straight ahead wins over a nearer one off to the side.
function neighbour(from, spots, [dx, dy]) {
  const own = from.getBoundingClientRect();
  const [x, y] = centre(own);
  const edge = (dx ? own.width : own.height) / 2 - 1;
  let best = null;
  let least = Infinity;
  for (const spot of spots) {
    const box = spot.getBoundingClientRect();
    const [toX, toY] = centre(box);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const aside = dx ? Math.max(0, box.top - y, y - box.bottom) : Math.max(0, box.left - x, x - box.right);
    const distance = ahead + 12 * aside + Math.abs(dx ? toY - y : toX - x) / 2;
    if (ahead >= edge && distance < least) [best, least] = [spot, distance];
  }
  return best;
}

// `light` is called with the spot that is pointed at, or null. Call the result after every patch.
export function mountSpots(root, hall, first, light = () => {}) {
  const spots = () => [...root.querySelectorAll("[data-spot]")];
  const on = (type, listener) =>
    root.addEventListener(type, (event) => listener(event.target.closest("[data-spot]"), event), { signal: hall.signal });
  let tabStop = first;
  let pointed = null;

  function point(spot) {
    pointed = spot;
    const line = root.querySelector(".part-pointer p");
    const hint = matchMedia("(pointer: coarse)").matches ? line.dataset.hint : `${line.dataset.hint} ${line.dataset.keys}`;
    line.textContent = spot ? (spot.dataset.says ?? spot.getAttribute("aria-label")) : hint;
    line.classList.toggle("pointing", spot !== null);
    light(spot);
  }

  function refresh() {
    for (const spot of spots()) spot.tabIndex = spot.dataset.spot === tabStop ? 0 : -1;
    point(pointed?.isConnected ? pointed : null);
  }

  on("pointerover", point);
  // A finger leaves as soon as it lifts, and what it touched should stay lit.
  on("pointerleave", (spot, event) => event.pointerType === "touch" || point(null));
  on("focusin", (spot) => {
    tabStop = spot?.dataset.spot ?? tabStop;
    pointed = spot;
    refresh();
  });
  on("keydown", (spot, event) => {
    if (!spot || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in DIRECTIONS) neighbour(spot, spots(), DIRECTIONS[event.key])?.focus();
    else if (["Delete", "Backspace"].includes(event.key) && spot.dataset.rightLine) hall.send(spot.dataset.rightLine);
    else return;
    event.preventDefault();
  });
  refresh();
  return refresh;
}
