import { get } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { explain, explainRetry, load } from "../core/feedback.js";
import { onAction } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { Region } from "../core/region.js";
import { banOf, sanctionNote } from "../core/sanction.js";
import { playerAtLast } from "../core/session.js";
import { shortDate } from "../core/time.js";
import { kinds } from "../games/registry.js";
import { everybody, watchAround } from "../people/around.js";
import { companionRow } from "../people/companions.js";
import { onNews } from "../shell/news.js";
import { nextTournaments } from "../tournaments/glimpses.js";
import { dailyDeals } from "./daily.js";
import { openNewTable } from "./new-table.js";
import { offerCard } from "./offers.js";
import { showTicket } from "./quick-match.js";
import { showLobby } from "./tables.js";

const POLL_MS = 5_000;
const MOST_COMPANIONS = 4;
const MOST_BOTS = 2;

const companions = new Region(byId("companions"));

let live = false;
/** @type {import("./quick-match.js").Ticket | null | undefined} */
let lastTicket;

/** A visitor has no socket, and a player's may be down. */
async function poll() {
  try {
    const lobby = live ? null : await get("/lobby");
    if (lobby && !live) showLobby(lobby);
    byId("offline").hidden = true;
  } catch (error) {
    fill(byId("offline"), explainRetry(error));
    byId("offline").hidden = live;
  }
  setTimeout(poll, POLL_MS);
}

/** Takes away what the club would refuse this player. */
async function fitToPlayer() {
  const player = await playerAtLast();
  const ban = banOf(player);
  document.body.classList.toggle("bot-account", Boolean(player?.is_bot));
  byId("ban").hidden = !ban;
  fill(byId("ban"), ban && sanctionNote(ban));
  document.body.classList.toggle("banned", Boolean(ban));
}

/** @param {import("../people/around.js").Around} people */
function showCompany(people) {
  const persons = everybody(people).filter(({ player }) => !player.is_bot);
  const some = [...persons.slice(0, MOST_COMPANIONS), ...people.bots.slice(0, MOST_BOTS)];
  fill(byId("online-count"), people.count > 1 && people.count);
  companions.show(some, () =>
    some.length
      ? h(
          "ul",
          { class: "items" },
          some.map((one) => companionRow(one)),
        )
      : h(
          "p",
          { class: "empty" },
          say("No other member is here just now.", "Других членов клуба сейчас нет."),
        ),
  );
}

async function showMood() {
  const { share } = await get("/mood");
  const percent = Math.round(share * 100);
  byId("mood").hidden = !percent;
  byId("mood").textContent = say(
    `The club's mood: ${percent}% of this week's games ended with a kind word.`,
    `Настроение клуба: ${percent}% партий за неделю закончились добрым словом.`,
  );
}

fill(byId("offers"), Object.keys(kinds).map(offerCard));
onAction(byId("new-table"), () => openNewTable());
byId("new-table").removeAttribute("disabled");
if (location.hash === "#new-table") {
  history.replaceState(null, "", "/");
  byId("new-table").click();
}
for (const date of document.querySelectorAll("#announcement time")) {
  fill(date, shortDate(date.getAttribute("datetime") ?? ""));
}
watchAround(showCompany);

onNews(({ lobby, quick_match, connected }) => {
  live = connected;
  if (connected) byId("offline").hidden = true; // Else the next poll finds out what is wrong.
  if (connected) showLobby(lobby);
  if (quick_match !== lastTicket) showTicket((lastTicket = quick_match));
});
poll();
load(byId("daily"), dailyDeals);
load(byId("tournaments"), nextTournaments);
fitToPlayer();
showMood().catch(explain);
