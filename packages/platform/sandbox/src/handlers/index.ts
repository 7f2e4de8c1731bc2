import type { Behavior, Call } from "@codesec/mock";
import { mapValues } from "@codesec/model";
import type { Store } from "../data/store.ts";
import * as ai from "./ai.ts";
import { bulkEditProjects } from "./bulk-edit.ts";
import * as deployment from "./deployment.ts";
import * as findings from "./findings.ts";
import type { Handlers } from "./handler.ts";
import * as notifications from "./notifications.ts";
import { getProject, listProjects } from "./projects.ts";
import * as reports from "./reports.ts";
import { createSbomExport, getSbomExport } from "./sboms.ts";
import * as scannedProjects from "./scanned-projects.ts";
import * as supplyChain from "./supply-chain.ts";
import { syncProject } from "./sync.ts";
import * as tags from "./tags.ts";
import { asRead, asSent } from "./wire-readings.ts";

/** An operation that is not here answers as it would for any API, from the spec's example. */
export const handlers: Handlers = {
  listProjects,
  getProject,
  bulkEditProjects,
  syncProject,
  ...scannedProjects,
  ...supplyChain,
  ...findings,
  createSbomExport,
  getSbomExport,
  ...ai,
  ...reports,
  ...tags,
  ...notifications,
  ...deployment,
};

export function handlersFor(store: Store): NonNullable<Behavior["handlers"]> {
  // The spec has vouched for a call's shape, which the compiler cannot tie to its operation's name.
  return mapValues(
    handlers,
    (handler) => (call: Call) =>
      asSent(handler(store, asRead(call, store.readings) as never), store.readings),
  );
}
