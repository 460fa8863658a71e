import type { JsonPath } from "../../support/json";

/** One reason for which the server refuses an object. */
export interface SchemaError {
  readonly path: JsonPath;
  readonly message: string;
  readonly help?: string;
}
