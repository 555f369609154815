// Shows pushes, and a page of its own when there is no network. It keeps no file of the client,
// so it can never serve a stale one.

const worker = /** @type {any} */ (self);
const CACHE = "offline";
const OFFLINE = "/offline";

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE)));
  worker.skipWaiting();
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  const instead = async () => (await caches.match(OFFLINE)) ?? Response.error();
  event.respondWith(fetch(event.request).catch(instead));
});

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, text, link } = event.data.json();
  const look = {
    body: text,
    tag: link,
    renotify: true,
    data: link,
    icon: "/static/club/app/icon-192.png",
  };
  event.waitUntil(worker.registration.showNotification(title, look));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringUp(new URL(event.notification.data, location.origin)));
});

/** @param {URL} address */
async function bringUp(address) {
  /** @type {{url: string, focus: () => unknown}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === address.pathname);
  await (open ? open.focus() : worker.clients.openWindow(address.href));
}
