// The fields around a policy's CEL. The built-in check `server-cel` compiles the expressions themselves.
import type { IValidatingAdmissionPolicySpec as Spec } from "kubernetes-models/admissionregistration.k8s.io/v1/ValidatingAdmissionPolicySpec";
import { checkLength, checkString, type Deny, isBlank } from "../field-checks";
import { isIdentifier, isLabelValue } from "../names";
import { checkUnique } from "../pod-fields";
import { utf8Bytes } from "../sizes";

const MAX_ANNOTATIONS = 20;
const MAX_ANNOTATION_BYTES = 5 * 1024;
const RESERVED =
  /^(as|break|const|continue|else|false|for|function|if|import|in|let|loop|namespace|null|package|return|true|var|void|while)$/;

export function checkVariables(deny: Deny, { variables = [] }: Spec): void {
  for (const [index, variable] of variables.entries()) {
    const path = `spec.variables[${index}]`;
    checkString(deny, path, variable, "name", (name) => {
      if (RESERVED.test(name)) return "is a reserved word of CEL; choose another name";
      return isIdentifier(name)
        ? undefined
        : 'is not a CEL identifier; use letters, digits and "_", with no digit first';
    });
    checkNotBlank(deny, path, variable, "expression");
  }
}

export function checkValidations(deny: Deny, { validations = [] }: Spec): void {
  for (const [index, validation] of validations.entries()) {
    const path = `spec.validations[${index}]`;
    for (const key of ["expression", "message", "messageExpression"] as const)
      checkNotBlank(deny, path, validation, key);
    if (/[\r\n]/.test((validation.message ?? "").trim())) {
      deny(`${path}.message has a line break; write it on one line`, validation, "message");
    }
  }
}

export function checkAuditAnnotations(deny: Deny, { auditAnnotations }: Spec): void {
  checkLength(deny, "spec.auditAnnotations", auditAnnotations, MAX_ANNOTATIONS);
  checkUnique(deny, "spec.auditAnnotations", auditAnnotations, "key");
  for (const [index, annotation] of (auditAnnotations ?? []).entries()) {
    const path = `spec.auditAnnotations[${index}]`;
    // The policy's name becomes the key's prefix, so the key may have none of its own.
    checkString(deny, path, annotation, "key", (key) =>
      isLabelValue(key)
        ? undefined
        : 'is not a valid key; use 1 to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end',
    );
    checkNotBlank(deny, path, annotation, "valueExpression");
    const bytes = utf8Bytes(annotation.valueExpression.trim());
    if (bytes > MAX_ANNOTATION_BYTES) {
      deny(
        `${path}.valueExpression has ${bytes} bytes, over the limit of ${MAX_ANNOTATION_BYTES}; move a part of it to a variable`,
        annotation,
        "valueExpression",
      );
    }
  }
}

function checkNotBlank<Key extends string>(
  deny: Deny,
  path: string,
  holder: Partial<Record<Key, string>>,
  key: Key,
): void {
  if (isBlank(holder[key])) deny(`${path}.${key} is blank; fill it in`, holder, key);
}
