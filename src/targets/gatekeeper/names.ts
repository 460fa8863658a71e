import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import { spanLocation } from "../../model/span";
import { UserError } from "../../support/errors";

/** The parameter in which a Constraint passes its template the selectors and exemptions that `match` cannot express. */
export const TERMS_PARAMETER = "gatewright";

/** Gatekeeper appends "List" to a kind, and the result must be a DNS label. */
const MAX_KIND_LENGTH = 59;

/** The kind of a policy's Constraints: its `gatekeeperKind`, or else its id in PascalCase. */
export function constraintKind({ id, gatekeeperKind }: CompiledPolicy): string {
  return gatekeeperKind ?? id.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase());
}

export function templateName(policy: CompiledPolicy): string {
  return constraintKind(policy).toLowerCase();
}

export function templatePath({ id }: CompiledPolicy): string {
  return `templates/${id}.yaml`;
}

export function constraintPath({ policy, name = policy.id }: PolicyInstance): string {
  return `constraints/${name}.yaml`;
}

export function refuseUnusableNames(policies: readonly CompiledPolicy[]): void {
  const owners = new Map<string, CompiledPolicy>();
  for (const policy of policies) {
    const name = templateName(policy);
    const error = nameErrorOf(name, owners.get(name));
    if (error !== undefined) {
      const subject = `${spanLocation(policy.span)}: the id "${policy.id}" gives the Gatekeeper template "${name}"`;
      throw new UserError(`${subject}, ${error}; choose another id or gatekeeperKind`);
    }
    owners.set(name, policy);
  }
}

function nameErrorOf(name: string, owner: CompiledPolicy | undefined): string | undefined {
  if (owner !== undefined) return `as "${owner.id}" does`;
  if (name.length > MAX_KIND_LENGTH) return `which is longer than ${MAX_KIND_LENGTH} characters`;
  return /^[a-z]/.test(name) ? undefined : "which does not start with a letter";
}
