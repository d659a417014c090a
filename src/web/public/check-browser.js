// A browser that is too old may not even parse the app, so this check is a plain script of its own, in old syntax.
(() => {
  var isRecent = false;
  try {
    // Each stands for one engine: lookbehind for Safari 16.4, toSorted for Chrome 110, and :has for Firefox 121.
    isRecent = /(?<=a)b/.test("ab") && "toSorted" in [] && CSS.supports("selector(:has(a))");
  } catch (_error) {
    isRecent = false;
  }
  if (isRecent) return;
  document.getElementById("app").style.display = "none";
  document.getElementById("too-old").hidden = false;
})();
