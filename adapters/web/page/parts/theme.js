/** Light or dark: as the system has it, unless Telegram has said. */

const dark = matchMedia("(prefers-color-scheme: dark)");

export function followSystemTheme() {
  const follow = () => (document.documentElement.dataset.theme = dark.matches ? "dark" : "light");
  dark.onchange = follow;
  follow();
}

/** @param {"light" | "dark"} theme */
export function setTheme(theme) {
  dark.onchange = null;
  document.documentElement.dataset.theme = theme;
}
