// Picks pieces up and puts them down, by click, drag or keys. The legal moves come from the view, and
// whatever is chosen is sent as the line that a player would type.

import { runningClock } from "./clock.js";

const DRAG_THRESHOLD = 5;
const SLIDE_MS = 200;
const UNANSWERED_MS = 2000;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function mount(root, hall) {
  let view = null;
  let selected = null; // The square whose piece is in hand.
  let cursor = null; // The one square in the tab order.
  let drag = null;
  let dropped = null; // A piece that rests on its target until the hall has answered.
  let promotions = [];
  let flipped = false;
  let premove = null; // The origin and target that were chosen while the opponent was to move.
  const showClock = runningClock(root, hall.signal);

  const on = (type, listener) => root.addEventListener(type, listener, { signal: hall.signal });
  const squares = () => [...root.querySelectorAll("[data-square]")];
  const square = (name) => root.querySelector(`[data-square="${name}"]`);
  const picker = () => root.querySelector(".picker");

  // As on the command line, an ordinary move wins over a castling that lands on the same square.
  function optionsFor(origin, target) {
    const from = view?.options.filter((option) => option.origin === origin) ?? [];
    const direct = from.filter((option) => option.target === target);
    return direct.length ? direct : from.filter((option) => option.landing === target && target !== origin);
  }

  function mark() {
    root.toggleAttribute("data-flipped", flipped);
    const all = squares();
    const legal = root.querySelector(".board")?.dataset.legal;
    const stop = square(cursor) ?? all[52];
    for (const element of all) {
      const name = element.dataset.square;
      const [option] = optionsFor(selected, name);
      element.tabIndex = element === stop ? 0 : -1;
      element.classList.toggle("target", Boolean(option));
      element.classList.toggle("premove", Boolean(premove?.includes(name)));
      element.classList.toggle("castling", Boolean(option?.landing));
      setAttribute(element, "aria-pressed", name === selected && "true");
      setAttribute(element, "aria-description", option && legal);
    }
  }

  function select(name) {
    selected = name;
    if (name) premove = null;
    mark();
  }

  // Returns whether a legal move has gone out. With `explain` an illegal one goes too, for its reason.
  function moveTo(target, explain) {
    const origin = selected;
    const options = optionsFor(origin, target);
    if (!view.options.length) premove = [origin, target];
    select(null);
    if (premove) return false;
    if (options.length > 1) {
      askPromotion(options);
    } else if (options.length || explain) {
      hall.send(options[0]?.line ?? `move ${origin} ${target}`);
    }
    return options.length === 1;
  }

  // A premove that has become illegal is dropped without a word. One that promotes takes a queen.
  function playPremove() {
    const options = optionsFor(...premove);
    premove = null;
    const option = options.find(({ promotion }) => promotion === "queen") ?? options[0];
    if (option) hall.send(option.line, { quick: true });
  }

  function askPromotion(options) {
    promotions = options;
    picker().hidden = false;
    picker().querySelector("button").focus();
  }

  function closePicker(piece) {
    const chosen = promotions.find((option) => option.promotion === piece);
    const hadFocus = picker()?.contains(document.activeElement);
    if (hadFocus) square(promotions[0][chosen ? "target" : "origin"]).focus();
    if (picker()) picker().hidden = true;
    promotions = [];
    if (chosen) hall.send(chosen.line);
  }

  function choose(element, byKey) {
    const name = element.dataset.square;
    // A premove may aim at a piece of one's own, to take back on its square.
    const aimed = selected && (!view.options.length || optionsFor(selected, name).length);
    premove = null;
    if (element.classList.contains("own") && name !== selected && !aimed) select(name);
    else if (selected && name !== selected) moveTo(name, byKey);
    else select(null);
  }

  on("click", (event) => {
    const { target } = event;
    if (target.closest(".picker")) {
      closePicker(target.closest("[data-promotion]")?.dataset.promotion);
    } else if (target.closest("[data-square]")) {
      choose(target.closest("[data-square]"), event.detail === 0);
    } else if (target.closest("[data-flip]")) {
      flipped = !flipped;
      mark();
    }
  });

  on("focusin", ({ target }) => {
    if (!target.dataset.square) return;
    cursor = target.dataset.square;
    mark();
  });

  on("keydown", (event) => {
    if (event.key === "Escape" && (promotions.length || selected || premove)) {
      premove = null;
      closePicker();
      endDrag();
      select(null);
    } else if (promotions.length && (event.key === "Tab" || event.key in ARROWS)) {
      const buttons = [...picker().querySelectorAll("button")];
      const back = event.shiftKey || event.key === "ArrowLeft" || event.key === "ArrowUp";
      buttons.at((buttons.indexOf(event.target) + (back ? -1 : 1)) % buttons.length).focus();
    } else if (event.target.dataset.square && event.key in ARROWS) {
      const all = squares();
      const at = all.indexOf(event.target);
      const [across, down] = ARROWS[event.key].map((step) => (flipped ? -step : step));
      all[8 * onBoard((at >> 3) + down) + onBoard((at & 7) + across)].focus();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });

  on("pointerdown", (event) => {
    const from = event.target.closest(".square.own");
    if (from && event.button === 0 && !drag) {
      drag = { from, piece: from.firstElementChild, pointer: event.pointerId, x: event.clientX, y: event.clientY };
    }
  });

  on("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    if (!drag.release) {
      if (!event.buttons || !drag.from.matches(".own")) return endDrag();
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_THRESHOLD) return;
      drag.release = hall.hold();
      drag.piece.classList.add("lifted");
      // The click that ends a drag then goes to the board, and not to a square.
      root.querySelector(".board").setPointerCapture(event.pointerId);
      select(drag.from.dataset.square);
    }
    place(drag.piece, drag.from, event.clientX, event.clientY);
  });

  on("pointerup", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { from, piece, release } = drag;
    const to = release && document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-square]");
    endDrag();
    if (!release || to === from) return;
    if (!to) return select(null);
    if (moveTo(to.dataset.square, true)) {
      place(piece, from, ...centre(to));
      dropped = { piece, origin: from.dataset.square, timer: setTimeout(settle, UNANSWERED_MS) };
    }
  });

  on("pointercancel", endDrag);
  hall.signal.addEventListener("abort", () => {
    endDrag();
    root.removeAttribute("data-flipped");
  });

  function endDrag() {
    if (!drag) return;
    const { piece, release } = drag;
    drag = null;
    piece.classList.remove("lifted");
    piece.style.translate = "";
    release?.();
  }

  function settle() {
    if (!dropped) return;
    clearTimeout(dropped.timer);
    dropped.piece.style.translate = "";
    dropped = null;
  }

  function slide(origin, target) {
    const [[x, y], [toX, toY]] = [centre(square(origin)), centre(square(target))];
    const frames = { translate: [`${x - toX}px ${y - toY}px`, "0 0"], zIndex: [3, 3] };
    square(target).firstElementChild?.animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
  }

  function show(ply) {
    if (hall.reducedMotion) return;
    if (ply.origin !== dropped?.origin) slide(ply.origin, ply.target);
    if (ply.rook) slide(...ply.rook);
  }

  return {
    update(news) {
      const before = view;
      view = news.view?.options ? news.view : null;
      if (!square(selected)?.matches(".own") || (before?.options.length && before.fen !== view?.fen)) {
        selected = null;
        closePicker();
      }
      if (!view || view.ending || view.moves.length < before?.moves.length) premove = null;
      if (premove && view.options.length) playPremove();
      showClock(news.facts?.clock);
      if (view && before?.fen !== view.fen) {
        if (view.moves.length === before?.moves.length + 1) show(view.last);
        settle();
        const list = root.querySelector(".scroll");
        list.scrollTo(list.scrollWidth, list.scrollHeight);
      }
      mark();
    },
  };
}

function onBoard(line) {
  return Math.min(7, Math.max(0, line));
}

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

function place(piece, home, x, y) {
  const [homeX, homeY] = centre(home);
  piece.style.translate = `${x - homeX}px ${y - homeY}px`;
}

function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}
