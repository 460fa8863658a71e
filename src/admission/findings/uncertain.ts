import type { BaseFinding, Finding } from "../../model/finding";

/** A finding about what a template has rendered without the answer to a `lookup` may not hold, so it is unchecked. */
export function uncheckedIfUncertain(finding: BaseFinding | Finding): BaseFinding | Finding {
  if (!("enforcement" in finding) || "exemptions" in finding || !finding.rendering?.uncertainLines?.has(finding.line))
    return finding;
  const { enforcement, ...unchecked } = finding;
  const doubt = `this depends on a lookup whose answer is not known, and may be a ${enforcement === "deny" ? "denial" : "warning"}`;
  return { ...unchecked, message: `${doubt}: ${finding.message}` };
}
