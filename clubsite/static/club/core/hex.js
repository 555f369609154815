/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
export const fromHex = (hex) =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** 128 bits of the browser's own chance: a move's id, or its share in a shuffle. */
export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));
