// What all that moves is made with. With reduced motion, things just arrive.

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Takes as long with reduced motion as without, so that sounds and words keep their time.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} ms
 * @param {KeyframeAnimationOptions} [options]
 */
export function move(element, keyframes, ms, options) {
  element.animate(keyframes, { duration: isStill() ? 0 : ms, easing: "ease-in-out", ...options });
  return wait(ms);
}

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function span(className, ...children) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}

/** @param {string} name Of a file in static/signs/. */
export function picture(name) {
  const src = new URL(`../../../signs/${name}.svg`, import.meta.url).href;
  return Object.assign(new Image(), { src, alt: "" });
}
