/** Signing in ends on the page where it began, such as a friend's invitation. */

const KEY = "club:way-back";
const DOORS = ["/sign-in", "/register", "/reset", "/unsubscribe"];

export function rememberWayBack() {
  const next = new URLSearchParams(location.search).get("next");
  if (!DOORS.includes(location.pathname)) sessionStorage.setItem(KEY, location.href);
  else if (next?.startsWith("/")) sessionStorage.setItem(KEY, location.origin + next);
}

/** @param {string} [otherwise] */
export function goBack(otherwise = "/me") {
  const address = sessionStorage.getItem(KEY) ?? otherwise;
  sessionStorage.removeItem(KEY);
  location.assign(address);
}
