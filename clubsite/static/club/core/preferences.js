/** What this browser has chosen. `shell/first.js` applies the theme and the deck. */

import { readCookie, writeCookie } from "./cookies.js";
import { LEVELS } from "./names.js";

const DEFAULTS = {
  theme: "auto",
  deck: "two",
  sound: "off",
  confirm: "off",
  level: "club",
  offered: "", // To whom forced moves were first offered, and in which game.
};

/** @param {keyof DEFAULTS} name */
export function preference(name) {
  return readCookie(`club_${name}`) ?? DEFAULTS[name];
}

/**
 * @param {keyof DEFAULTS} name
 * @param {string} value
 */
export function prefer(name, value) {
  writeCookie(`club_${name}`, value);
  dispatchEvent(new Event("club:preferences"));
}

export const wantsSound = () => preference("sound") === "on";
export const wantsSecondTap = () => preference("confirm") === "on";
export const botLevel = () =>
  preference("level") in LEVELS ? preference("level") : DEFAULTS.level;
export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
