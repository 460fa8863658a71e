import { checkString, checkValue, type Deny, isRepeat } from "./field-checks";
import { dnsLabelError, qualifiedNameError } from "./names";

/** A port of a Service, or of the endpoints behind one. */
interface NamedPort {
  name?: string;
  appProtocol?: string;
}

/** `path` is the field path of the list. */
export function checkPortNames(deny: Deny, path: string, ports: NamedPort[], mayRepeat: boolean): void {
  const names = ports.map(({ name }) => name ?? "");
  for (const [index, port] of ports.entries()) {
    checkString(deny, `${path}[${index}]`, port, "name", (name) =>
      !mayRepeat && isRepeat(names, index) ? "is the name of an earlier port; give each its own" : dnsLabelError(name),
    );
    checkValue(deny, `${path}[${index}]`, port, "appProtocol", qualifiedNameError);
  }
}

export function checkAllPortsNamed(deny: Deny, path: string, ports: NamedPort[]): void {
  for (const [index, { name }] of ports.entries()) {
    if (!name && ports.length > 1)
      deny(`${path}[${index}] has no name; name every port when there are several`, ports, index);
  }
}
