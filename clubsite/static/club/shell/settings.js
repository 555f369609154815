import { writeCookie } from "../core/cookies.js";
import { openDialog } from "../core/dialog.js";
import { segments } from "../core/forms.js";
import { language, say } from "../core/i18n.js";
import { prefer, preference } from "../core/preferences.js";

export function openSettings() {
  openDialog(
    say("Settings", "Настройки"),
    segments({
      label: "Language · Язык",
      name: "language",
      choices: { ru: "Русский", en: "English" },
      value: language,
      onChange: switchLanguage,
    }),
    setting("theme", say("Theme", "Тема"), {
      auto: say("Auto", "Авто"),
      light: say("Light", "Светлая"),
      dark: say("Dark", "Тёмная"),
    }),
    setting("deck", say("Deck", "Колода"), {
      two: say("Two colours", "Два цвета"),
      four: say("Four colours", "Четыре цвета"),
    }),
    setting("sound", say("Sound on my turn", "Звук, когда мой ход"), {
      off: say("Off", "Выключен"),
      on: say("On", "Включён"),
    }),
    setting("confirm", say("A card is played by", "Ход картой"), {
      off: say("One tap", "Одним касанием"),
      on: say("A second tap", "С подтверждением"),
    }),
  );
}

/**
 * @param {Parameters<preference>[0]} name
 * @param {string} label
 * @param {Record<string, string>} choices
 */
function setting(name, label, choices) {
  return segments({
    label,
    name,
    choices,
    value: preference(name),
    onChange: (value) => prefer(name, value),
  });
}

/** @param {string} chosen */
function switchLanguage(chosen) {
  writeCookie("club_language", chosen);
  location.reload();
}
