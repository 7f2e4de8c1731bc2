export function wholeNumber(flag: string, text: string, max: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= max) return Number(text);
  throw new Error(`--${flag} must be a whole number from 1 to ${max}, got ${JSON.stringify(text)}.`);
}

/** Refuses a blank value. That is most often an unset shell variable, and as a filter it matches everything. */
export function filled(flag: string, values: readonly string[] = []): string[] {
  if (values.some((value) => value.trim() === "")) throw new Error(`--${flag} must not be empty.`);
  return [...new Set(values)];
}
