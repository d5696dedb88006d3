// Plays the sounds, unless this device has been muted.
import { remember, remembered } from "../../storage.js";
import { samplesOf } from "./sounds.js";
import { RATE } from "./synth.js";

let muted = Boolean(remembered("muted"));
/** @type {DynamicsCompressorNode | undefined} Keeps sounds that overlap from clipping. */
let output;

// iOS starts sound only inside a tap, and stops it again after a call or a sleep.
function wake() {
  if (muted || !window.AudioContext) return;
  if (!output) {
    output = new AudioContext().createDynamicsCompressor();
    output.threshold.value = -6;
    output.connect(output.context.destination);
  }
  const context = /** @type {AudioContext} */ (output.context);
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * @param {import("./sounds.js").Sound} sound
 * @param {number} [size]
 */
export function play(sound, size) {
  // A context that is asleep would save its sounds up, and play them all at the next tap.
  if (muted || output?.context.state !== "running") return;
  const samples = samplesOf(sound, size);
  const source = output.context.createBufferSource();
  const buffer = output.context.createBuffer(1, samples.length, RATE);
  buffer.getChannelData(0).set(samples);
  source.buffer = buffer;
  source.connect(output);
  source.start();
}

/**
 * Call it once, with the page's switch for sounds.
 * @param {HTMLElement} button
 */
export function startSounds(button) {
  const draw = () => button.setAttribute("aria-pressed", String(!muted));
  draw();
  button.addEventListener("click", () => {
    muted = !muted;
    remember("muted", muted);
    draw();
    wake();
    play("tap");
  });
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wake, true);
  // Where the tap that led to this page counts, there is no need to wait for another.
  if (navigator.userActivation?.hasBeenActive) wake();
}
