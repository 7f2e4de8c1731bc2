import { brand } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** The call or the client's settings were refused, and nothing was sent. */
export class InputError extends CodesecError {}

brand({ InputError });
