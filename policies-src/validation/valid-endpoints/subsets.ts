import type { Kinds } from "gatewright";
import { routableIpError } from "../addresses";
import { checkNumber, checkString, checkValue, type Deny } from "../field-checks";
import { checkAllPortsNamed, checkPortNames } from "../named-ports";
import { dnsLabelError, dnsSubdomainError, portNumberError } from "../names";

export function checkSubsets(deny: Deny, { subsets = [] }: Kinds["Endpoints"]): void {
  for (const [index, { addresses = [], notReadyAddresses = [], ports = [] }] of subsets.entries()) {
    const path = `subsets[${index}]`;
    const all = [...addresses, ...notReadyAddresses];
    if (all.length === 0) deny(`${path} has no addresses; list some, or remove it`, subsets, index);
    for (const [position, address] of all.entries()) {
      const addressPath =
        position < addresses.length
          ? `${path}.addresses[${position}]`
          : `${path}.notReadyAddresses[${position - addresses.length}]`;
      checkString(deny, addressPath, address, "ip", routableIpError);
      checkString(deny, addressPath, address, "hostname", dnsLabelError);
      checkValue(deny, addressPath, address, "nodeName", dnsSubdomainError);
    }

    checkAllPortsNamed(deny, `${path}.ports`, ports);
    checkPortNames(deny, `${path}.ports`, ports, true);
    for (const [position, port] of ports.entries())
      checkNumber(deny, `${path}.ports[${position}]`, port, "port", portNumberError);
  }
}
