/**
 * Validators for names and addresses. Each `…Error` function returns `undefined` for a valid value, or else the rest
 * of a sentence that starts with the value: `name "Web" ${dnsLabelError("Web")}`.
 */
import { isCidr, isIp } from "gatewright";

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const DNS_LABEL = new RegExp(`^${LABEL}$`);
const DNS_SUBDOMAIN = new RegExp(`^${LABEL}(\\.${LABEL})*$`);
const LABEL_WORD = /^[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$/;
const QUALIFIED_NAME = new RegExp(`^(${LABEL}(\\.${LABEL})*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$`);

export function isDnsLabel(text: string): boolean {
  return text.length <= 63 && DNS_LABEL.test(text);
}

export function dnsLabelError(text: string): string | undefined {
  if (isDnsLabel(text)) return undefined;
  return 'is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end';
}

/** The stricter label of RFC 1035, which a Service's name must be. */
export function letterFirstLabelError(text: string): string | undefined {
  if (isDnsLabel(text) && /^[a-z]/.test(text)) return undefined;
  return 'is not a DNS-1035 label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no "-" last';
}

export function isDnsSubdomain(text: string): boolean {
  return text.length <= 253 && DNS_SUBDOMAIN.test(text);
}

export function dnsSubdomainError(text: string): string | undefined {
  if (isDnsSubdomain(text)) return undefined;
  return 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of every part';
}

/** The form of a label's key, such as `app` or `example.com/tier`. */
export function isQualifiedName(text: string): boolean {
  return QUALIFIED_NAME.test(text) && !/^[^/]{254,}\//.test(text);
}

export function qualifiedNameError(text: string): string | undefined {
  if (isQualifiedName(text)) return undefined;
  return 'is not a qualified name; use 1 to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as "example.com/"';
}

export function isLabelValue(text: string): boolean {
  return text === "" || (text.length <= 63 && LABEL_WORD.test(text));
}

export function labelValueError(text: string): string | undefined {
  if (isLabelValue(text)) return undefined;
  return 'is not a label value; use at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end';
}

/** The name of a container's port, and so of whatever refers to one. A Service's own port has a DNS label. */
export function isPortName(text: string): boolean {
  return text.length <= 15 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text) && /[a-z]/.test(text);
}

export function portNameError(text: string): string | undefined {
  if (isPortName(text)) return undefined;
  return 'is not a port name; use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter';
}

export function portNumberError(port: number): string | undefined {
  return port >= 1 && port <= 65535 ? undefined : "is not a port number; use 1 to 65535";
}

/** A port that is given by number or by name. */
export function portError(port: number | string): string | undefined {
  if (typeof port === "number") return portNumberError(port);
  return /^\d+$/.test(port) ? "is a string, so it is read as a port's name; remove the quotes" : portNameError(port);
}

/** Whether the string is an identifier in C and CEL. */
export function isIdentifier(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

/** The name of a CSI driver or of a device driver, which may have capitals. */
export function driverNameError(text: string): string | undefined {
  return text.length > 63 ? "is too long; use at most 63 characters" : dnsSubdomainError(text.toLowerCase());
}

/** The loosest rule for a name: it only has to fit into a URL's path. */
export function pathSegmentError(text: string): string | undefined {
  if (text !== "." && text !== ".." && !/[/%]/.test(text)) return undefined;
  return 'cannot be part of a URL; use a name without "/" or "%", other than "." and ".."';
}

/** A key of a ConfigMap or Secret, which may become a file's name. */
export function configKeyError(text: string): string | undefined {
  if (text.length <= 253 && /^[-._a-zA-Z0-9]+$/.test(text) && text !== "." && !text.startsWith("..")) return undefined;
  return 'is not a valid key; use 1 to 253 letters, digits, "-", "_" and ".", other than "." and not starting with ".."';
}

export function ipError(text: string): string | undefined {
  return isIp(text) ? undefined : "is not an IP address; write one such as 10.1.2.3 or 2001:db8::1";
}

export function cidrError(text: string): string | undefined {
  return isCidr(text) ? undefined : "is not a CIDR block; write one such as 10.1.0.0/16 or 2001:db8::/64";
}
