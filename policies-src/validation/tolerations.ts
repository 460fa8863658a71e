import type { PodSpec } from "gatewright";
import { checkString, checkValue, type Deny } from "./field-checks";
import { labelValueError, qualifiedNameError } from "./names";

type Toleration = NonNullable<PodSpec["tolerations"]>[number];

/** The rules that a Pod's tolerations and a RuntimeClass's have in common. */
export function checkTolerations(deny: Deny, path: string, tolerations: Toleration[]): void {
  for (const [index, toleration] of tolerations.entries()) {
    const field = `${path}[${index}]`;
    if (!toleration.key && toleration.operator !== "Exists") {
      deny(`${field} has no key; add one, or tolerate every taint with "operator: Exists"`, toleration, "operator");
    }
    checkTolerated(deny, field, toleration);
    checkValue(deny, field, toleration, "tolerationSeconds", () =>
      toleration.effect === "NoExecute" ? undefined : 'is only for "effect: NoExecute"; remove it, or set that effect',
    );
  }
}

/** The key and the value, which have the same rules in the toleration of a device's taint. */
export function checkTolerated(
  deny: Deny,
  field: string,
  toleration: { key?: string; operator?: string; value?: string },
): void {
  const anyValue = toleration.operator === "Exists";
  checkString(deny, field, toleration, "key", qualifiedNameError);
  checkString(deny, field, toleration, "value", (value) =>
    anyValue ? 'is set beside "operator: Exists"; remove it, or use Equal' : labelValueError(value),
  );
}
