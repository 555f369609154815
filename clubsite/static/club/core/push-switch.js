import { h } from "./dom.js";
import { explain, toastError } from "./feedback.js";
import { checkbox } from "./forms.js";
import { say } from "./i18n.js";
import { canPush, startPushes, stopPushes, takesPushes } from "./push.js";

/** Turns pushes on and off for this browser. */
export function pushSwitch() {
  if (!canPush) {
    const advice = say(
      "This browser takes no notifications here. On an iPhone, first add the club to the Home Screen.",
      "Этот браузер здесь уведомлений не принимает. На iPhone сначала добавьте клуб на экран «Домой».",
    );
    return h("p", { class: "small muted" }, advice);
  }
  const label = checkbox(
    say("Notifications on this device", "Уведомления на этом устройстве"),
    { name: "push" },
    say("Challenges, and your turn in games by days.", "Вызовы и ваш ход в партиях по переписке."),
  );
  const box = /** @type {HTMLInputElement} */ (label.querySelector("input"));
  takesPushes().then((takes) => (box.checked = takes), explain);
  box.addEventListener("change", async () => {
    const isWanted = box.checked;
    await (isWanted ? startPushes() : stopPushes()).catch((error) => {
      box.checked = !isWanted;
      toastError(error);
    });
  });
  return label;
}
