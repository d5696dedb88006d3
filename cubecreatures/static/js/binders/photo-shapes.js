// Where to draw on a photo. Corners are clockwise from the top left of a card, or of its name.

/** @typedef {number[][]} Corners */

/**
 * @param {Corners} corners As shares of the photo.
 * @param {{width: number, height: number}} photo
 */
export const inPixels = (corners, { width, height }) =>
  corners.map(([x, y]) => [x * width, y * height]);

/** @param {Corners} corners */
export function measure(corners) {
  const [[left, top], [right, rightTop], , [bottomLeft, bottom]] = corners;
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, at) => sum + at[axis], 0) / 4);
  return {
    x,
    y,
    width: Math.hypot(right - left, rightTop - top),
    height: Math.hypot(bottomLeft - left, bottom - top),
    degrees: (Math.atan2(rightTop - top, right - left) * 180) / Math.PI,
  };
}

/**
 * An SVG's view of that part, the right way up and shaped like a card.
 * @param {Corners} corners
 */
export function closeUp(corners) {
  const { x, y, width, height, degrees } = measure(corners);
  const isName = height < width / 2;
  const wide = isName ? Math.max(1.3 * width, 8 * height) : 1.1 * Math.max(width, height / 1.4);
  const above = isName ? 0.35 : 0.7;
  return {
    viewBox: [x - wide / 2, y - above * wide, wide, 1.4 * wide].map(Math.round).join(" "),
    transform: `rotate(${Math.round(-degrees)} ${Math.round(x)} ${Math.round(y)})`,
  };
}
