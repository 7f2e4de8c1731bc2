import type { Operation } from "@codesec/model";
import { buildCommand, buildRouteMap, type Command, proposeCompletions, run } from "@stricli/core";
import { buildApp, builtIn, OUR_ROOT, type Root, type Routes } from "../app.ts";
import type { Context } from "../context.ts";
import { type Api, openApi } from "./api.ts";
import { commandOf, summaryOf } from "./command.ts";

/** Takes `--api DIR` out of the arguments, wherever it stands, since it decides what the others mean. */
function takeApi(args: string[]): { folder: string | undefined; rest: string[] } {
  const at = args.findIndex((arg) => arg === "--api" || arg.startsWith("--api="));
  if (at < 0) return { folder: undefined, rest: args };
  const isJoined = args[at] !== "--api";
  const folder = isJoined ? args[at]?.slice("--api=".length) : args[at + 1];
  if (!folder) throw new Error("--api needs a folder that codesec-generate wrote.");
  return { folder, rest: args.toSpliced(at, isJoined ? 1 : 2) };
}

/** Only the operation that the words name gets its flags, so that a large API starts as quickly as a small one. */
function rootOf(api: Api, [first, second]: string[]): Root {
  const { model, folder } = api;
  const commandFor = (operation: Operation): Command<Context> =>
    operation.name === first || (operation.group === first && operation.command === second)
      ? commandOf(api, operation)
      : buildCommand({ func() {}, parameters: {}, docs: { brief: summaryOf(operation) } });

  const groups = new Map<string, Routes>();
  const functions: Routes = {};
  for (const operation of model.operations) {
    const command = commandFor(operation);
    functions[operation.name] = command;
    groups.set(
      operation.group,
      Object.assign(groups.get(operation.group) ?? Object.create(null), { [operation.command]: command }),
    );
  }
  const groupRoutes = Array.from(groups, ([name, routes]) => {
    const brief = `Operations: ${Object.keys(routes).length}`;
    return [name, buildRouteMap({ routes, docs: { brief } })];
  });
  const base =
    folder === undefined
      ? OUR_ROOT
      : { routes: builtIn, description: [`The API in ${folder}, from a shell.`] };
  const shown: Routes = { ...Object.fromEntries(groupRoutes), ...base.routes };
  const hidden = Object.keys(functions).filter((name) => !Object.hasOwn(shown, name));
  return { ...base, routes: { ...functions, ...shown }, hidden };
}

/** Runs a command line that may name an operation, or completes one. */
export async function dispatchOperation(given: string[], context: Context): Promise<void> {
  const isCompleting = given[0] === "__complete";
  const { folder, rest } = takeApi(given.slice(isCompleting ? 1 : 0));
  const [first = ""] = rest;
  if (!isCompleting && folder !== undefined && first !== "completion" && Object.hasOwn(builtIn, first)) {
    return run(buildApp(OUR_ROOT), [...rest, "--api", folder], context);
  }
  const app = buildApp(rootOf(await openApi(context, folder), rest));
  if (isCompleting) {
    const proposals = await proposeCompletions(app, rest, context);
    context.stdout.print(proposals.map(({ completion }) => completion));
    context.process.exitCode = 0;
    return;
  }
  // The library takes no flag of one letter, such as --q, so that has a longer name.
  return run(
    app,
    rest.map((arg) => arg.replace(/^--([a-z])(?==|$)/, "--input.$1")),
    context,
  );
}
