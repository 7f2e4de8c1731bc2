/** An environment variable, where it has a name and the platform has any. */
export function variable(name: string | undefined): string | undefined {
  return name && (globalThis as { process?: { env?: Record<string, string> } }).process?.env?.[name]?.trim();
}
