// The build for browsers takes `environment.browser.ts` instead.

/** An environment variable, where it has a name and is not empty, and the platform has any. */
export function variable(name: string | undefined): string | undefined {
  const { process } = globalThis as { process?: { env?: Record<string, string> } };
  return (name && process?.env?.[name]?.trim()) || undefined;
}

/** The end of a sentence that offers a variable in place of an option, if there is one to offer. */
export function orVariable(name: string | undefined, verb = "leave the key out and set"): string {
  return name ? `, or ${verb} ${name}` : "";
}
