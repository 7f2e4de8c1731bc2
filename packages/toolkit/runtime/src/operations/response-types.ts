// Types that a generator adds to a function, where the document describes more responses than its usual result.
import type { ApiError } from "../errors/api-error.ts";
import type { CallOptions } from "../options.ts";

type RangeOf<Status extends number> = `${Status}` extends `${infer Digit}${string}` ? `${Digit}XX` : never;

/** A status's own entry, or else its range's, or else the default. */
type BodyOf<Bodies, Status extends number> = number extends Status
  ? unknown
  : Status extends keyof Bodies
    ? Bodies[Status]
    : RangeOf<Status> extends keyof Bodies
      ? Bodies[RangeOf<Status>]
      : Bodies extends { default: infer Body }
        ? Body
        : unknown;

/** `Bodies` has each error's body by status: `404`, `"4XX"` or `"default"`. */
export interface TypedErrors<Bodies> {
  /**
   * Whether this operation threw `error` for a response of that status. `error.body` then has the document's type.
   *
   * @example
   * if (createOrder.isError(error, 409)) console.log(error.body);
   */
  isError<Status extends number>(
    error: unknown,
    status: Status,
  ): error is ApiError & { readonly status: Status; readonly body: BodyOf<Bodies, Status> };
}

type InputOrNone<Input> = Record<never, never> extends Input ? Input | undefined : Input;

type Accepting<Type> = CallOptions & {
  headers: ({ accept: Type } | { Accept: Type }) & Record<string, unknown>;
};

/** `Results` has what a call resolves to, by the media type that its `accept` header asks for. */
export interface TypedMedia<Input, Results, Caller> {
  <Type extends keyof Results>(
    client: Caller,
    input: InputOrNone<Input>,
    options: Accepting<Type>,
  ): Promise<Results[Type]>;
  withResponse<Type extends keyof Results>(
    client: Caller,
    input: InputOrNone<Input>,
    options: Accepting<Type>,
  ): Promise<{ data: Results[Type]; response: Response }>;
}

type NamedKeys<Type> = Type extends object
  ? keyof { [Key in keyof Type as string extends Key ? never : number extends Key ? never : Key]: true }
  : never;

/** One of several results, on which a field of any of them can be read, as `undefined` where it is another's. */
export type AnyResult<Results, All = Results> = Results extends object
  ? Results & { [Key in Exclude<NamedKeys<All>, NamedKeys<Results>>]?: undefined }
  : Results;
