import type { BaseFinding } from "../../model/finding";

/** A finding about what a template has rendered without the answer to a `lookup` may not hold, so it is unchecked. */
export function uncheckedIfUncertain(finding: BaseFinding): BaseFinding {
  if (!("enforcement" in finding) || "exemptions" in finding || !finding.rendering?.uncertainLines?.has(finding.line))
    return finding;
  const { enforcement: _, ...rest } = finding;
  return {
    ...rest,
    message: `this depends on a lookup whose answer is not known; as it was rendered here, ${finding.message}`,
  };
}
