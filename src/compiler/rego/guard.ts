// Generates the type guard, which checks each object that a policy reads against a schema of those reads.
import type { Guard, GuardTarget } from "../../model/ir/guards";
import type { Reads } from "../../model/ir/program";
import { guardSchema } from "./guard-schema";
import type { Module } from "./module";
import { array, type Branch, call, fromJson, iterate, name, type Term } from "./syntax";

const HOLDERS: Readonly<Record<GuardTarget, { readonly holder: Term; readonly path: Term }>> = {
  subject: { holder: name("review.subject"), path: array([]) },
  pod: { holder: name("review.pod"), path: name("review.pod_path") },
  oldPod: { holder: name("review.old_pod"), path: name("review.old_pod_path") },
  request: { holder: name("review.request"), path: array([]) },
};

/** Generates rule branches that each produce messages about type mismatches. */
export class GuardWriter {
  private readonly mismatch: string;

  constructor(module: Module) {
    this.mismatch = module.localName("mismatch", () => false);
  }

  branchesFor(holder: Term, reads: Reads, place: readonly Term[] | Term = []): Branch[] {
    const schema = guardSchema([reads]);
    const path = "kind" in place ? place : array(place);
    return schema ? [this.branch(call("guard.mismatches", holder, path, fromJson(schema)))] : [];
  }

  /** `types` maps paths in the holder to their types. It is for paths that only the request's kind determines. */
  branchForPaths(holder: Term, types: Term): Branch {
    return this.branch(call("guard.fields", holder, array([]), types));
  }

  private branch(mismatches: Term): Branch {
    return { value: name(this.mismatch), body: [iterate(this.mismatch, mismatches)] };
  }
}

export function guardBranches(module: Module, { holder, reads }: Guard): Branch[] {
  return new GuardWriter(module).branchesFor(HOLDERS[holder].holder, reads, HOLDERS[holder].path);
}
