// Deals a coup card by card. The hall holds back the result, the roads and the purse until the last one lies.

import { played } from "../../kit/banked/spots.js";

const SVG = "http://www.w3.org/2000/svg";
const SLIDE_MS = 180;
const THIRD_CARD_PAUSE_MS = 260;

function card(name) {
  const face = document.createElementNS(SVG, "svg");
  face.setAttribute("class", "card");
  face.setAttribute("viewBox", "0 0 100 140");
  face.setAttribute("aria-hidden", "true");
  face.dataset.fresh = name;
  face.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `/cards.svg#${name}`);
  return face;
}

export function mount(root, hall) {
  async function slideIn(name, side, delay) {
    const face = side.querySelector(".cards").appendChild(card(name));
    const from = root.querySelector(".part-shoe").getBoundingClientRect();
    const to = face.getBoundingClientRect();
    const start = { translate: `${from.left - to.left}px ${from.top - to.top}px`, opacity: 0, offset: 0 };
    await played([face.animate([start], { duration: SLIDE_MS, delay, easing: "ease-out", fill: "backwards" })]);
    hall.sound("card");
  }

  async function reveal({ events }) {
    const coup = events.findLast((each) => each.event === "Dealt")?.coup;
    if (!coup || hall.reducedMotion || document.hidden) return;
    const sides = ["player", "banker"].map((hand) => [coup[hand], root.querySelector(`.side.${hand}`)]);
    for (const [, side] of sides) {
      side.classList.remove("won");
      side.querySelectorAll(".card, .total").forEach((old) => old.remove());
    }
    for (const at of [0, 1, 2]) {
      for (const [cards, side] of sides) {
        if (hall.signal.aborted) return;
        if (cards[at]) await slideIn(cards[at], side, at === 2 ? THIRD_CARD_PAUSE_MS : 0);
      }
    }
  }

  return { reveal };
}
