// A layout of many spots: one stop for Tab, arrow keys within it, and a line that says what a spot pays.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const ABOVE_FINGER_PX = 44;

const says = (spot) => spot.dataset.says ?? spot.getAttribute("aria-label");

// A finger bets where it lifts, after a tap or after coming to rest. A swipe bets nothing.
function aimByFinger(root, hall, point) {
  const on = (type, listener) => root.addEventListener(type, listener, { signal: hall.signal, passive: false });
  const label = Object.assign(document.createElement("div"), { className: "aim", ariaHidden: "true" });
  let press = null;

  function aim({ clientX: x, clientY: y }) {
    const spot = document.elementFromPoint(x, y)?.closest("[data-spot]") ?? null;
    press.spot = spot;
    point(spot);
    if (!spot) return label.remove();
    label.textContent = says(spot);
    root.querySelector(".part-pointer").append(label);
    label.style.left = `${Math.max(8, Math.min(innerWidth - label.offsetWidth - 8, x - label.offsetWidth / 2))}px`;
    label.style.top = `${Math.max(label.offsetHeight, y - ABOVE_FINGER_PX)}px`;
  }

  function lift(event) {
    if (press?.id !== event.pointerId) return;
    const { spot } = press;
    press = null;
    label.remove();
    if (event.type === "pointerup" && hall.wasAimed(event)) spot?.click();
  }

  on("pointerdown", (event) => {
    if (event.pointerType !== "touch" || !event.target.closest("[data-spot]")) return;
    press = { id: event.pointerId };
    aim(event);
  });
  on("pointermove", (event) => press?.id === event.pointerId && aim(event));
  on("pointerup", lift);
  on("pointercancel", lift);
  // The browser's own click would follow, on whichever spot it takes the finger to have meant.
  on("touchend", (event) => event.target.closest("[data-spot]") && event.cancelable && event.preventDefault());
}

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
    pointed?.classList.remove("aimed");
    spot?.classList.add("aimed");
    pointed = spot;
    root.querySelector(".part-pointer b").textContent = spot ? says(spot) : "";
    light(spot);
  }

  function refresh() {
    for (const spot of spots()) spot.tabIndex = spot.dataset.spot === tabStop ? 0 : -1;
    point(pointed?.isConnected ? pointed : null);
  }

  aimByFinger(root, hall, point);
  on("pointerover", (spot, event) => event.pointerType === "touch" || point(spot));
  // A finger leaves as soon as it lifts, and what it touched should stay lit.
  on("pointerleave", (spot, event) => event.pointerType === "touch" || point(null));
  on("focusin", (spot) => {
    tabStop = spot?.dataset.spot ?? tabStop;
    point(spot);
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
