import { checkNumber, checkValue, type Deny, isRepeat } from "../field-checks";
import { checkAllPortsNamed, checkPortNames } from "../named-ports";
import { portError, portNumberError } from "../names";
import { type ServiceSpec, serviceType } from "./service-type";

export function checkPorts(deny: Deny, spec: ServiceSpec): void {
  const { ports = [] } = spec;
  checkAllPortsNamed(deny, "spec.ports", ports);
  checkPortNames(deny, "spec.ports", ports, false);

  const sockets = ports.map(({ port, protocol }) => socket(port, protocol));
  const nodeSockets = ports.map(({ nodePort, protocol }) => socket(nodePort ?? 0, protocol));
  for (const [index, port] of ports.entries()) {
    const path = `spec.ports[${index}]`;
    checkNumber(deny, path, port, "port", (number) => portNumberError(number) ?? repeatError(sockets, index));
    // The target defaults to the port itself.
    if (port.targetPort && port.targetPort !== port.port) checkValue(deny, path, port, "targetPort", portError);
    checkNumber(deny, path, port, "nodePort", () =>
      serviceType(spec) === "ClusterIP"
        ? "cannot be set in a ClusterIP Service; remove it, or set spec.type to NodePort"
        : repeatError(nodeSockets, index),
    );
  }
}

function socket(port: number, protocol = ""): string {
  return `${port}/${protocol === "" ? "TCP" : protocol}`;
}

function repeatError(sockets: string[], index: number): string | undefined {
  return isRepeat(sockets, index)
    ? "is taken by an earlier port with the same protocol; change or remove one"
    : undefined;
}
