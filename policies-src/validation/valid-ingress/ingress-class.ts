import type { Kinds } from "gatewright";
import { controllerNameError } from "../controller-name";
import { checkString, checkValue, type Deny, noneOf } from "../field-checks";
import { dnsLabelError } from "../names";
import { checkTypedReference } from "./typed-reference";

export function checkIngressClass(deny: Deny, ingressClass: Kinds["networking.k8s.io/IngressClass"]): void {
  const { spec } = ingressClass;
  if (!spec?.controller)
    deny('spec.controller is missing; name one, such as "k8s.io/ingress-nginx"', ingressClass, "spec");
  checkString(deny, "spec", spec, "controller", (name) => controllerNameError(name, 250));

  const parameters = spec?.parameters;
  if (!parameters) return;
  const { scope = "Cluster" } = parameters;
  checkTypedReference(deny, "spec.parameters", parameters);
  checkValue(deny, "spec.parameters", parameters, "scope", noneOf(["Cluster", "Namespace"]));
  if (scope === "Namespace" && parameters.namespace === undefined) {
    deny("spec.parameters.namespace is missing; set it, or set scope to Cluster", parameters, "scope");
  }
  checkValue(deny, "spec.parameters", parameters, "namespace", (namespace: string) =>
    scope === "Cluster"
      ? "cannot be set when the scope is Cluster; remove it, or set scope to Namespace"
      : dnsLabelError(namespace),
  );
}
