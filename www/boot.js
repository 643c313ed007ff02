// A classic script, so that it runs even where the page's modules cannot.

if (typeof WebAssembly !== "object") {
  explain(
    "This browser has no WebAssembly, which the page needs. Try a recent Chrome, Edge, Firefox or Safari.",
    "此浏览器不支持 WebAssembly，页面无法运行。请改用较新的 Chrome、Edge、Firefox 或 Safari。",
  );
} else {
  // Captured, because a script that fails to load doesn't bubble its error.
  addEventListener("error", explainFailedLoad, true);
  addEventListener("unhandledrejection", explainFailedLoad);
}

function explainFailedLoad() {
  explain(
    "The page could not be loaded. Check the connection and reload, or try a newer browser.",
    "页面加载失败。请检查网络后刷新，或换用较新的浏览器。",
  );
}

/**
 * @param {string} english
 * @param {string} chinese
 */
function explain(english, chinese) {
  const show = () => {
    const text = document.getElementById("splash-text");
    const hint = document.getElementById("splash-hint");
    if (text) text.textContent = `${english}\n${chinese}`;
    // Only a copy opened from a folder needs the hint about folders.
    if (hint && location.protocol !== "file:") hint.hidden = true;
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
  else show();
}
