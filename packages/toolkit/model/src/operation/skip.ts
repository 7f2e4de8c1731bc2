/** An operation can't be called rightly. The message is the reason that users are given. */
export class Skip extends Error {}

export function skip(reason: string): never {
  throw new Skip(reason);
}
