import { brand } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** The server's cursors make no sense, so a walk can neither go on nor claim to be complete. */
export class PaginationError extends CodesecError {}

brand({ PaginationError });
