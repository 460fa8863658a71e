// What mutating admission has done to an object, and what it may have done.
import { startsWithPath } from "../../kubernetes/paths";
import { podPathOf } from "../../kubernetes/pods";
import type { JsonObject, JsonPath } from "../../support/json";
import type { Submission } from "./submission";

export interface Mutation {
  /** The object before any change, with its defaults. */
  readonly original: JsonObject;
  /** The object after all the changes, with its defaults. */
  readonly object: JsonObject;
  readonly changes: readonly Change[];
  readonly open: readonly OpenChange[];
}

export interface Change {
  /** How messages name the policy that made it. */
  readonly title: string;
  readonly before: JsonObject;
  readonly after: JsonObject;
}

/** A field that a policy may change, in a way that cannot be known offline. Its path has no list index. */
export interface OpenChange {
  readonly title: string;
  readonly path: JsonPath;
}

export function unchanged(object: JsonObject): Mutation {
  return { original: object, object, changes: [], open: [] };
}

/** The open changes to the object or, with paths from the Pod's root, to the Pod that it creates. */
export function openChangesOf({ mutations, review }: Submission, aboutPods: boolean): readonly OpenChange[] {
  const own = mutations?.ofObject?.open ?? [];
  if (!aboutPods) return own;
  const template = podPathOf(review.kind) ?? [];
  const inherited = own.flatMap(({ title, path }) => inTemplate(path, template).map((one) => ({ title, path: one })));
  return [...inherited, ...(mutations?.ofPod?.open ?? [])];
}

/** The fields of a Pod that come from this field of its workload. */
export function inTemplate(path: JsonPath, template: JsonPath): JsonPath[] {
  if (startsWithPath(template, path)) return [["metadata"], ["spec"]];
  return startsWithPath(path, template) ? [path.slice(template.length)] : [];
}
