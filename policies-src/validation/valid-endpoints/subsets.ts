import type { Kinds } from "gatewright";
import { routableIpFault } from "../addresses";
import { checkNumber, checkText, checkValue, type Deny } from "../field-checks";
import { checkAllPortsNamed, checkPortNames } from "../named-ports";
import { dnsLabelFault, dnsSubdomainFault, portNumberFault } from "../names";

export function checkSubsets(deny: Deny, { subsets = [] }: Kinds["Endpoints"]): void {
  for (const [index, { addresses = [], notReadyAddresses = [], ports = [] }] of subsets.entries()) {
    const path = `subsets[${index}]`;
    const all = [...addresses, ...notReadyAddresses];
    if (all.length === 0) deny(`${path} has no addresses; list some, or remove it`, subsets, index);
    for (const [place, address] of all.entries()) {
      const addressPath =
        place < addresses.length
          ? `${path}.addresses[${place}]`
          : `${path}.notReadyAddresses[${place - addresses.length}]`;
      checkText(deny, addressPath, address, "ip", routableIpFault);
      checkText(deny, addressPath, address, "hostname", dnsLabelFault);
      checkValue(deny, addressPath, address, "nodeName", dnsSubdomainFault);
    }

    checkAllPortsNamed(deny, `${path}.ports`, ports);
    checkPortNames(deny, `${path}.ports`, ports, true);
    for (const [place, port] of ports.entries())
      checkNumber(deny, `${path}.ports[${place}]`, port, "port", portNumberFault);
  }
}
