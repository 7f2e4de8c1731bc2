import { brand } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** The connection could not be opened, or broke before the reply's last byte. */
export class ConnectionError extends CodesecError {}

brand({ ConnectionError });
