// What the target installs, and how to tell from the server's response which instance found what.
import { messagePrefix } from "../../model/link";
import type { PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { SEPARATOR } from "./message";

export interface AdmissionObjects {
  readonly policy: JsonObject;
  readonly binding: JsonObject;
}

/** One ValidatingAdmissionPolicy with its binding. */
export interface AdmissionUnit extends AdmissionObjects {
  /** The name of both objects. */
  readonly name: string;
  /** The file that holds them. */
  readonly file: string;
  /** The policy has one validation for each, in this order. */
  readonly instances: readonly PolicyInstance[];
  /** Whether each finding starts with its instance's `messagePrefix`. */
  readonly isLinked: boolean;
}

/** The server shows only one denial, so the instances that deny share a message. Each that warns has its own. */
export function hasOneMessage({ instances }: Pick<AdmissionUnit, "instances">): boolean {
  return instances.length === 1 || instances.some(({ enforcement }) => enforcement === "deny");
}

export interface ReportedFinding {
  /** Undefined if the text is the server's own, such as an evaluation error in a linked policy. */
  readonly instance: PolicyInstance | undefined;
  readonly message: string;
}

/** Splits the message of a unit's denial or warning by instance. A unit that is not linked gives it whole. */
export function findingsInMessage({ instances, isLinked }: AdmissionUnit, message: string): ReportedFinding[] {
  if (!isLinked) return [{ instance: instances[0], message }];
  const findings: ReportedFinding[] = [];
  for (const piece of message.split(SEPARATOR)) {
    const instance = instances.find((one) => piece.startsWith(messagePrefix(one)));
    // A piece without a prefix continues a finding that itself contains the separator.
    const start = instance ? undefined : findings.pop();
    findings.push(
      start
        ? { ...start, message: start.message + SEPARATOR + piece }
        : { instance, message: piece.slice(instance ? messagePrefix(instance).length : 0) },
    );
  }
  return findings;
}
