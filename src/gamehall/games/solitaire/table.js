// Dragging, tapping and keys. The page says which cards are free and where each may go; a move that it does
// not list is sent all the same, so that the player is told why not.

import { fly, replay } from "./motion.js";

const DRAG_STARTS = 6; // pixels
const ANSWER_WAIT = 1500; // milliseconds before dropped cards give up and go back

const targetsOf = (card) => card.dataset.targets.split(" ").filter(Boolean);
const pileOf = (card) => card.closest("[data-place]");
const freeCards = (pile) => [...pile.querySelectorAll("[data-free]")];

/** A card and all that lie on it. */
function runFrom(card) {
  const free = freeCards(pileOf(card));
  return free.slice(free.indexOf(card));
}

/** Where a card would go on this pile, if it may. Any foundation stands for the card's own. */
const fits = (card, pile) => targetsOf(card).includes(pile.dataset.drop);

function overlap(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

export function mount(root, hall) {
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal: hall.signal });
  const piles = () => [...root.querySelectorAll("[data-place]")];
  const pileAt = (place) => piles().find((pile) => pile.dataset.place === place);

  let held = null; // the lowest card that has been picked up
  let drag = null;
  let dropped = null; // cards that wait where they were let go, for the hall's answer
  let justDragged = false;

  function hold(card) {
    held = card;
    const run = card ? runFrom(card) : [];
    const reach = card && !drag ? freeCards(pileOf(card)) : run.slice(0, 1);
    for (const laid of root.querySelectorAll(".laid")) laid.classList.toggle("held", run.includes(laid));
    for (const pile of piles()) {
      const mine = Boolean(card) && pileOf(card) === pile;
      const ownSuit = pile.dataset.drop !== "f" || pile.dataset.suit === card?.dataset.suit;
      pile.classList.toggle("target", ownSuit && reach.some((free) => fits(free, pile)));
      pile.setAttribute("aria-pressed", mine);
      if (mine) pile.setAttribute("aria-description", card.firstElementChild.getAttribute("aria-label"));
      else pile.removeAttribute("aria-description");
    }
  }

  /** Without a count, the hall moves whichever part of the run fits. */
  function move(card, target, counted) {
    const count = counted ? `${runFrom(card).length} ` : "";
    const { place } = pileOf(card).dataset;
    // A draw that is still on its way changes which card lies on the waste.
    hall.send(`move ${count}${place} ${target}`, { quick: place !== "w" });
    hold(null);
  }

  /** A tap, Enter or a pile's key: pick up, put down, or on the same card again, go to the best place. */
  function choose(pile, tapped) {
    const free = freeCards(pile);
    const card = tapped ?? free.find((one) => targetsOf(one).length) ?? free[0];
    if (!held) return hold(card ?? null);
    if (pile === pileOf(held)) {
      if (tapped && tapped !== held) return hold(tapped);
      const [best] = targetsOf(held);
      return best ? move(held, best, true) : hold(null);
    }
    const refused = !freeCards(pileOf(held)).some((one) => fits(one, pile));
    if (refused && tapped && targetsOf(tapped).length) return hold(tapped);
    return move(held, pile.dataset.drop, fits(held, pile));
  }

  on(root, "click", (event) => {
    if ((justDragged && event.detail) || drag?.release) return;
    const pile = event.target.closest("[data-place]");
    if (!pile || pile.getAttribute("aria-disabled") === "true") return hold(null);
    if (!event.detail) pile.focus();
    choose(pile, event.target.closest("[data-free]"));
  });

  on(root, "pointerdown", (event) => {
    const card = event.target.closest("[data-free]");
    if (!card || event.button || drag || dropped) return;
    drag = { card, pointer: event.pointerId, x: event.pageX, y: event.pageY, release: null };
  });

  on(window, "pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [x, y] = [event.pageX - drag.x, event.pageY - drag.y];
    if (!drag.release) {
      if (Math.hypot(x, y) < DRAG_STARTS) return;
      drag.release = hall.hold();
      hold(drag.card);
    }
    for (const card of runFrom(drag.card)) {
      card.classList.add("carried");
      card.style.translate = `${x}px ${y}px`;
    }
  });

  /** The pile that the card covers most, one where it may go before any other. */
  function pileUnder(card) {
    const box = card.firstElementChild.getBoundingClientRect();
    const covered = piles()
      .map((pile) => ({ pile, area: overlap(box, pile.getBoundingClientRect()) }))
      .filter(({ area }) => area > 0)
      .sort((one, other) => other.area - one.area)
      .map(({ pile }) => pile);
    if (covered[0] === pileOf(card)) return null;
    return covered.find((pile) => fits(card, pile)) ?? covered[0];
  }

  function endDrag(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { card, release } = drag;
    drag = null;
    if (!release) return;
    justDragged = true;
    setTimeout(() => (justDragged = false));
    const pile = event.type === "pointerup" ? pileUnder(card) : null;
    dropped = { cards: runFrom(card), box: card.getBoundingClientRect() };
    if (pile && fits(card, pile)) dropped.timer = setTimeout(goBack, ANSWER_WAIT);
    else goBack();
    if (pile) move(card, pile.dataset.drop, true);
    else hold(null);
    release();
  }
  on(window, "pointerup", endDrag);
  on(window, "pointercancel", endDrag);

  /** Returns where the cards were. */
  function letGo() {
    if (!dropped) return null;
    const { cards, box, timer } = dropped;
    clearTimeout(timer);
    for (const card of cards) {
      card.classList.remove("carried");
      card.style.translate = "";
    }
    dropped = null;
    return box;
  }

  function goBack() {
    const { cards } = dropped;
    const box = letGo();
    if (!hall.reducedMotion) fly(cards, box);
  }

  /** Returns whether the key meant anything. The piles' own keys reach us as clicks. */
  function steer(key, focused) {
    if (key === "Escape" && held) {
      hold(null);
    } else if ((key === "ArrowUp" || key === "ArrowDown") && held) {
      const free = freeCards(pileOf(held));
      hold(free[free.indexOf(held) + (key === "ArrowUp" ? -1 : 1)] ?? held);
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      const all = [...root.querySelectorAll(".pile")];
      all.at(focused ? (all.indexOf(focused) + (key === "ArrowLeft" ? -1 : 1)) % all.length : 0).focus();
    } else {
      return false;
    }
    return true;
  }

  on(document, "keydown", (event) => {
    const elsewhere = event.target.closest("input, textarea, select, dialog");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || drag) return;
    if (steer(event.key, event.target.closest(".pile"))) event.preventDefault();
  });

  /** Lights a hint's cards and their place: the one that is pointed at, or else the first. */
  function preview(event) {
    for (const element of root.querySelectorAll(".hinted")) element.classList.remove("hinted");
    const hint = event?.target.closest(".hint") ?? root.querySelector(".hint");
    const { source, target, count } = hint?.dataset ?? {};
    if (!source) return;
    const cards = freeCards(pileAt(source)).slice(-count);
    const to = pileAt(target === "f" ? `f${cards[0].dataset.suit.toLowerCase()}` : target);
    for (const element of [...cards, to, hint]) element.classList.add("hinted");
  }
  on(root, "pointerover", preview);
  on(root, "focusin", preview);

  let board = null;
  return {
    update({ view, events }) {
      const now = JSON.stringify([view.board, view.outcome]);
      preview();
      if (now === board) return hold(held?.matches("[data-free]") && held.isConnected ? held : null);
      board = now;
      const from = letGo();
      hold(null);
      if (!hall.reducedMotion) replay(root, events, from);
    },
  };
}
