// Relates a finding about a mutated object to the manifest, and to the policies that changed the object.
import { differencesOf, earlierPath } from "../../kubernetes/differences";
import { pathText, startsWithPath } from "../../kubernetes/paths";
import { podPathOf } from "../../kubernetes/pods";
import type { JsonPath } from "../../support/json";
import { listText } from "../../support/wording";
import type { Submission } from "../context";
import type { Change } from "../context/mutation";

export interface Origin {
  /** The field in the manifest or, if a policy added the field, the nearest one above it. */
  readonly path: JsonPath;
  /** One sentence for each policy that changed the field. */
  readonly notes: readonly string[];
}

/** `path` leads from the root of the mutated object. For a finding about Pods, it leads through the template. */
export function originOf({ mutations, review }: Submission, path: JsonPath, aboutPods = false): Origin {
  const template = podPathOf(review.kind) ?? [];
  const isInTemplate = startsWithPath(path, template);
  const podChanges = aboutPods ? (mutations?.ofPod?.changes ?? []) : [];
  const inPod = traced(podChanges, isInTemplate ? path.slice(template.length) : [], "each Pod");
  const inWorkload = isInTemplate ? [...template, ...inPod.path] : path;
  const inObject = traced(mutations?.ofObject?.changes ?? [], inWorkload, `this ${review.kindName}`);
  const isAddedToPod = inWorkload.length < path.length;
  return { path: inObject.path, notes: [...(isAddedToPod ? [] : inObject.notes), ...inPod.notes] };
}

function traced(changes: readonly Change[], faulty: JsonPath, subject: string): Origin {
  const notes: string[] = [];
  let path = faulty;
  for (const { title, before, after } of changes.toReversed()) {
    // Once the change that added the field is found, no earlier one can have touched it.
    const related =
      path.length < faulty.length ? [] : differencesOf(before, after).filter((one) => overlap(one.path, path));
    const what = listText(related.map((one) => `${one.verb} ${pathText(one.path)}`));
    if (related.length > 0) notes.unshift(`${title} mutated ${subject} first: it ${what}.`);
    path = earlierPath(before, after, path);
  }
  return { path, notes };
}

/**
 * Names a mutation that could not be evaluated, and that might remove a finding. A rule may read more than the field
 * that it points at, so any open change in the same part of the object or its Pod, such as its `spec`, counts.
 */
export function whyInDoubt({ mutations, review }: Submission, path: JsonPath, aboutPods = false): string | undefined {
  if (!mutations) return undefined;
  const template = podPathOf(review.kind) ?? [];
  const partOf = (field: JsonPath): JsonPath =>
    field.slice(0, startsWithPath(field, template) ? template.length + 1 : 1);
  const ofPod = aboutPods ? (mutations.ofPod?.open ?? []) : [];
  const found = [
    ...(mutations.ofObject?.open ?? []),
    ...ofPod.map((one) => ({ ...one, path: [...template, ...one.path] })),
  ].find((one) => overlap(partOf(one.path), partOf(path)));
  return found && `${found.title} may change the object first`;
}

function overlap(a: JsonPath, b: JsonPath): boolean {
  return startsWithPath(a, b) || startsWithPath(b, a);
}
