// Lights the numbers that a bet covers, and runs the ball before the table shows where it fell.

import { paced, played, sweep } from "../../kit/banked/motion.js";
import { mountSpots } from "../../kit/banked/spots.js";

const SPIN_MS = 2800;
const MARK_MS = 700;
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

  async function mark(number) {
    const [wheel, cell] = [find(".part-wheel"), find(`[data-spot="${number}"]`)];
    light([number]);
    wheel.dataset.landed = number;
    wheel.style.setProperty("--landed", getComputedStyle(cell.firstElementChild).backgroundColor);
    await played([cell.animate({ filter: ["brightness(1.8)", "none"] }, MARK_MS)]);
    delete wheel.dataset.landed;
    root.classList.remove("wheeling");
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
    find(".tray")?.setAttribute("data-seat", find(".player.mine").dataset.seat);
    refresh();
  }

  async function reveal({ events }) {
    const number = events.findLast(({ event }) => event === "Landed")?.pocket;
    if (number === undefined) return false;
    hall.sound("spin");
    root.classList.add("spinning", "wheeling");
    await spin(number);
    await mark(number);
    await clear(false, number);
    await clear(true, number);
    return true;
  }

  update();
  return { reveal: paced(hall, reveal), update };
}
