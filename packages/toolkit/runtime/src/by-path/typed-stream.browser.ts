/** In a page, `parseAs: "stream"` reads from a body that has arrived whole. An operation's `.stream` doesn't. */
export function streamIfAsked(): void {}
