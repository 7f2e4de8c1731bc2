import type { BulkEditFilters, Client } from "@codesec/sdk";
import { bulkEditProjects } from "@codesec/sdk/experimental";

const SCANS_ON = { managedScans: { diffScan: true, fullScan: true } };

interface EditResult {
  /** The server's reason for each project that it refused. */
  refused: Map<string, string>;
  /** The projects of which it said nothing. */
  passedOver: string[];
}

/** Turns on managed scans for some projects. Gives the problem of each one that is not shown to have them. */
export async function turnOnScans(
  client: Client,
  ids: string[],
  signal: AbortSignal | undefined,
): Promise<Map<string, string>> {
  const first = await send(client, { ids }, signal);
  if (first.passedOver.length === 0) return first.refused;
  // A server may edit archived projects only when it is asked to.
  const second = await send(client, { ids: first.passedOver, archived: true }, signal);
  const unconfirmed = second.passedOver.map((id) => [id, "The server did not confirm it"] as const);
  return new Map([...first.refused, ...second.refused, ...unconfirmed]);
}

async function send(
  client: Client,
  filters: BulkEditFilters & { ids: string[] },
  signal: AbortSignal | undefined,
): Promise<EditResult> {
  const ids: string[] = filters.ids;
  const result = await bulkEditProjects(
    client,
    { filters, change: SCANS_ON },
    { allowPartial: true, signal },
  );
  const updated = new Set(result.updatedRepoIds.map(String));
  const strays = [...updated].filter((id) => !ids.includes(id));
  if (strays.length > 0)
    throw new Error(`The server also changed projects outside the batch: ${strays.join(", ")}.`);

  const refused = new Map<string, string>();
  for (const id of ids) {
    const failure = result.errors.find((error) =>
      error.ids?.length ? error.ids.map(String).includes(id) : !updated.has(id),
    );
    if (failure) refused.set(id, failure.message || failure.code || "The server refused");
  }
  if (result.errors.length > 0 && refused.size === 0) {
    throw new Error(`The server reported errors that fit no project: ${JSON.stringify(result.errors)}`);
  }
  return { refused, passedOver: ids.filter((id) => !updated.has(id) && !refused.has(id)) };
}
