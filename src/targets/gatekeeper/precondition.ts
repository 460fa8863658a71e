// The part of a linked Constraint's `match` that its policies' code implies. Gatekeeper tests it without running Rego.
import { preconditionOf } from "../../compiler/preconditions";
import { groupAndKind, WORKLOAD_KINDS } from "../../kubernetes/kinds";
import type { Program } from "../../model/ir/program";
import { matchedKinds, type PolicyInstance } from "../../model/policy";
import { ALWAYS, anyOf, assuming, NEVER, type Precondition, requirementOf } from "../../model/precondition";
import { requiredMetadata } from "../../model/required-metadata";
import type { LabelSelector } from "../../model/scope";
import type { GatekeeperOptions } from "./options";
import { specialized } from "./sync";
import { areInputsValidated, isValidated } from "./validated-types";

export interface DerivedMatch {
  /** Keys of `Kinds`, in which the group too may be "*". */
  readonly kinds: readonly string[];
  readonly labelSelector?: LabelSelector;
  readonly namespaces?: readonly string[];
  readonly name?: string;
}

interface KindCondition {
  readonly key: string;
  readonly precondition: Precondition;
}

export function derivedMatch(instances: readonly PolicyInstance[], { typeGuard }: GatekeeperOptions): DerivedMatch {
  const all = instances.map(specialized).flatMap((policy) =>
    policy.programs.flatMap((program) =>
      matchedKinds({ ...policy, match: [program.kind] }).map((key): KindCondition => {
        const requestKind = key === "*" ? undefined : groupAndKind(key).kind;
        // Any object can be malformed.
        const isGuarded = typeGuard || needsGuard(program);
        return { key, precondition: isGuarded ? ALWAYS : assuming(preconditionOf(program), { requestKind }) };
      }),
    ),
  );
  const possible = all.filter(({ precondition }) => precondition !== NEVER);
  // A Constraint without kinds would match all of them.
  const keys = new Set((possible.length > 0 ? possible : all).flatMap(keysOf));
  const {
    labels,
    namespaces,
    names = [],
  } = requiredMetadata(
    anyOf(possible.map(({ precondition }) => precondition)),
    possible.every(({ key }) => !Object.hasOwn(WORKLOAD_KINDS, key)),
  );
  const name = names.length === 1 ? names[0] : undefined;
  return { kinds: keys.has("*") ? ["*"] : [...keys], labelSelector: labels, namespaces, name };
}

function needsGuard(program: Program): boolean {
  return !areInputsValidated(program) || [...program.lookups].some(([kind, reads]) => !isValidated(kind, reads));
}

/** A policy for "*" that compares `kind` needs only those kinds, of whatever group. */
function keysOf({ key, precondition }: KindCondition): string[] {
  const required = requirementOf(precondition, ({ root, keys }) => root === "object" && keys.join() === "kind");
  const isNarrowed = key === "*" && typeof required === "object" && required.every((kind) => /^\w+$/.test(kind));
  return isNarrowed ? required.map((kind) => `*/${kind}`) : [key];
}
