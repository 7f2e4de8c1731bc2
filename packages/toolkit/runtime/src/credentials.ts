import { refuse } from "./checks.ts";
import { InputError } from "./errors/call-errors.ts";
import type { Attempt, Authorize, Session } from "./http/call.ts";
import { failure } from "./http/failure.ts";
import type { Secret } from "./options.ts";
import { requireOption } from "./settings.ts";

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
    const text = "There is no usable token: see this error's cause.";
    throw failure(attempt, InputError, { text, cause });
  }
}

/** The authentication of most APIs: one token, with every call. */
export function bearerToken({ profile, options }: Session): Authorize {
  if (!profile.tokenOptional) requireOption(profile, options, "token");
  const { token } = options;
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
