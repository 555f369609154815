/** What a table can choose, as the API describes it. */

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { language } from "../core/i18n.js";

/**
 * @typedef {import("club-api").Phrase} Phrase
 * @typedef {string | number | boolean} Value
 * @typedef {import("club-api").Option} Option
 * @typedef {{name: string, title: Phrase, options: Record<string, Value>}} Preset
 * @typedef {{kind: string, title: Phrase, seats: number[], options: Option[], presets: Preset[], house_rules: Record<string, Value>}} GameOptions
 */

/** @type {GameOptions[] | undefined} */
let known;

/** @returns {Promise<GameOptions[]>} */
export async function gameOptions() {
  return (known ??= (await get("/options")).results);
}

/**
 * A list item for each way in which these options differ from the club's rules.
 * @param {string} kind
 * @param {Record<string, unknown>} chosen
 */
export async function houseRules(kind, chosen) {
  const options = (await gameOptions()).find((game) => game.kind === kind)?.options ?? [];
  return options.flatMap(({ name, title, values, default: usual }) =>
    values
      .filter(({ value }) => value === chosen[name] && value !== usual)
      .map(({ explanation }) =>
        h("li", {}, h("b", {}, `${title[language]}. `), explanation[language]),
      ),
  );
}
