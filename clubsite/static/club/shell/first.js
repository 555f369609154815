// Not a module: it runs before the first paint, so that the theme never flashes, and before any
// module, so that it sees one that fails to load.
{
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {string} name */
  const stored = (name) => document.cookie.match(`(?:^|; )club_${name}=(\\w+)`)?.[1];

  const applyLook = () => {
    const theme = stored("theme") ?? "auto";
    root.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
    root.dataset.deck = stored("deck") ?? "two";
  };

  /** @param {unknown} cause */
  const showFault = (cause) => {
    const note = document.getElementById("page-fault");
    if (!note) return addEventListener("DOMContentLoaded", () => showFault(cause));
    note.querySelector("small")?.replaceChildren(cause instanceof Error ? cause.message : "");
    note.hidden = false;
  };

  applyLook();
  prefersDark.addEventListener("change", applyLook);
  addEventListener("club:preferences", applyLook);
  // A page that Back restores from memory would show games, and a player, as they once were.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("unhandledrejection", (event) => showFault(event.reason));
  addEventListener(
    "error",
    (event) => {
      if (event.error || event.target instanceof HTMLScriptElement) showFault(event.error);
    },
    { capture: true },
  );
}
