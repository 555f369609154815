/** Russian and English. Each text stands where it is used, in both languages. */

export const language = document.documentElement.lang === "ru" ? "ru" : "en";

const plurals = new Intl.PluralRules(language);
const conjunction = new Intl.ListFormat(language === "en" ? "en-GB" : language);

/**
 * @template T
 * @param {T} en
 * @param {T} ru
 */
export function say(en, ru) {
  return language === "ru" ? ru : en;
}

/**
 * `count(5, ["game", "games"], ["партия", "партии", "партий"])` is "5 games" or "5 партий".
 * @param {number} number
 * @param {[one: string, other: string]} en
 * @param {[one: string, few: string, many: string]} ru
 */
export function count(number, en, ru) {
  const form = plurals.select(number);
  const noun = form === "one" ? say(en[0], ru[0]) : say(en[1], form === "many" ? ru[2] : ru[1]);
  return `${number.toLocaleString(language)} ${noun}`;
}

/**
 * "3 of 5", or null where there is nothing to count.
 * @param {number} part
 * @param {number} whole
 */
export const outOf = (part, whole) =>
  whole ? say(`${part} of ${whole}`, `${part} из ${whole}`) : null;

/** @param {string[]} items */
export const listed = (items) => conjunction.format(items);

/**
 * With a true minus sign, which is easier to see than a hyphen.
 * @param {number} number
 */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
