// A page has no environment.

export function variable(): void {}

export function orVariable(): string {
  return "";
}
