import type { PolicyInstance } from "../../model/policy";
import type { Manifest } from "../../manifests";
import type { Mismatch } from "../parity/harness";

/** What came of comparing a real API server with the TypeScript. */
export class ServerResult {
  /** The documents that reached the policies. */
  readonly judged = new Set<Manifest>();
  /** The others, each with the reason. */
  readonly leftOut = new Map<Manifest, string>();
  readonly mismatches: { readonly manifest: Manifest; readonly mismatch: Mismatch }[] = [];
  /** Those of the TypeScript. */
  readonly findings: { readonly manifest: Manifest; readonly instance: PolicyInstance }[] = [];
  /** How many messages were cut to the server's limit, and so compared only as far as they go. */
  cutMessages = 0;
  /** By id, the policies that CEL cannot express, and why. */
  readonly obstacles = new Map<string, string>();
  /** By id, the policies whose CEL the server refuses, and why. Each is a mismatch. */
  readonly refused = new Map<string, string>();
}
