import { brand } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** An attempt took longer than `timeoutMs`. */
export class TimeoutError extends CodesecError {}

brand({ TimeoutError });
