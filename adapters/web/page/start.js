/** Loads the page if this browser can run it, and otherwise says so. Any browser can read this. */

/* eslint-disable no-var */

(function () {
  /** @type {Record<string, string>} The catalogues' words come by a socket, which needs the page. */
  var TOO_OLD = {
    en: "This browser is too old for the web table, which needs iOS 16.4 or Chrome 111. You can play the same game with the buttons in the chat.",
    "zh-Hans":
      "这个浏览器太旧，打不开网页牌桌（需要 iOS 16.4 或 Chrome 111）。用聊天里的按钮也能照样玩。",
    "zh-Hant":
      "這個瀏覽器太舊，開不到網頁牌枱（需要 iOS 16.4 或 Chrome 111）。用對話裏的按鈕也可以照樣玩。",
  };

  function isRecent() {
    try {
      return (
        "timeout" in AbortSignal &&
        "Segmenter" in Intl &&
        "showModal" in HTMLDialogElement.prototype &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("color", "color-mix(in srgb, red, red)") &&
        matchMedia("(width >= 0px)").matches
      );
      // eslint-disable-next-line no-unused-vars
    } catch (missing) {
      return false;
    }
  }

  function language() {
    if (!/^(zh|yue)/i.test(navigator.language)) return "en";
    return /^yue|-(hant|tw|hk|mo)/i.test(navigator.language) ? "zh-Hant" : "zh-Hans";
  }

  if (isRecent()) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "main.js";
    document.head.appendChild(script);
  } else {
    var text = /** @type {HTMLElement} */ (document.getElementById("cover-text"));
    text.lang = language();
    text.textContent = TOO_OLD[text.lang];
  }
})();
