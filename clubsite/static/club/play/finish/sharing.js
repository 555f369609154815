/** A link to the game. A private one needs a key, which its player can take back. */

import { post, request } from "../../core/api.js";
import { openDialog } from "../../core/dialog.js";
import { h, icon } from "../../core/dom.js";
import { toast } from "../../core/feedback.js";
import { actionButton } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { linkField } from "../link-field.js";

/** @import { Game } from "../types.js" */

const TITLE = say("Share", "Поделиться");
const LABEL = say("Link to the game", "Ссылка на партию");

/** @param {Game} game */
export function shareButton(game) {
  if (game.private && game.you === null) return null;
  const open = () =>
    game.private ? shareKey(game) : openDialog(TITLE, linkField(LABEL, `/g/${game.id}`));
  return actionButton([icon("link"), TITLE], open, { class: "button quiet small" });
}

/** @param {Game} game */
async function shareKey(game) {
  const path = `/games/${game.id}/share`;
  const { key } = await post(path);
  const revoke = async () => {
    await request("DELETE", path);
    dialog.close();
    toast(say("The link no longer works", "Ссылка больше не действует"));
  };
  const dialog = openDialog(
    TITLE,
    h(
      "p",
      {},
      say(
        "This game is private. Anyone who has this link can watch it.",
        "Это закрытая партия. Её сможет посмотреть каждый, у кого есть эта ссылка.",
      ),
    ),
    linkField(LABEL, `/g/${game.id}?share=${key}`),
    actionButton(say("Revoke the link", "Отозвать ссылку"), revoke, { class: "button danger" }),
  );
}
