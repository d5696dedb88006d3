/** A face's name lists its parts in this order. */
export const KINDS = ["colour", "eyes", "mouth", "hat"];

/**
 * The address of the same face with some parts changed.
 * @param {string} address
 * @param {Record<string, string>} parts
 */
export function withParts(address, parts) {
  return address.replace(/[^/]+(?=\.webp$)/, (name) =>
    name
      .split("-")
      .map((part, index) => parts[KINDS[index]] ?? part)
      .join("-"),
  );
}
