import { type Kinds, matchesSelector } from "gatewright";
import { checkValue, type Deny, negativeError } from "../field-checks";
import { checkTemplateSelector } from "../template-selector";

export function checkReplicationController(deny: Deny, controller: Kinds["ReplicationController"]): void {
  const { spec } = controller;
  checkValue(deny, "spec", spec, "replicas", negativeError);
  checkValue(deny, "spec", spec, "minReadySeconds", negativeError);
  if (!spec?.template) {
    deny("spec.template is missing; describe the Pods to run", controller, "spec");
    return;
  }

  const labels = spec.template.metadata?.labels ?? {};
  const selector = spec.selector ?? {};
  // An empty selector defaults to the template's labels.
  if (Object.keys(selector).length + Object.keys(labels).length === 0) {
    deny(
      "spec.selector is empty, and the Pod template has no labels to take its place; label the template",
      spec,
      "template",
    );
  }
  // If the selector matches, any invalid key or value is in the labels too, and `valid-pod-template` reports it.
  if (!matchesSelector({ matchLabels: selector }, labels)) {
    checkTemplateSelector(deny, spec, { matchLabels: selector }, labels);
  }
}
