/** A browser sends a `Blob` from disk by itself. */
export function fetchForLargeUpload(): void {}
