/** A link to the game. A private one needs a key, which its player can take back. */

import { post, request } from "../../core/api.js";
import { confirmed, openDialog } from "../../core/dialog.js";
import { h, icon } from "../../core/dom.js";
import { toast } from "../../core/feedback.js";
import { actionButton } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { copyLink, linkField } from "../link-field.js";

/** @import { Game } from "../types.js" */

const TITLE = say("Share", "Поделиться");
const LABEL = say("Link to the game", "Ссылка на партию");

/** @param {Game} game */
export function shareButton(game) {
  if (game.private && game.you === null) return null;
  const open = () =>
    game.private
      ? shareKey(game, `/g/${game.id}`)
      : openDialog(TITLE, linkField(LABEL, `/g/${game.id}`));
  return actionButton([icon("link"), TITLE], open, { class: "button quiet small" });
}

/**
 * Copies a link to a page of the game. One of a private game needs a key, and its player's consent.
 * @param {Game} game
 * @param {string} page
 */
export async function passOn(game, page) {
  const address = new URL(page, location.origin);
  if (!game.private || address.searchParams.has("share")) return copyLink(address.href);
  if (game.you === null)
    return toast(
      say(
        "Only its players can share a private game",
        "Закрытой партией могут поделиться только её участники",
      ),
      "warn",
    );
  const question = {
    title: say("Share a private game?", "Поделиться закрытой партией?"),
    text: say(
      "Anyone who gets the link can watch all of it, until you revoke the link.",
      "Каждый, кто получит ссылку, сможет посмотреть её целиком, пока вы не отзовёте ссылку.",
    ),
    yes: say("Make the link", "Создать ссылку"),
  };
  if (await confirmed(question)) await shareKey(game, page);
}

/**
 * @param {Game} game
 * @param {string} page
 */
async function shareKey(game, page) {
  const path = `/games/${game.id}/share`;
  const { key } = await post(path);
  const address = new URL(page, location.origin);
  address.searchParams.delete("invite");
  address.searchParams.set("share", key);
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
    linkField(LABEL, address.href),
    actionButton(say("Revoke the link", "Отозвать ссылку"), revoke, { class: "button danger" }),
  );
}
