/** A browser has no environment to turn the log on. */
export function debugLog(): void {}
