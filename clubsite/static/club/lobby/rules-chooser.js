/** The part of the new table's form that chooses house rules. */

import { fill, h } from "../core/dom.js";
import { checkbox, segments } from "../core/forms.js";
import { language, say } from "../core/i18n.js";

/** @import { GameOptions, Option, Value } from "./house-rules.js" */

const MOST_SHOWN_UNFOLDED = 3;

/** The daily deals and duplicate have doors of their own. @param {{value: Value}} choice */
const isOffered = ({ value }) => value !== "daily" && value !== "duplicate";

/**
 * @param {GameOptions} game
 * @param {Record<string, import("../games/types.js").UpFront>} upFront
 */
export function rulesChooser({ options: all, seats: [usualSeats], presets, house_rules }, upFront) {
  const options = all.filter(
    ({ name, values }) => !(name in upFront) && values.filter(isOffered).length > 1,
  );
  let seats = usualSeats;
  /** @type {string | undefined} */
  let presetName;
  const inForce = () => options.filter((option) => option.seats.includes(seats));
  /** What was set by hand, which a preset leaves alone. @type {Record<string, Value>} */
  const byHand = {};
  const hasOwnRules = Object.keys(house_rules).length > 0;
  /** @type {Record<string, Value>} */
  let chosen = {};
  const list = h("div", { class: "stack" });
  const changes = h("span", { class: "badge warn" });

  function countChanges() {
    const changed = inForce().filter(
      ({ name, default: usual }) => (chosen[name] ?? usual) !== usual,
    ).length;
    fill(changes, say(`${changed} changed`, `изменено: ${changed}`));
    changes.hidden = !changed;
  }

  /** @param {string} [name] */
  function applyPreset(name) {
    presetName = name;
    const usual = Object.fromEntries(options.map((option) => [option.name, option.default]));
    const preset = presets.find((one) => one.name === name)?.options ?? house_rules;
    chosen = { ...usual, ...preset, ...byHand };
    /** @param {string} option */
    const keep = (option) => ((byHand[option] = chosen[option]), countChanges());
    fill(
      list,
      inForce().map((option) => optionField(option, chosen, () => keep(option.name))),
    );
    countChanges();
  }

  applyPreset();
  const presetSwitch =
    presets.length > 0 &&
    segments({
      label: say("Rules", "Правила"),
      name: "preset",
      choices: {
        ...(hasOwnRules && { ours: say("Ours", "Наши") }),
        ...Object.fromEntries(presets.map(({ name, title }) => [name, title[language]])),
      },
      value: hasOwnRules ? "ours" : presets[0].name,
      onChange: applyPreset,
    });
  const summary = h("summary", {}, say("House rules ", "Особые правила "), changes);
  const fold = h(
    "details",
    { class: "fold", open: options.length <= MOST_SHOWN_UNFOLDED },
    summary,
    list,
  );
  /** @type {Record<string, Value>} */
  const front = {};
  const frontFields = all
    .filter(({ name }) => name in upFront)
    .map((option) => {
      const { label, ticked } = upFront[option.name];
      front[option.name] = house_rules[option.name] ?? ticked ?? option.default;
      return label ? switchField(option, front, label) : tickField(option, front);
    });
  return {
    element: h("div", { class: "stack" }, frontFields, presetSwitch, fold),
    chosen: () => ({ ...chosen, ...front }),
    /** @param {number} count */
    setSeats: (count) => ((seats = count), applyPreset(presetName)),
  };
}

/** @type {(option: Option, chosen: Record<string, Value>, label: (value: Value) => string) => HTMLElement} */
function switchField({ name, title, values }, chosen, label) {
  const help = h("small");
  /** @param {string} place */
  function onChange(place) {
    const { value, explanation } = values[Number(place)];
    chosen[name] = value;
    fill(help, explanation[language]);
  }
  const value = `${values.findIndex((one) => one.value === chosen[name])}`;
  const choices = Object.fromEntries(values.map((one, place) => [place, label(one.value)]));
  onChange(value);
  const field = segments({
    label: title[language],
    name: `option-${name}`,
    choices,
    value,
    onChange,
  });
  return h("div", { class: "field" }, field, help);
}

/** @type {(option: Option, chosen: Record<string, Value>) => HTMLElement} */
function tickField({ name, title, values }, chosen) {
  const onchange = () => (chosen[name] = !chosen[name]);
  const help = values.find(({ value }) => value)?.explanation[language];
  return checkbox(
    title[language],
    { name: `option-${name}`, checked: chosen[name], onchange },
    help,
  );
}

/**
 * @param {Option} option
 * @param {Record<string, Value>} chosen
 * @param {() => void} onChange
 */
function optionField({ name, title, values, default: usual }, chosen, onChange) {
  const radios = values.filter(isOffered).map(({ value, explanation }) => {
    const onchange = () => {
      chosen[name] = value;
      onChange();
    };
    const checked = value === (chosen[name] ?? usual);
    const input = h("input", { type: "radio", name: `option-${name}`, checked, onchange });
    return h("label", { class: "check" }, input, explanation[language]);
  });
  return h("fieldset", { class: "field" }, h("legend", {}, title[language]), radios);
}
