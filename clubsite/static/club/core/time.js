/** Times and spans in words, by the server's clock rather than this device's. */

import { language, say } from "./i18n.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
  ["second", 1],
];
const JUST_STARTED_SECONDS = 300;
const TOLERATED_SKEW_MS = 2_500; // The Date header is cut to seconds, and may be a second old.

let skew = 0;
let isExact = false;

/** @param {string | null} date The Date header of a fresh answer. */
export function setRoughTime(date) {
  if (isExact) return;
  const difference = Date.parse(date ?? "") - Date.now();
  if (!Number.isNaN(difference)) skew = Math.abs(difference) > TOLERATED_SKEW_MS ? difference : 0;
}

/**
 * A socket's `hello` has the time to the millisecond, which a clock of 30 seconds needs.
 * @param {string} moment
 */
export function setExactTime(moment) {
  skew = Date.parse(moment) - Date.now();
  isExact = true;
}

const now = () => Date.now() + skew;

/** @param {string} moment */
export const secondsUntil = (moment) => Math.max(0, (Date.parse(moment) - now()) / 1000);

/** @param {number} seconds */
function inLargestUnit(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return { unit, amount: Math.round(seconds / size) };
}

/** @type {(amount: number, unit: string, brief?: boolean) => string} */
const inWords = (amount, unit, brief) =>
  amount.toLocaleString(language, { style: "unit", unit, unitDisplay: brief ? "narrow" : "long" });

/**
 * "30 seconds", "4 hours".
 * @param {number} seconds
 */
export function span(seconds) {
  const { unit, amount } = inLargestUnit(seconds);
  const [smaller, size] = UNITS.find(([, size]) => seconds % size === 0) ?? [];
  // A clock of 90 seconds is not one of 2 minutes.
  return smaller && size && seconds / size < 600
    ? inWords(seconds / size, smaller)
    : inWords(amount, unit);
}

/**
 * "0:27" under an hour, then "4 hours" or in brief "4h". Rounded down, so as to promise no time
 * that is not there, except that a clock that has just started shows its whole length.
 * @param {number} seconds
 */
export function clock(seconds, brief = false) {
  const whole = Math.ceil(seconds);
  const hours = Math.floor((whole + JUST_STARTED_SECONDS) / 3_600);
  if (hours >= 48) return inWords(Math.floor(hours / 24), "day", brief);
  if (whole >= 3_600) return inWords(hours, "hour", brief);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {string} moment */
export function ago(moment) {
  const seconds = secondsSince(moment);
  if (seconds < 60) return say("just now", "только что");
  const { unit, amount } = inLargestUnit(seconds);
  return new Intl.RelativeTimeFormat(language).format(-amount, unit);
}

/** @param {string | number} moment */
export function dateAndTime(moment) {
  return new Date(moment).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string | number} moment */
export function shortDate(moment) {
  return new Date(moment).toLocaleDateString(language, { day: "numeric", month: "short" });
}

const CLUBS_MOMENT =
  /(?:(\d{4})-(\d\d)-(\d\d)|(\d\d)\.(\d\d)\.(\d{4})) (\d\d:\d\d) UTC([+-]\d\d:\d\d)?/g;

/**
 * Puts the moments in one of the club's sentences into this device's time, like all the others.
 * @param {string} text
 */
export const inOwnZone = (text) =>
  text.replace(CLUBS_MOMENT, (said, year, month, day, ruDay, ruMonth, ruYear, time, offset) => {
    const moment = `${year ?? ruYear}-${month ?? ruMonth}-${day ?? ruDay}T${time}${offset ?? "Z"}`;
    return Number.isNaN(Date.parse(moment)) ? said : dateAndTime(moment);
  });

/** @param {string} moment */
export const secondsSince = (moment) => (now() - Date.parse(moment)) / 1000;

/** @param {number} seconds */
export const secondsFromNow = (seconds) => new Date(now() + seconds * 1000).toISOString();
