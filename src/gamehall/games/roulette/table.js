// Lights the numbers that a bet covers, and runs the ball before the table shows where it fell.

import { mountSpots, played, sweep } from "../../kit/banked/spots.js";

const SPIN_MS = 3000;
const MARK_MS = 450;
const WHEEL_TURNS = 2;
const BALL_TURNS = 5;
// From its pocket out to the track, over the frets and home again, in the wheel's own units.
const BALL_PATH = [[0, -31], [0.55, -31], [0.68, -15], [0.73, -22], [0.79, -4], [0.83, -10], [0.88, 0], [1, 0]];

export function mount(root, hall) {
  const find = (selector) => root.querySelector(selector);
  const refresh = mountSpots(root, hall, "17", (spot) => light(spot?.dataset.covers.split(" ") ?? []));
  let angle = 0;
  let running = [];

  function light(numbers) {
    for (const cell of root.querySelectorAll(".bet.straight")) {
      cell.classList.toggle("lit", numbers.includes(cell.dataset.spot));
    }
  }

  // The wheel stops with the ball's pocket at the top.
  function rest(number) {
    const pockets = [...root.querySelectorAll(".pocket")];
    const place = pockets.findIndex((pocket) => pocket.dataset.pocket === number);
    angle = place < 0 ? 0 : 360 - (360 * place) / pockets.length;
    find(".rotor").style.transform = `rotate(${angle}deg)`;
    find(".wheel").classList.toggle("spun", place >= 0);
  }

  function spin(number) {
    const from = angle;
    rest(number);
    const turn = (selector, start, end, timing) =>
      find(selector).animate({ transform: [`rotate(${start}deg)`, `rotate(${end}deg)`] }, timing);
    const slowing = { duration: SPIN_MS, easing: "cubic-bezier(0.2, 0.5, 0.4, 1)" };
    // The ball runs against the wheel until it drops, and is then carried round in its pocket.
    const racing = { duration: 0.88 * SPIN_MS, easing: "cubic-bezier(0.3, 0.55, 0.6, 0.95)" };
    const carried = angle + 360 * WHEEL_TURNS - from;
    return played([
      turn(".rotor", from, from + carried, slowing),
      turn(".carrier", -carried, 0, slowing),
      turn(".orbit", 360 * BALL_TURNS + carried, 0, racing),
      find(".ball").animate(
        BALL_PATH.map(([offset, y]) => ({ offset, transform: `translateY(${y}px)` })),
        SPIN_MS,
      ),
    ]);
  }

  async function clear(won, number) {
    const covers = (chip) => find(`[data-spot="${chip.dataset.stakes}"]`).dataset.covers.split(" ").includes(number);
    const moving = sweep([...root.querySelectorAll("[data-stakes]")].filter((chip) => covers(chip) === won), won);
    running.push(...moving);
    await played(moving);
  }

  function update() {
    root.classList.remove("spinning", "wheeling");
    for (const animation of running.splice(0)) animation.cancel();
    rest(find(".called")?.dataset.pocket);
    refresh();
  }

  async function reveal({ events }) {
    const number = events.findLast(({ event }) => event === "Landed")?.pocket;
    if (number === undefined || hall.reducedMotion) return;
    root.classList.add("spinning", "wheeling");
    await spin(number);
    light([number]);
    await played([find(`[data-spot="${number}"]`).animate({ filter: ["brightness(1.8)", "none"] }, MARK_MS)]);
    root.classList.remove("wheeling");
    await clear(false, number);
    await clear(true, number);
  }

  update();
  return { reveal, update };
}
