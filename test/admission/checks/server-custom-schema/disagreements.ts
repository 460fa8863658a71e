import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { manifestsOf } from "../../../support/deploy";

export const lines = (remarks) => remarks.map(({ level, message }) => `${level}: ${message}`);

/** The cases that the check does not judge as the server does. An "unchecked" is no verdict. */
export function misjudged(cases, check, state) {
  const cluster = manifestsOf(state);
  return cases.flatMap(({ title, object: one, isAccepted }) => {
    const remarks = check(admissionContextOf(manifestsOf([one]), cluster, undefined)).filter(
      ({ level }) => level !== "warn",
    );
    const isRight = remarks.every(({ level }) => level === "deny") && isAccepted === (remarks.length === 0);
    return isRight ? [] : [[title, ...lines(remarks)]];
  });
}
