// Shows on a photo the part that its card will show, as collection/photos/framing.py cuts it.

const holder = /** @type {HTMLElement} */ (document.querySelector(".frame-photo"));
const [photo, frame] = /** @type {HTMLElement[]} */ ([...holder.children]);
const [zoom, across, down] = ["zoom", "across", "down"].map(
  (name) => /** @type {HTMLInputElement} */ (document.querySelector(`[name=${name}]`)),
);
const SHAPE = 4 / 3;

function sizes() {
  const whole = photo.getBoundingClientRect();
  const width = (Math.min(whole.width, whole.height * SHAPE) * 100) / zoom.valueAsNumber;
  const height = width / SHAPE;
  return { whole, width, height, spare: [whole.width - width, whole.height - height] };
}

function draw() {
  const { width, height, spare } = sizes();
  Object.assign(frame.style, {
    width: `${width}px`,
    height: `${height}px`,
    left: `${(spare[0] * across.valueAsNumber) / 100}px`,
    top: `${(spare[1] * down.valueAsNumber) / 100}px`,
  });
}

/** @param {PointerEvent} event */
function follow({ buttons, clientX, clientY }) {
  if (!buttons) return;
  const { whole, width, height, spare } = sizes();
  if (spare[0] > 1) across.valueAsNumber = (100 * (clientX - whole.left - width / 2)) / spare[0];
  if (spare[1] > 1) down.valueAsNumber = (100 * (clientY - whole.top - height / 2)) / spare[1];
  draw();
}

holder.addEventListener("pointerdown", follow);
holder.addEventListener("pointermove", follow);
addEventListener("input", draw);
new ResizeObserver(draw).observe(photo);

export {};
