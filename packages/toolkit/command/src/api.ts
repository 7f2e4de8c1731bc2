import type { CommonOptions, Sandbox as MockSandbox } from "@codesec/mock";
import type { Model } from "@codesec/model";
import type { Client } from "@codesec/runtime";
import type { Command, RouteMap } from "@stricli/core";
import type { Tool } from "./agent/tool.ts";
import type { Context } from "./context.ts";
import { once } from "./once.ts";
import { shellWord } from "./shell/text.ts";

export type Routes = Record<string, Command<Context> | RouteMap<Context>>;

export type Sandbox = Pick<MockSandbox, "clientOptions" | "listen" | "variables">;

export interface CommandOptions {
  /**
   * What users type. Help, errors, completion and the MCP server carry it. If the model names no variables, they
   * start with it too.
   * @example "acme"
   */
  name: string;
  /** @default "0.0.0" */
  version?: string;
  /**
   * The API's `model.json`. Give a function, and runs that need no model don't load it.
   * @example () => readModel("./acme")
   */
  model: Model | (() => Model | Promise<Model>);
  /**
   * The first lines of `--help`.
   * @default ["The acme API, from a shell."]
   */
  description?: string[];
  /**
   * More commands, built with `@stricli/core`. Every run loads them, so each should leave its work to a `loader`.
   * @default {}
   */
  commands?: Routes;
  /**
   * Loads more tools for the MCP server.
   * @example async () => [(await import("./report.js")).reportTool]
   */
  tools?: () => Promise<Tool[]>;
  /**
   * Makes what `--sandbox` calls, and what the `sandbox` command serves.
   * @default a sandbox made from the model
   */
  sandbox?: (options: CommonOptions) => Sandbox | Promise<Sandbox>;
  /**
   * Looks up client parameters, when a call needs one that neither a flag nor a variable gave.
   * @example async (client) => ({ accountId: (await getAccount(client)).id })
   */
  findParameters?: (client: Client, signal: AbortSignal) => Promise<Record<string, string>>;
  /**
   * Whether `--base-url` is taken. Without it, the token goes only where the environment says.
   * @default true
   */
  baseUrlFlag?: boolean;
  /**
   * Whether `--api DIR` switches to the API of another generated folder.
   * @default false
   */
  apiFlag?: boolean;
}

/** The API that a run is about: the options, with their defaults. */
export interface Api extends Required<Omit<CommandOptions, "model" | "findParameters">> {
  model(): Promise<Model>;
  findParameters?: CommandOptions["findParameters"];
  /** How a command line for this API starts. */
  program: string;
}

function withDefaults(options: CommandOptions, load: Api["model"]): Api {
  const { name } = options;
  const model = once(load);
  return {
    version: "0.0.0",
    description: [`The ${name} API, from a shell.`],
    commands: {},
    tools: async () => [],
    sandbox: async (common) =>
      (await import("@codesec/mock")).createSandbox({ ...common, model: await model() }),
    baseUrlFlag: true,
    apiFlag: false,
    ...options,
    model,
    program: name,
  };
}

export function envPrefixOf(name: string): string {
  return name.toUpperCase().replace(/\W+/g, "_");
}

export function apiOf(options: CommandOptions): Api {
  return withDefaults(options, async () => {
    const model = typeof options.model === "function" ? await options.model() : options.model;
    const envPrefix = model.profile.envPrefix ?? envPrefixOf(options.name);
    return { ...model, profile: { ...model.profile, envPrefix } };
  });
}

/** The API that `--api` names. It gets none of the program's additions, and never its variables. */
export function apiInFolder({ name, version }: Api, { folder, cwd }: { folder: string; cwd: string }): Api {
  async function model(): Promise<Model> {
    const { readModel } = await import("@codesec/model");
    return readModel(process.getBuiltinModule("node:path").resolve(cwd, folder));
  }
  const description = [`The API in ${folder}, from a shell.`];
  return {
    ...withDefaults({ name, version, description, model, apiFlag: true }, model),
    program: `${name} --api ${shellWord(folder)}`,
  };
}
