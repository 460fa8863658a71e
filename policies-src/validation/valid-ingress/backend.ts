import type { Server } from "gatewright";
import type { IIngressBackend } from "kubernetes-models/networking.k8s.io/v1/IngressBackend";
import { isEnabled } from "../feature-gates";
import { checkString, checkValue, type Deny } from "../field-checks";
import { dnsLabelError, letterFirstLabelError, portNameError, portNumberError } from "../names";
import { checkTypedReference } from "./typed-reference";

export function checkBackend(deny: Deny, path: string, backend: IIngressBackend, server: Server): void {
  const { service, resource } = backend;
  if ((service === undefined) === (resource === undefined)) {
    deny(
      `${path} needs exactly one of service and resource; write it like {service: {name: web, port: {number: 80}}}`,
      backend,
    );
    return;
  }
  if (resource) checkTypedReference(deny, `${path}.resource`, resource);
  if (!service) return;

  const { port } = service;
  checkString(deny, `${path}.service`, service, "name", (name) =>
    isEnabled(server, "RelaxedServiceNameValidation") ? dnsLabelError(name) : letterFirstLabelError(name),
  );
  if (!port?.name === !port?.number) {
    deny(`${path}.service.port needs exactly one of name and number; set one`, service, "port");
  } else if (port?.name) {
    checkString(deny, `${path}.service.port`, port, "name", (name) =>
      /^\d+$/.test(name) ? `is a number; write "number: ${name}"` : portNameError(name),
    );
  } else {
    checkValue(deny, `${path}.service.port`, port, "number", portNumberError);
  }
}
