/** What is different inside Telegram. The game needs none of its script, which may never load. */

import { h } from "../parts/dom.js";
import { setTheme } from "../parts/theme.js";

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";

/** Who Telegram says the reader is. It is empty anywhere else. */
export const launchData = location.pathname.endsWith("/telegram")
  ? (new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") ?? "")
  : "";

/** @param {string} version The first to have what is wanted. */
function app(version) {
  const found = window.Telegram?.WebApp;
  return found?.isVersionAtLeast(version) ? found : null;
}

/** The page is not always told that it is hidden. */
export const isMinimised = () => app("8.0")?.isActive === false;

/** @param {() => void} onMinimised Also called when it is brought back. */
export function joinTelegram(onMinimised) {
  const onload = () => {
    settleIn();
    app("8.0")?.onEvent("activated", onMinimised);
    app("8.0")?.onEvent("deactivated", onMinimised);
  };
  const addScript = () => document.head.append(h("script", { src: SCRIPT, onload }));
  if (!launchData) return;
  // Telegram covers the page until it has loaded, which a blocked telegram.org would hold up.
  if (document.readyState === "complete") addScript();
  else addEventListener("load", addScript);
}

/** Without Telegram's script, it tells the app or the framing page as that would. */
export function closeMiniApp() {
  const { TelegramWebviewProxy: proxy } =
    /** @type {{TelegramWebviewProxy?: {postEvent: (type: string, data: string) => void}}} */ (
      window
    );
  if (app("6.0")) app("6.0")?.close();
  else if (proxy) proxy.postEvent("web_app_close", "{}");
  else parent.postMessage(JSON.stringify({ eventType: "web_app_close", eventData: {} }), "*");
}

/** The script itself gives the stylesheets its colours, height and safe areas, as `--tg-*`. */
function settleIn() {
  const telegram = app("6.0");
  if (!telegram) return;
  const followTheme = () => {
    setTheme(telegram.colorScheme);
    app("6.1")?.setHeaderColor("secondary_bg_color");
    app("6.1")?.setBackgroundColor("secondary_bg_color");
  };
  followTheme();
  telegram.onEvent("themeChanged", followTheme);
  // Otherwise a swipe along the hand drags the whole app down.
  app("7.7")?.disableVerticalSwipes();
  telegram.expand();
  telegram.ready();
}

/** @param {"selection" | "success" | "warning"} kind */
export function buzz(kind) {
  const haptics = app("6.1")?.HapticFeedback;
  if (kind === "selection") haptics?.selectionChanged();
  else haptics?.notificationOccurred(kind);
}

/**
 * Gives the phone's Back to `goBack`, until it is called with `shown` false.
 * @param {boolean} shown
 * @param {() => void} goBack
 */
export function offerBack(shown, goBack) {
  const button = app("6.1")?.BackButton;
  button?.offClick(goBack);
  if (shown) button?.onClick(goBack).show();
  else button?.hide();
}
