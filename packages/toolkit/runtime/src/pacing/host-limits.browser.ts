/** A browser bounds its own connections to a host, and a page makes few calls, so each operation's rate is enough. */
export function createHostLimits(): void {}
