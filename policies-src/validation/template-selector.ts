import type { LabelSelector } from "gatewright";
import type { Deny } from "./field-checks";
import { type Labels, selectorErrors, unmatchedKeys } from "./selectors";

/** A workload's selector must be valid, and select the Pods that the workload makes. */
export function checkTemplateSelector(deny: Deny, spec: object, selector: LabelSelector, labels: Labels): void {
  const errors = selectorErrors(selector);
  for (const error of errors) deny(`spec.selector ${error}`, spec, "selector");
  if (errors.length > 0) return;

  for (const key of unmatchedKeys(selector, labels)) {
    const value = labels[key];
    const actual = value === undefined ? `no label "${key}"` : `the label "${key}: ${value}"`;
    const wanted = selector.matchLabels?.[key];
    const fix =
      wanted === undefined || wanted === value
        ? "make it meet the selector's expression"
        : `give it "${key}: ${wanted}"`;
    deny(
      `spec.selector does not match the Pod template, which has ${actual}; ${fix}, or change the selector`,
      spec,
      "selector",
    );
  }
}
