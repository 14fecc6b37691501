// The end of a round. Its last cards are laid one by one, while the page holds back the results and the purse.

import { paced, played } from "./motion.js";

const HANDS = ".fan, .slot";
const ENDINGS = ["Settled", "Rides"];
const SLIDE_MS = 220;

const cardsOf = (hand) => [...hand.querySelectorAll(".card")];
const name = (card) => card?.dataset.fresh;

// Takes from a hand on the table all that the coming one does not have, and lists the cards that it lacks.
function prepare(hand, coming) {
  const wanted = cardsOf(coming);
  const goesOn = cardsOf(hand).every((card, at) => wanted[at] && ["back", name(wanted[at])].includes(name(card)));
  if (!goesOn || !cardsOf(hand).length) hand.replaceChildren();
  const lying = cardsOf(hand);
  const lacking = wanted.map((card, at) => ({ hand, card, at })).filter(({ card, at }) => name(card) !== name(lying[at]));
  if (lacking.length) {
    hand.parentElement.querySelector(".badge, .total")?.remove();
    hand.parentElement.classList.remove("won", "active");
  }
  return lacking;
}

export function mount(root, hall) {
  function lackingIn([id, [, markup]]) {
    const template = Object.assign(document.createElement("template"), { innerHTML: markup });
    const coming = template.content.querySelectorAll(HANDS);
    const hands = [...(root.querySelector(`#part-${id}`)?.querySelectorAll(HANDS) ?? [])];
    return hands.length === coming.length ? hands.flatMap((hand, n) => prepare(hand, coming[n])) : [];
  }

  function lay({ hand, card, at }) {
    const back = cardsOf(hand)[at];
    if (back) back.replaceWith(card);
    else hand.append(card);
    const [from, to] = [root.querySelector(".part-shoe .card"), card].map((one) => one?.getBoundingClientRect());
    const start = back ? { scale: "0 1" } : from && { translate: `${from.left - to.left}px ${from.top - to.top}px` };
    if (start) {
      for (const animation of card.getAnimations()) animation.finish();
      card.animate([{ ...start, offset: 0 }], { duration: SLIDE_MS, easing: "ease-out" });
    }
    return card.getAnimations();
  }

  async function reveal({ events, regions }) {
    if (!events.some(({ event }) => ENDINGS.includes(event))) return false;
    const lacking = Object.entries(regions?.table?.html ?? {}).flatMap(lackingIn);
    const dealers = lacking.filter(({ hand }) => hand.closest("#part-dealer")).sort((a, b) => a.at - b.at);
    const seats = lacking.filter((one) => !dealers.includes(one));
    for (const together of [seats, ...dealers.map((one) => [one])]) {
      if (!together.length || hall.signal.aborted) continue;
      hall.sound("card");
      await played(together.flatMap(lay));
    }
    return lacking.length > 0;
  }

  function update({ view, events }) {
    const net = events.findLast(({ event, seat }) => event === "Settled" && seat === view.seat)?.net;
    if (net) hall.sound(net > 0 ? "win" : "lose");
  }

  return { reveal: paced(hall, reveal), update };
}
