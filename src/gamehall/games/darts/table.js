// Aiming. The sight lies over the board, and a throw is the line that a player would type: "throw X Y".

const SECTOR = Math.PI / 10;
// Radii that Up and Down step through, in mm: the bulls, then the middles of the four rings of a number.
const STOPS = [0, 11, 57, 103, 135, 166];
const FINE_STEP = 2;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export function mount(root, hall) {
  let aim = { x: 0, y: 0 };
  let angle = 0; // Kept apart from the aim, so that a trip to the bull does not forget the number.
  let suggested = "";
  let pointing = false;
  const sight = () => root.querySelector(".sight");

  function aimAt(x, y) {
    aim = { x: Math.round(x), y: Math.round(y) };
    if (aim.x || aim.y) angle = Math.atan2(x, y);
    const crosshair = sight().querySelector(".crosshair");
    crosshair.setAttribute("transform", `translate(${aim.x} ${-aim.y})`);
    crosshair.querySelector("circle").setAttribute("r", sight().dataset.sigma);
    const point = new DOMPoint(aim.x, -aim.y);
    const beds = [...root.querySelectorAll(".part-board [data-label]")];
    const { label } = (beds.findLast((bed) => bed.isPointInFill(point)) ?? beds[0]).dataset;
    const output = sight().querySelector("output");
    if (output.textContent !== label) output.textContent = label;
  }

  function follow(event) {
    const toBoard = sight().querySelector("svg").getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    aimAt(x, -y);
  }

  function step(around, outward) {
    const radius = Math.hypot(aim.x, aim.y);
    const nearest = STOPS.reduce((a, b) => (Math.abs(b - radius) < Math.abs(a - radius) ? b : a));
    const next = STOPS[STOPS.indexOf(nearest) + outward] ?? nearest;
    angle = (Math.round(angle / SECTOR) + around) * SECTOR;
    aimAt(next * Math.sin(angle), next * Math.cos(angle));
  }

  function release() {
    if (sight().ariaDisabled !== "true") hall.send(`${sight().dataset.word} ${aim.x} ${aim.y}`, { quick: true });
  }

  function on(type, handle) {
    const listener = (event) => event.target.closest(".sight") && handle(event);
    root.addEventListener(type, listener, { signal: hall.signal });
  }

  // A finger can slide before it lets go; a swipe, or lifting it off the board, throws nothing.
  let pressed = false;
  on("pointerdown", (event) => {
    pressed = event.button === 0;
    follow(event);
  });
  on("pointermove", (event) => {
    pointing = event.pointerType === "mouse";
    follow(event);
  });
  on("pointerout", () => (pointing = false));
  on("pointerup", (event) => {
    follow(event);
    const onBoard = Math.hypot(aim.x, aim.y) <= sight().querySelector("svg").viewBox.baseVal.width / 2;
    if (pressed && onBoard && hall.wasAimed(event)) release();
    pressed = false;
  });
  on("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) aimAt(aim.x + arrow[0] * FINE_STEP, aim.y + arrow[1] * FINE_STEP);
    else if (arrow) step(...arrow);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) release();
    event.preventDefault();
  });

  // The sight goes to the sensible target when that changes, and otherwise stays where the player left it.
  function update() {
    if (!sight()) return;
    const { x, y } = sight().dataset;
    if (suggested !== `${x} ${y}` && !pointing && !pressed) aimAt(Number(x), Number(y));
    else aimAt(aim.x, aim.y);
    suggested = `${x} ${y}`;
  }

  update();
  return { update };
}
