/** Loads the page, and says so if this browser cannot run it or reach it. Any browser can read this. */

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
  /** @type {Record<string, string[]>} */
  var NOT_LOADED = {
    en: ["The table did not load. Check your connection.", "Try again"],
    "zh-Hans": ["牌桌没能加载，请检查网络。", "重试"],
    "zh-Hant": ["牌枱載入不到，請檢查網絡。", "再試一次"],
  };
  var PATIENCE_MS = 12000;

  var text = /** @type {HTMLElement} */ (document.getElementById("cover-text"));

  /**
   * @param {string} tag
   * @param {string} words
   */
  function inOwnLanguage(tag, words) {
    var element = document.createElement(tag);
    element.lang = language();
    element.textContent = words;
    return element;
  }

  /** The page goes on trying, and takes this away if it gets through. */
  function notLoaded() {
    if (text.textContent || document.querySelector("#cover[hidden]")) return;
    var words = NOT_LOADED[language()];
    var again = inOwnLanguage("button", words[1]);
    again.className = "button primary";
    again.onclick = function () {
      location.reload();
    };
    text.appendChild(inOwnLanguage("span", words[0]));
    /** @type {HTMLElement} */ (document.getElementById("door")).appendChild(again);
  }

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
    script.onerror = notLoaded;
    addEventListener("unreachable", notLoaded);
    setTimeout(notLoaded, PATIENCE_MS);
    document.head.appendChild(script);
  } else {
    text.appendChild(inOwnLanguage("span", TOO_OLD[language()]));
  }
})();
