/** A browser says nothing of why a request failed, so it may have been sent, and may pass another time. */
export function diagnose(): void {}

/** A browser asks for a proxy's credentials itself, and never hands on its 407. */
export function proxyAdvice(): void {}
