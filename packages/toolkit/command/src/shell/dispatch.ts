import type { Model, Operation } from "@codesec/model";
import {
  type Application,
  buildCommand,
  buildRouteMap,
  proposeCompletions,
  type RouteMap,
  run,
} from "@stricli/core";
import type { Api, Routes } from "../api.ts";
import { buildApp } from "../app.ts";
import type { Context } from "../context.ts";
import { toggle } from "../flags.ts";
import { opening, summaryOf } from "../reference/help.ts";
import { commandOf } from "./command.ts";

interface Commands {
  api: Api;
  model: Model;
  /** Those that are no operations. */
  own: Routes;
}

/** The operation that a command line's first words name. A group may share its name with a function. */
function namedBy({ model, own }: Commands, [first = "", second = "-"]: string[]): Operation | undefined {
  const { operations } = model;
  const isGroup = operations.some(({ group }) => group === first);
  const isFunction = !Object.hasOwn(own, first) && (!isGroup || second.startsWith("-"));
  return (
    operations.find(({ group, command }) => group === first && command === second) ??
    operations.find(({ name }) => isFunction && name === first)
  );
}

function groupOf(routes: Routes): RouteMap<Context> {
  return buildRouteMap({ routes, docs: { brief: opening(Object.keys(routes).join(", "), 80) } });
}

/** Where the words name an operation, only that is built, so that a large API starts as quickly as a small one. */
function appFor(commands: Commands, words: string[]): Application<Context> {
  const { api, model } = commands;
  const named = namedBy(commands, words);
  const [first = "", second] = words;
  if (!named) return appOfAll(commands, first);
  const command = commandOf(api, model, named);
  const isInGroup = named.group === first && named.command === second;
  return buildApp(api, { [first]: isInGroup ? groupOf({ [named.command]: command }) : command });
}

/** Every command's name and summary, to list, suggest or complete. No operation is run from here. */
function appOfAll({ api, model, own }: Commands, first: string): Application<Context> {
  const members = new Map<string, Routes>();
  const functions: Routes = {};
  for (const operation of model.operations) {
    const group: Routes = members.get(operation.group) ?? Object.create(null);
    const command = buildCommand({ func: misplaced, parameters: {}, docs: { brief: summaryOf(operation) } });
    functions[operation.name] = command;
    members.set(operation.group, Object.assign(group, { [operation.command]: command }));
  }
  const groups = Object.fromEntries(Array.from(members, ([name, routes]) => [name, groupOf(routes)]));
  const shown: Routes = { ...groups, ...own };
  // The functions' names would double the list of commands, but a hidden one is never suggested or completed.
  const listsCommands = first === "" || first.startsWith("-");
  const hidden = listsCommands ? Object.keys(functions).filter((name) => !Object.hasOwn(shown, name)) : [];
  return buildApp(api, { ...functions, ...shown }, hidden);
}

function misplaced(): never {
  throw new Error("Nothing was sent. Give the command's name before its flags.");
}

/** Runs a command line that may name an operation, or completes one. */
export async function dispatchOperation(context: Context, words: string[], listed: Routes): Promise<void> {
  const { api } = context;
  const own = { ...listed };
  if (words.includes("sandbox") && !api.commands.sandbox) {
    const { sandboxCommand } = await import("@codesec/mock/command");
    own.sandbox = sandboxCommand<Context, { sandbox?: boolean }>({
      flags: { sandbox: toggle("Changes nothing here") },
      create: async (options) => api.sandbox(options),
    });
  }
  const commands = { api, model: await api.model(), own };
  const [first = "", ...rest] = words;
  if (first === "__complete") {
    const proposals = await proposeCompletions(appFor(commands, rest), rest, context);
    context.stdout.print(proposals.map(({ completion }) => completion));
    context.process.exitCode = 0;
    return;
  }
  const isHelp =
    first === "help" && !commands.model.operations.some(({ name, group }) => [name, group].includes(first));
  if (isHelp && rest.length === 0 && Object.keys(api.commands).length > 0)
    return run(buildApp(api, own), [], context);
  if (isHelp) return dispatchOperation(context, [...rest, "--help"], own);
  if (Object.hasOwn(own, first) && !namedBy(commands, words)) return run(buildApp(api, own), words, context);
  return run(appFor(commands, words), forLibrary(words), context);
}

/** The words as the flag library must have them. */
function forLibrary(words: string[]): string[] {
  return words.flatMap((word, at) => {
    const [, flag, value] = /^(--[^=\s]+)=(.*)$/s.exec(word) ?? [];
    // As a filter it would match everything, and the library takes it for a boolean's `true`.
    if ((value ?? word).trim() === "") {
      throw new Error(
        `${flag ?? words[at - 1] ?? "The command"} is empty, as from an unset variable. To send an empty value, use --input.`,
      );
    }
    // It takes no flag of one letter, such as --q, and no line end after `=`.
    const named = (text: string): string => text.replace(/^--([a-z])(?==|$)/, "--input.$1");
    return flag && value && /[\r\n]/.test(value) ? [named(flag), value] : named(word);
  });
}
