/** Signing in ends on the page where it began, such as a friend's invitation. */

const KEY = "club:way-back";
const DOORS = ["/sign-in", "/register", "/reset"];

export function rememberWayBack() {
  if (!DOORS.includes(location.pathname)) sessionStorage.setItem(KEY, location.href);
}

export function goBack() {
  const address = sessionStorage.getItem(KEY) ?? "/me";
  sessionStorage.removeItem(KEY);
  location.assign(address);
}
