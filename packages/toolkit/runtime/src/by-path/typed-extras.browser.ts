/** In a page, `parseAs: "stream"` reads from a body that has arrived whole. An operation's `.stream` doesn't. */
export function streamIfAsked(): void {}

/** A missing value is refused all the same, when the path is filled. */
export function checkPathIsFilled(): void {}
