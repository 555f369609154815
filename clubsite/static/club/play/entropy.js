/** Chance of the browser's own making. */

import { toHex } from "./fair/shuffle.js";

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));
