import { refuse } from "./checks.ts";
import { InputError } from "./errors/call-errors.ts";
import { CodesecError } from "./errors/codesec-error.ts";
import type { Attempt, Authorize } from "./http/call.ts";
import { failure } from "./http/failure.ts";
import type { Secret } from "./options.ts";
import type { Profile } from "./profile.ts";
import { requireOption } from "./settings.ts";

/** What a client signs in with. */
export interface Secrets {
  token?: Secret | false | undefined;
  credentials?: Record<string, Secret> | undefined;
}

// No message here repeats the value: any of them may hold a secret.

/** Forgives what copying a token adds: white space around it, and `Bearer` in front. */
export function cleanToken(value: unknown): string {
  const token = typeof value === "string" ? value.trim().replace(/^bearer(\s+|$)/i, "") : "";
  if (!/^[!-~]+$/.test(token)) refuse("token must be a non-empty string of visible ASCII characters.");
  return token;
}

/** The secret for this attempt. It is noted on the attempt, so that errors can leave it out. */
export async function reveal(attempt: Attempt, secret: Secret, clean: typeof cleanToken): Promise<string> {
  try {
    const text = clean(typeof secret === "function" ? await secret() : secret);
    attempt.secrets.push(text);
    return text;
  } catch (cause) {
    // The error of a request for a token says best what went wrong.
    if (cause instanceof CodesecError && cause.attempts) throw cause;
    const text = "There is no usable token: see the cause.";
    throw failure(attempt, InputError, { text, cause });
  }
}

/** The authentication of most APIs: one token, with every call. */
export function bearerToken(profile: Profile, { token }: Secrets): Authorize {
  if (!profile.tokenOptional) requireOption(profile, { token }, "token");
  if (typeof token === "function") {
    return async (attempt, { headers }) => {
      headers.authorization = `Bearer ${await reveal(attempt, token, cleanToken)}`;
    };
  }
  const text = token && cleanToken(token);
  return ({ secrets }, { headers }) => {
    if (!text) return;
    secrets.push(text);
    headers.authorization = `Bearer ${text}`;
  };
}
