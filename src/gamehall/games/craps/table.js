// The dice tumble before the table changes; then losing bets go to the dealer and winning ones to the rail.

import { paced, played, sweep } from "../../kit/banked/motion.js";
import { mountSpots } from "../../kit/banked/spots.js";

const TUMBLE_MS = 620;
const FACE_MS = 80;
const GLOW_MS = 900;

export function mount(root, hall) {
  const refresh = mountSpots(root, hall, "pass");
  let running = [];

  function show(faces) {
    const dice = root.querySelector(".part-dice template").content.children;
    root.querySelectorAll(".cube").forEach((cube, n) => cube.replaceChildren(dice[faces[n] - 1].cloneNode(true)));
  }

  async function tumble(faces) {
    const anyFace = () => 1 + Math.floor(Math.random() * 6);
    const flicker = setInterval(() => show([anyFace(), anyFace()]), FACE_MS);
    const flights = [...root.querySelectorAll(".cube")].map((cube, n) =>
      cube.animate(
        [
          { transform: `translate(${150 + 40 * n}px, ${14 - 24 * n}px) rotate(${620 - 180 * n}deg) scale(1.25)` },
          { transform: `translate(-10px, ${6 * n - 3}px) rotate(-50deg)`, offset: 0.7 },
          { transform: "none" },
        ],
        { duration: TUMBLE_MS, easing: "ease-out" },
      ),
    );
    await played(flights);
    clearInterval(flicker);
    show(faces);
  }

  function chipsOf(bet, viewer) {
    const whose = bet.seat === viewer ? ".chips" : `[data-seat="${bet.seat}"]`;
    return [...root.querySelectorAll(`[data-stakes="${bet.chips.spot}"] ${whose}`)];
  }

  async function reveal({ view, events }) {
    const roll = events.findLast(({ event }) => event === "Rolled");
    if (!roll) return false;
    root.classList.add("rolling");
    await tumble(roll.dice);
    const decided = events.filter(({ event }) => event === "Decided");
    running = decided.flatMap((bet) => sweep(chipsOf(bet, view.seat), bet.outcome !== "lose"));
    await played(running);
    return true;
  }

  function update({ view, events }) {
    root.classList.remove("rolling");
    for (const animation of running.splice(0)) animation.cancel();
    refresh();
    if (hall.reducedMotion) return;
    for (const { event, seat, outcome, chips } of events) {
      if (event !== "Decided" || seat !== view.seat || outcome !== "win") continue;
      const spot = root.querySelector(`[data-stakes="${chips.spot}"]`).closest("[data-spot]");
      spot.animate([{ backgroundColor: "#ffe9a877", offset: 0 }], GLOW_MS);
    }
  }

  return { reveal: paced(hall, reveal), update };
}
