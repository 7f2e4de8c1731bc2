/** An environment variable, where the runtime has any. */
export function variable(name: string): string | undefined {
  return (globalThis as { process?: { env?: Record<string, string> } }).process?.env?.[name]?.trim();
}
