// A page has no environment.

export function optionsFromVariables(): object {
  return {};
}

export function orVariable(): string {
  return "";
}
