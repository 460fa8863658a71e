// The registry's descriptions, looked up by id.
import { BUILT_IN_CHECKS } from ".";

export const BUILT_IN_FACTS = Object.fromEntries(
  BUILT_IN_CHECKS.map(({ id, description, why }) => [id, { description, why, page: `reference/checks/${id}.md` }]),
);

export function builtInDescription(id: string): string {
  return BUILT_IN_FACTS[id]?.description ?? "A check that is built into gatewright.";
}
