/** A browser says nothing of why a request failed, so it may have been sent, and may pass another time. */
export function diagnose(): void {}

/** A browser hides where a redirect leads, and asks for a proxy's credentials itself. */
export function adviceOutsideBrowsers(): void {}

/** A page has no `nodeTransport()`. */
export function checkTransport(): void {}
