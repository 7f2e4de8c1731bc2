import { type Operation, profileOf } from "@codesec/model";
import { type Client, clientFrom } from "@codesec/runtime";
import type { Context } from "../context.ts";
import { once } from "../once.ts";
import type { AddressFlags } from "../own-flags.ts";
import { clientOptionsOf, isSecretHeader } from "./client-options.ts";
import { type Fields, isRecord } from "./values.ts";

export interface Clients {
  /** A client that holds these client parameters. Those that it lacks are looked up, if the API has a way. */
  holding(names: string[]): Promise<Client>;
  /** Known once a client is made. A response may repeat one, as in a link to its next page. */
  secrets: ReadonlySet<string>;
}

/** Each is made on first use, and once, so that a run's calls share one pace, and one sandbox. */
export function clientsOf(context: Context, flags: AddressFlags): Clients {
  const { api, signal } = context;
  const secrets = new Set<string>();
  const plain = once(async () => {
    const options = await clientOptionsOf(context, flags);
    for (const secret of [options.token, ...Object.values<unknown>(options.credentials ?? {})]) {
      const parts: unknown[] = isRecord(secret) ? [secret.clientSecret, secret.password] : [secret];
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
  return { holding, secrets };
}

/** The client parameters that a call needs, and that its input doesn't give. */
export function leftToClient({ inputs }: Operation, input: Fields): string[] {
  return inputs.filter(({ name, fromClient }) => fromClient && !(name in input)).map(({ name }) => name);
}
