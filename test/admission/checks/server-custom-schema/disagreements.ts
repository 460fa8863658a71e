import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { manifestsOf } from "../../../support/built-in-checks";

export const lines = (findings) => findings.map(({ level, message }) => `${level}: ${message}`);

/** The cases in which the check's verdict differs from the server's. An "unchecked" finding counts as a difference. */
export function disagreements(cases, check, state) {
  const cluster = manifestsOf(state);
  return cases.flatMap(({ title, object: one, isAccepted }) => {
    const findings = check(admissionContextOf(manifestsOf([one]), cluster, undefined)).filter(
      ({ level }) => level !== "warn",
    );
    const isRight = findings.every(({ level }) => level === "deny") && isAccepted === (findings.length === 0);
    return isRight ? [] : [[title, ...lines(findings)]];
  });
}
