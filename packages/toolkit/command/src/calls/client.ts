import { type Operation, profileOf } from "@codesec/model";
import { type Client, clientFrom } from "@codesec/runtime";
import type { Context } from "../context.ts";
import type { AddressFlags } from "../own-flags.ts";
import { clientOptionsOf, isSecretHeader } from "./client-options.ts";
import { type Fields, isRecord } from "./values.ts";

/** Keeps a result, but not a failure: a server that runs for long must get over one. */
function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

export interface Clients {
  /** A client that holds these client parameters. Those that it lacks are looked up, if the API has a way. */
  holding(names: string[]): Promise<Client>;
  forCall(operation: Operation, input: Fields): Promise<Client>;
  /** Known once a client is made. A response may repeat one, as in a link to its next page. */
  secrets: ReadonlySet<string>;
}

/** Each is made on first use, and once, so that a run's calls share one pace, and one sandbox. */
export function clientsOf(context: Context, flags: AddressFlags): Clients {
  const { api, signal } = context;
  const secrets = new Set<string>();
  const plain = once(async () => {
    const options = await clientOptionsOf(context, flags);
    for (const secret of [options.token, ...Object.values(options.credentials ?? {})]) {
      const parts = isRecord(secret)
        ? [Reflect.get(secret, "clientSecret"), Reflect.get(secret, "password")]
        : [secret];
      for (const part of parts) if (typeof part === "string") secrets.add(part.trim());
    }
    for (const [name, value] of flags.header ?? []) if (isSecretHeader(name)) secrets.add(value);
    return clientFrom(profileOf(await api.model()), options, (granted) => secrets.add(granted));
  });
  const completed = once(async () => {
    const client = await plain();
    return api.findParameters ? client.with(await api.findParameters(client, signal)) : client;
  });
  async function holding(names: string[]): Promise<Client> {
    const client = await plain();
    return names.every((name) => Reflect.get(client, name)) ? client : completed();
  }
  const forCall: Clients["forCall"] = ({ inputs }, input) =>
    holding(inputs.filter(({ name, fromClient }) => fromClient && !(name in input)).map(({ name }) => name));
  return { holding, forCall, secrets };
}
