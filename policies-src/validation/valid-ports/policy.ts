import { type Container, definePolicy } from "gatewright";
import { checkNumber, checkString, checkValue, type Deny } from "../field-checks";
import { portNameError, portNumberError } from "../names";
import { checkUnique, inContainer, isRepeatedString, scheduledContainers } from "../pod-fields";

type Port = NonNullable<Container["ports"]>[number];

/**
 * Port names may have only 15 characters, far fewer than other names. The API server refuses a longer one, as it does
 * two containers that want the same port of the node.
 *
 * ## What it denies
 *
 * - An invalid port number.
 * - An invalid or repeated port name.
 * - Two ports that take the same port of the node.
 * - A `hostPort` that differs from its `containerPort` in a Pod with `hostNetwork`.
 */
export default definePolicy({
  id: "valid-ports",
  description: "Container ports have valid numbers and names, and no two take the same port of the node.",
  match: "Pod",
  immutable: true,
  check({ spec }, { deny }): void {
    const hostNetwork = spec.hostNetwork ?? false;
    for (const container of scheduledContainers(spec)) {
      const field = `${inContainer(container)}ports`;
      checkUnique(deny, field, container.ports, "name");
      for (const [index, port] of (container.ports ?? []).entries()) {
        const path = `${field}[${index}]`;
        checkString(deny, path, port, "name", portNameError);
        checkNumber(deny, path, port, "containerPort", portNumberError);
        // On the host's network, hostPort defaults to containerPort, and one finding is enough for both.
        const isDefault = !port.hostPort || (hostNetwork && port.hostPort === port.containerPort);
        if (!isDefault) checkValue(deny, path, port, "hostPort", portNumberError);
      }
    }

    // Init containers run one at a time, so their ports can conflict only within one container.
    for (const container of spec.initContainers ?? []) checkConflicts(deny, container.ports ?? [], hostNetwork);
    const ports = spec.containers.flatMap((container) => container.ports ?? []);
    checkConflicts(deny, ports, hostNetwork);

    for (const port of ports) {
      if (!hostNetwork || !port.hostPort || port.hostPort === port.containerPort) continue;
      deny(
        `hostPort ${port.hostPort} differs from containerPort ${port.containerPort}, which hostNetwork rules out; make them equal, or remove hostPort`,
        port,
        "hostPort",
      );
    }
  },
});

function checkConflicts(deny: Deny, ports: Port[], hostNetwork: boolean): void {
  const addresses = ports.map((port) => hostAddress(port, hostNetwork));
  for (const [index, port] of ports.entries()) {
    if (!isRepeatedString(addresses, index)) continue;
    deny(`two ports take ${addresses[index] ?? ""} on the node; change or remove one`, port, "hostPort");
  }
}

/** Such as "8080/TCP", or "" if the port takes none of the node's. */
function hostAddress({ hostIP, hostPort = 0, containerPort, protocol }: Port, hostNetwork: boolean): string {
  const number = hostPort === 0 && hostNetwork ? containerPort : hostPort;
  return number === 0 ? "" : `${hostIP ? `${hostIP}:` : ""}${number}/${protocol || "TCP"}`;
}
