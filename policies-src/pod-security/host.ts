// What a Pod shares with its node.
import type { Container, PodSpec } from "gatewright";
import type { Deny } from "../validation/field-checks";

type HostNamespace = "hostNetwork" | "hostPID" | "hostIPC";

type Port = NonNullable<Container["ports"]>[number];

/** Denies each of `fields` that is true. `authority` names what forbids it, in messages. */
export function checkHostNamespaces(deny: Deny, spec: PodSpec, fields: HostNamespace[], authority: string): void {
  for (const field of fields) {
    if (spec[field] === true) deny(`the Pod sets ${field} to true, which ${authority} forbids; remove it`, spec, field);
  }
}

/** The port of the node that this one takes, if any. On the host's network, that is its `containerPort`. */
export function hostPortOf(spec: PodSpec, port: Port): number | undefined {
  if (port.hostPort !== undefined && port.hostPort !== 0) return port.hostPort;
  return spec.hostNetwork === true ? port.containerPort : undefined;
}
