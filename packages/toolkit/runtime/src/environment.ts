/** An environment variable, where it has a name and is not empty, and the platform has any. */
export function variable(name: string | undefined): string | undefined {
  const { process } = globalThis as { process?: { env?: Record<string, string> } };
  return (name && process?.env?.[name]?.trim()) || undefined;
}
