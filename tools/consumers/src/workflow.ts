import { parse } from "yaml";
import type { Folder } from "./project.ts";

interface Step {
  run?: string;
  env?: Record<string, string>;
}

interface Workflow {
  jobs: Record<string, { steps: Step[] }>;
}

/** A workflow's shell steps. Its actions only check out the code and install Node. */
export function shellSteps(workflow: string): Step[] {
  const { jobs }: Workflow = parse(workflow);
  return Object.values(jobs).flatMap(({ steps }) => steps.filter(({ run }) => run));
}

/** Runs a step as GitHub does, with `settings` for the repository's variables and secrets. */
export async function runStep(
  repository: Folder,
  step: Step,
  settings: Record<string, string>,
): Promise<string> {
  const fill = (value: string): string =>
    value.replace(/\$\{\{ (?:vars|secrets)\.(\w+) \}\}/g, (_, name: string) => settings[name] ?? "");
  const env = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, fill(value)]));
  const { stdout } = await repository.run({ env: { ...env, CI: "true" } })`bash -e -c ${step.run ?? ""}`;
  return stdout;
}
