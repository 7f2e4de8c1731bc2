import { checkNames, type Fields, refuse } from "../checks.ts";
import type { Client } from "../client.ts";
import type { Call, Session } from "../http/call.ts";
import { responseOf } from "../http/send.ts";
import type { CallOptions } from "../options.ts";
import { encode, type Shapes, USE_EXTRA } from "./encode.ts";
import { type Envelope, resultOf } from "./reply.ts";
import { CALL_OPTIONS, callOf, checked, type Parts, type Route, withExtras } from "./request.ts";

/** What the generator writes for an operation. */
export interface Definition extends Route {
  query?: Shapes;
  body?: Shapes;
  /** The fields in which an unknown name is refused at any depth. */
  filters?: string[];
  reply?: Envelope;
}

/** `input` may be left out when none of its fields is required. */
export type Arguments<Input, Options> =
  Record<never, never> extends Input ? [input?: Input, options?: Options] : [input: Input, options?: Options];

export interface Operation<Input, Result, Options = CallOptions> {
  (client: Client, ...args: Arguments<Input, Options>): Promise<Result>;
  /** Makes the same call, and also gives the HTTP response, for its status and headers. */
  withResponse(
    client: Client,
    ...args: Arguments<Input, Options>
  ): Promise<{ data: Result; response: Response }>;
}

/** What a kind of operation adds to a plain call. */
export interface Extension<Options> {
  options: string[];
  before?(input: Fields, options: Options): void;
  after?(result: Fields, options: Options, call: Call): void;
}

/** Checks a call's arguments, and sorts its input into path, query and body. */
export function prepare<Options extends CallOptions>(
  definition: Definition,
  extension: Extension<Options>,
  client: Client,
  input: Fields,
  options: Options,
): [Session, Parts] {
  return checked(definition, () => {
    if (!client?.["~session"]) refuse("The first argument must be a client from createClient().");
    const session = client["~session"]() as Session;
    const parts = withExtras(partsOf(session, definition, input), options, extension.options);
    extension.before?.(input, options);
    return [session, parts];
  });
}

function partsOf(session: Session, definition: Definition, input: Fields): Parts {
  const { query, body, filters } = definition;
  const inPath: string[] = definition.path.match(/(?<={)[^}]+/g) ?? [];
  checkNames("input", input, [...new Set([...inPath, ...Object.keys({ ...query, ...body })])], USE_EXTRA);
  const path: Fields = {};
  for (const name of inPath)
    path[name] = name === "deploymentId" && !(name in input) ? session.deploymentId : input[name];
  const pick = (shapes: Shapes | undefined): Fields | undefined =>
    shapes &&
    Object.fromEntries(
      Object.entries(shapes).map(([name, shape]) => [
        name,
        encode(name, path[name] ?? input[name], shape, path, filters?.includes(name)),
      ]),
    );
  return { path, query: pick(query), body: pick(body) };
}

export function operation<Input, Result, Options extends CallOptions = CallOptions>(
  definition: Definition,
  extension: Extension<Options> = { options: CALL_OPTIONS },
): Operation<Input, Result, Options> {
  const caller =
    (withResponse: boolean) =>
    async (client: Client, input: Fields = {}, options = {} as Options): Promise<unknown> => {
      const [session, parts] = prepare(definition, extension, client, input, options);
      const call = checked(definition, () => callOf(session, definition, parts, options));
      const bytes = await session.dispatch(call);
      const data = resultOf(call, bytes, definition.reply);
      extension.after?.(data as Fields, options, call);
      return withResponse ? { data, response: responseOf(session, call, bytes) } : data;
    };
  return Object.assign(caller(false), { withResponse: caller(true) }) as unknown as Operation<
    Input,
    Result,
    Options
  >;
}
