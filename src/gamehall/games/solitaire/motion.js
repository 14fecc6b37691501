// The page already shows where the cards are now. These animations only show where they came from.

const FLIGHT = 200; // milliseconds
const STAGGER = 20;

/** Bring cards in from a box, keeping their distances from the first. */
export function fly(cards, from, delay = 0) {
  if (!cards.length) return;
  const to = cards[0].getBoundingClientRect();
  const frames = [
    { translate: `${from.left - to.left}px ${from.top - to.top}px`, zIndex: 2 },
    { translate: "0 0", zIndex: 2 },
  ];
  for (const card of cards) card.animate(frames, { duration: FLIGHT, delay, easing: "ease-out", fill: "backwards" });
}

/** `dropped` is where the player let go of the cards, if they were dragged. */
export function replay(root, events, dropped) {
  const pile = (place, card) =>
    root.querySelector(`[data-place="${place === "f" ? `f${card.at(-1).toLowerCase()}` : place}"]`);
  const top = (holder, count) => [...holder.querySelectorAll(".laid")].slice(-count);
  const box = (holder) => (top(holder, 1)[0] ?? holder).getBoundingClientRect();
  const stock = root.querySelector(".stock");
  const dealToEach = () =>
    root.querySelectorAll(".tableau").forEach((stack, at) => fly(top(stack, 1), box(stock), at * STAGGER));
  const carry = (source, target, cards, from) =>
    fly(top(pile(target, cards[0]), cards.length), from ?? box(pile(source, cards[0])));

  const devoured = events.filter(({ event }) => event === "Devoured");
  for (const { event, move, stack, cards, sets } of events) {
    if (event === "Moved" && !devoured.length) carry(move.source, move.target, move.cards, dropped);
    if (event === "Undone") carry(move.target, move.source, move.cards);
    if (event === "Dealt" || event === "Started") dealToEach();
    if (event === "Drawn") fly(top(pile("w"), cards.length), box(stock));
    if (event === "TurnedOver") fly(top(stock, 1), box(pile("w")));
    if (event === "Devoured") fly([root.querySelectorAll(".set")[sets - 1]], box(pile(stack)));
    if (event === "Devoured") root.querySelector(".rakshasa").animate({ scale: [1, 1.4, 1] }, FLIGHT * 2);
    if (event === "TurnedUp") top(pile(stack), 1)[0]?.animate({ scale: ["0 1", "1 1"] }, FLIGHT);
  }
}
