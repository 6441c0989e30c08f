// As much of Telegram's script as the page uses. `window.asked` lists what it was asked to do.
window.asked = [];

const noting = (...names) =>
  Object.fromEntries(
    names.map((name) => [
      name,
      function () {
        window.asked.push(name);
        return this;
      },
    ]),
  );

window.Telegram = {
  WebApp: {
    colorScheme: "dark",
    isVersionAtLeast: () => true,
    isActive: true,
    onEvent: (name, handler) => addEventListener(name, handler),
    ...noting("ready", "close", "expand", "disableVerticalSwipes"),
    ...noting("setHeaderColor", "setBackgroundColor"),
    HapticFeedback: noting("selectionChanged", "notificationOccurred"),
    BackButton: noting("show", "hide", "onClick", "offClick"),
  },
};

for (const [name, value] of Object.entries({
  "theme-bg-color": "#212d3b",
  "theme-secondary-bg-color": "#151e27",
  "theme-text-color": "#ffffff",
  "safe-area-inset-top": "24px",
  "content-safe-area-inset-top": "20px",
})) {
  document.documentElement.style.setProperty(`--tg-${name}`, value);
}
