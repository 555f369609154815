/** The service worker, and this browser's subscription to pushes. */

import { ApiError, get, post, request } from "./api.js";
import { say } from "./i18n.js";

const WORKER = "/service-worker.js";

export const canPush = "serviceWorker" in navigator && "PushManager" in window;

export async function installWorker() {
  const rules = { createScriptURL: () => WORKER };
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("service-worker", rules);
  // Private windows and plain http have none, and the club works without it.
  await navigator.serviceWorker?.register(policy?.createScriptURL("") ?? WORKER).catch(() => null);
}

export async function takesPushes() {
  const registration = await navigator.serviceWorker.getRegistration();
  const own = await registration?.pushManager.getSubscription();
  return Boolean(own) && (await get("/me/push")).endpoints.includes(own?.endpoint);
}

export async function startPushes() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw refusal(
      say(
        "this browser blocks the club's notifications; allow them in the site's settings",
        "браузер запрещает уведомления клуба; разрешите их в настройках сайта",
      ),
    );
  }
  const { pushManager } = await navigator.serviceWorker.ready;
  const wish = { userVisibleOnly: true, applicationServerKey: (await get("/me/push")).public_key };
  await (await pushManager.getSubscription())?.unsubscribe(); // It may be another's, or an old key's.
  const subscription = await pushManager.subscribe(wish).catch(() => {
    throw refusal(
      say(
        "this browser could not reach its notification service",
        "браузер не смог связаться со своей службой уведомлений",
      ),
    );
  });
  await post("/me/push", subscription.toJSON());
}

export const stopPushes = () => request("DELETE", "/me/push");

/** @param {string} detail */
const refusal = (detail) => new ApiError({ status: 0, code: "offline", detail });
