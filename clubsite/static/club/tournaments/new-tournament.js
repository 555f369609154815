/** The organiser's form. */

import { post } from "../core/api.js";
import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { checkbox, field, form, segments } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { PACES } from "../core/names.js";
import { goTo } from "../core/seating.js";
import { currentPlayer } from "../core/session.js";
import { span } from "../core/time.js";
import { gameOptions } from "../lobby/house-rules.js";
import { rulesChooser } from "../lobby/rules-chooser.js";
import { HOW_SCORED, SCORINGS } from "./words.js";

const TITLE = say("New tournament", "Новый турнир");
const HALF_HOUR_MS = 1_800_000;
/** @type {Record<string, number[]>} */
const CLOCKS = { live: [15, 30, 60], async: [14_400, 43_200, 86_400] };

export async function openNewTournament() {
  const [player, games] = await Promise.all([currentPlayer(), gameOptions()]);
  const [game] = games.filter(({ kind }) => kind === "thousand");
  if (!player || player.guest) return askToRegister();
  const options = game.options.filter(({ name }) => name !== "rounds" && name !== "deal");
  const rules = rulesChooser({ ...game, options }, { claim: { ticked: true } });
  const [how, clock] = [h("small", {}, HOW_SCORED.places), h("div")];

  /** @param {string} pace */
  function offerClocks(pace) {
    const choices = Object.fromEntries(CLOCKS[pace].map((seconds) => [seconds, span(seconds)]));
    const value = pace === "live" ? "30" : "86400";
    fill(
      clock,
      segments({
        label: say("Time for a move", "Время на ход"),
        name: "move_seconds",
        choices,
        value,
      }),
    );
  }

  /** @param {Record<string, string>} values */
  async function send(values) {
    const made = await post("/tournaments", {
      name: values.name,
      starts_at: new Date(values.starts_at).toISOString(),
      tours: Number(values.tours),
      rounds: Number(values.rounds),
      scoring: values.scoring,
      pace: values.pace,
      move_seconds: Number(values.move_seconds),
      options: rules.chosen(),
      private: "private" in values,
      members_only: "members_only" in values,
      min_authority: values.min_authority ? Number(values.min_authority) : null,
    });
    await goTo(`/t/${made.id}`);
  }

  offerClocks("live");
  openDialog(
    TITLE,
    form(
      { submit: say("Announce it", "Объявить"), send },
      field(say("Name", "Название"), h("input", { name: "name", required: true, maxlength: 60 })),
      field(
        say("Start", "Начало"),
        h("input", { name: "starts_at", type: "datetime-local", required: true, value: soon() }),
        say(
          "By this device's clock. You can also start it sooner.",
          "По часам этого устройства. Начать можно и раньше.",
        ),
      ),
      field(
        say("Tours", "Туров"),
        h("input", { name: "tours", type: "number", min: 1, max: 9, value: 3, required: true }),
      ),
      segments({
        label: say("Rounds in a game", "Конов в партии"),
        name: "rounds",
        choices: { 3: "3", 6: "6", 12: "12" },
        value: "6",
      }),
      h(
        "div",
        { class: "field" },
        segments({
          label: say("Scoring", "Зачёт"),
          name: "scoring",
          choices: SCORINGS,
          value: "places",
          onChange: (value) =>
            fill(how, value === "places" ? HOW_SCORED.places : HOW_SCORED.duplicate),
        }),
        how,
      ),
      checkbox(say("By its link only", "Только по ссылке"), { name: "private" }),
      h(
        "details",
        { class: "fold" },
        h("summary", {}, say("More choices", "Больше настроек")),
        h(
          "div",
          { class: "stack" },
          segments({
            label: say("Pace", "Темп"),
            name: "pace",
            choices: { live: PACES.live, async: PACES.async },
            value: "live",
            onChange: offerClocks,
          }),
          clock,
          checkbox(say("No guests", "Без гостей"), { name: "members_only" }),
          field(
            say("Least Authority", "Авторитет не ниже"),
            h("input", { name: "min_authority", type: "number" }),
          ),
          rules.element,
        ),
      ),
    ),
  );
}

/** The half hour after next, as the field spells it. */
function soon() {
  const moment = new Date((Math.floor(Date.now() / HALF_HOUR_MS) + 2) * HALF_HOUR_MS);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16);
}

function askToRegister() {
  openDialog(
    TITLE,
    h(
      "p",
      {},
      say("Only a member can organise a tournament.", "Устроить турнир может только член клуба."),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button primary", href: "/register?next=/tournaments" },
        say("Register", "Зарегистрироваться"),
      ),
      h("a", { class: "button", href: "/sign-in?next=/tournaments" }, say("Sign in", "Войти")),
    ),
  );
}
