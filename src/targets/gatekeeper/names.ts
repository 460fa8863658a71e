import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import { spanLocation } from "../../model/span";
import { UserError } from "../../support/errors";

/** The parameter in which a Constraint passes its template the selectors and exemptions that `match` cannot express. */
export const TERMS_PARAMETER = "gatewright";

/** Gatekeeper appends "List" to a kind, and the result must be a DNS label. */
const MAX_KIND_LENGTH = 59;

/** The kind of a policy's Constraints: its `gatekeeperKind`, or else its id in PascalCase. */
export function constraintKind({ id, gatekeeperKind }: CompiledPolicy): string {
  return gatekeeperKind ?? pascalCase(id);
}

export function pascalCase(name: string): string {
  return name.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase());
}

function templateName(policy: CompiledPolicy): string {
  return constraintKind(policy).toLowerCase();
}

export function templatePath({ id }: CompiledPolicy): string {
  return `templates/${id}.yaml`;
}

export function libraryPath({ id }: CompiledPolicy): string {
  return `library/${id}.yaml`;
}

export function constraintPath({ policy, name = policy.id }: PolicyInstance): string {
  return `constraints/${name}.yaml`;
}

export function refuseUnusableNames(policies: readonly CompiledPolicy[], linkedKinds: readonly string[] = []): void {
  const owners = new Map(linkedKinds.map((kind) => [kind.toLowerCase(), "a linked template"]));
  for (const policy of policies) {
    const name = templateName(policy);
    const error = nameErrorOf(name, owners.get(name));
    if (error !== undefined) {
      const subject = `${spanLocation(policy.span)}: the id "${policy.id}" gives the Gatekeeper template "${name}"`;
      throw new UserError(`${subject}, ${error}; choose another id or gatekeeperKind`);
    }
    owners.set(name, `"${policy.id}"`);
  }
}

function nameErrorOf(name: string, owner: string | undefined): string | undefined {
  if (owner !== undefined) return `as ${owner} does`;
  if (name.length > MAX_KIND_LENGTH) return `which is longer than ${MAX_KIND_LENGTH} characters`;
  return /^[a-z]/.test(name) ? undefined : "which does not start with a letter";
}
