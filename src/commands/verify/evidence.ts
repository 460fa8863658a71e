// What the answer to one fixture shows about its policy.
import type { Answer, Remark } from "./responses";
import { deniersAmong, type Objections } from "./predictor";
import type { Enforcement } from "../../sdk";

/** The check of a stock API server that an instance stands for. */
export type ServerCheck = "invalid" | "pod security";

export interface Subject {
  readonly name: string;
  readonly enforcement: Enforcement;
  /** A library policy's fixtures are as small as can be, and some are not valid objects. */
  readonly isFromLibrary: boolean;
  /** Whether the cluster holds a ValidatingAdmissionPolicy or a Constraint for it. */
  readonly isInstalled: boolean;
}

export interface Trial {
  readonly answer: Answer;
  /** What each instance should have said. */
  readonly objections: Objections;
  readonly isWrittenAsAllowed: boolean;
  readonly isWorkload: boolean;
}

export interface Others {
  /** By the name of the instance. */
  readonly serverChecks: ReadonlyMap<string, ServerCheck>;
  /** Whether this is an instance that the cluster may well have, and that `--only` has left out. */
  isLeftOut(name: string): boolean;
}

export type Evidence =
  | { readonly shows: "enforced" | "enforced by the server" | "allowed" }
  | {
      /** "other words": it objects, but with none of its messages. A mutating webhook can cause that. */
      readonly shows: "nothing" | "other words" | "not enforced" | "another reason";
      readonly detail: string;
    };

const EVALUATION_ERROR =
  /^(expression '.*' resulted in error|validation failed due to running out|failed to configure|compilation error)/s;
/** A warning may be cut to 256 characters, of which the policy's and the binding's names take a part. */
const COMPARED_LENGTH = 40;

export function evidenceOf(subject: Subject, trial: Trial, others: Others): Evidence {
  const { answer, objections } = trial;
  const { ending, message } = answer;
  if (ending === "not permitted") return { shows: "nothing", detail: "the context's user may not create the object" };
  if (ending === "lacks state") return { shows: "nothing", detail: "it needs something that the cluster lacks" };
  if (ending === "invalid" || ending === "pod security") return ofServerRefusal(ending, subject, trial, others);

  const isOwn = ({ instance }: Remark): boolean => instance === subject.name;
  const [denials, warnings] = [answer.denials.filter(isOwn), answer.warnings.filter(isOwn)];
  if (denials.length + warnings.length > 0) return ofOwnRemarks(subject, denials, warnings, objections);

  const expected = deniersAmong(objections);
  const isForeseen = ({ instance }: Remark): boolean => expected.includes(instance) || others.isLeftOut(instance);
  const isExplained = ending === "admitted" || (answer.denials.length > 0 && answer.denials.every(isForeseen));
  if (!isExplained) return { shows: "another reason", detail: message };
  // Gatekeeper comes after every ValidatingAdmissionPolicy and lists all of its denials, so it hides none.
  if (ending === "admission policy") {
    return { shows: "nothing", detail: "another policy denies it too, and the server shows only one denial" };
  }
  return objections.has(subject.name) ? ofSilence(subject, trial, others) : { shows: "allowed" };
}

function ofServerRefusal(check: ServerCheck, subject: Subject, trial: Trial, { serverChecks }: Others): Evidence {
  const standsForIt = (name: string): boolean => serverChecks.get(name) === check;
  const foreseenBy = [...trial.objections.keys()].filter(standsForIt);
  if (foreseenBy.includes(subject.name)) return { shows: "enforced by the server" };
  const mustBeValid = !subject.isFromLibrary || (standsForIt(subject.name) && trial.isWrittenAsAllowed);
  if (check === "invalid" && (foreseenBy.length > 0 || !mustBeValid)) {
    return { shows: "nothing", detail: "the server finds it invalid before any policy runs" };
  }
  return foreseenBy.length > 0 || (check === "pod security" && trial.objections.has(subject.name))
    ? { shows: "nothing", detail: "the namespace's Pod Security level refuses it before any policy runs" }
    : { shows: "another reason", detail: trial.answer.message };
}

function ofOwnRemarks(
  { name, enforcement }: Subject,
  denials: readonly Remark[],
  warnings: readonly Remark[],
  objections: Objections,
): Evidence {
  const said = [...denials, ...warnings].map(({ message }) => message).join("; ");
  const expected = objections.get(name)?.messages;
  const deed = denials.length > 0 ? "denies it" : "warns of it";
  const wrong = (detail: string): Evidence => ({ shows: "another reason", detail: `${detail}: ${said}` });
  if (EVALUATION_ERROR.test(said)) return wrong("the policy fails to run");
  if (expected === undefined) return wrong(`the policy should allow it, but ${deed}`);
  if (enforcement === "deny" && denials.length === 0)
    return { shows: "not enforced", detail: `it is only warned of: ${said}` };
  if (enforcement !== "deny" && denials.length > 0) return wrong("the policy should only warn, but denies it");
  const isSaid = (message: string): boolean => said.includes(message.slice(0, COMPARED_LENGTH));
  return expected.some(isSaid)
    ? { shows: "enforced" }
    : { shows: "other words", detail: `the policy should say "${expected[0] ?? ""}", but says: ${said}` };
}

/** The instance should have objected, the request got as far as it, and it said nothing. */
function ofSilence({ name, enforcement, isInstalled }: Subject, trial: Trial, { serverChecks }: Others): Evidence {
  const { answer, objections, isWorkload } = trial;
  const check = isInstalled ? undefined : serverChecks.get(name);
  if (enforcement === "warn" && check === "pod security" && answer.hasPodSecurityWarning) {
    return { shows: "enforced by the server" };
  }
  if (check !== undefined && (isWorkload || enforcement === "warn")) {
    return {
      shows: "nothing",
      detail: "it is not installed, and the server itself refuses only later, or only the Pods",
    };
  }
  if (enforcement === "warn" && answer.mayLackWarnings) {
    return { shows: "nothing", detail: "it earns more warnings than the server sends" };
  }
  const missed = enforcement === "deny" ? "denial" : "warning";
  return { shows: "not enforced", detail: `there is no ${missed} for: ${objections.get(name)?.messages[0] ?? ""}` };
}
