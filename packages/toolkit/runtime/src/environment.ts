// The build for browsers takes `environment.browser.ts` instead.
import { type Fields, mapFields } from "./checks.ts";
import type { Profile } from "./profile.ts";

/** An environment variable, where it has a name and is not empty, and the platform has any. */
export function variable(name: string | undefined): string | undefined {
  const { process } = globalThis as { process?: { env?: Record<string, string> } };
  return (name && process?.env?.[name]?.trim()) || undefined;
}

/** The variable that each option falls back on. */
function variablesOf({ envPrefix, clientParameters = [] }: Profile): Record<string, string | undefined> {
  return {
    baseUrl: envPrefix && `${envPrefix}_BASE_URL`,
    token: envPrefix && `${envPrefix}_TOKEN`,
    ...Object.fromEntries(clientParameters.map(({ name, variable }) => [name, variable])),
  };
}

export function optionsFromVariables(profile: Profile): Fields {
  return mapFields(variablesOf(profile), variable);
}

/** The end of a sentence that offers a variable in place of an option, if there is one to offer. */
export function orVariable(profile: Profile, option: string, verb = "leave the key out and set"): string {
  const name = variablesOf(profile)[option];
  return name ? `, or ${verb} ${name}` : "";
}
