import type { PolicyInstance } from "../../model/policy";
import type { Manifest } from "../../manifests";
import type { Mismatch } from "../parity/harness";

/** The result of comparing the generated CEL with the TypeScript: in a real API server, or in our model of one. */
export class ServerResult {
  constructor(readonly engine: "apiserver" | "cel") {}

  /** The documents that reached the policies. */
  readonly evaluated = new Set<Manifest>();
  /** The documents that did not, each with the reason. */
  readonly leftOut = new Map<Manifest, string>();
  /** What the server answered for those of them that it refused. */
  readonly refusals = new Map<Manifest, string>();
  readonly mismatches: { readonly manifest: Manifest; readonly mismatch: Mismatch }[] = [];
  /** One entry for each finding of the TypeScript. */
  readonly findings: { readonly manifest: Manifest; readonly instance: PolicyInstance }[] = [];
  /** How many messages were truncated to the server's limit, and so were compared only in part. */
  truncatedMessages = 0;
  /** The reason that CEL cannot express a policy, by policy id. */
  readonly obstacles = new Map<string, string>();
  /** The reason that the server refused a policy's CEL, by policy id. Each counts as a mismatch. */
  readonly refused = new Map<string, string>();
}
