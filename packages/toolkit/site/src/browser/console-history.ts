/** Makes the request console behave like a page: it opens at its top, and Back closes it. */
export function followConsole(close: () => void): void {
  let wasOpen = false;
  let hasHistoryEntry = false;

  // Scalar has no event for every way in which the console closes.
  new MutationObserver(() => {
    const dialog = document.querySelector(".scalar-client--open");
    if (Boolean(dialog) === wasOpen) return;
    wasOpen = Boolean(dialog);
    if (dialog) {
      history.pushState({}, "");
      // One console serves every operation. Left where the last response was, it would hide the request.
      for (const part of dialog.querySelectorAll("*")) part.scrollTop = 0;
    } else if (hasHistoryEntry) history.back();
    hasHistoryEntry = wasOpen;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });

  addEventListener("popstate", () => {
    if (!hasHistoryEntry) return;
    hasHistoryEntry = false;
    close();
  });
}
