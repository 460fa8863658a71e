import { allContainers, type Container, type Pod } from "gatewright";
import { checkValue, type Deny } from "../field-checks";
import { dnsSubdomainError } from "../names";
import { inContainer } from "../pod-fields";

type WindowsOptions = NonNullable<NonNullable<Container["securityContext"]>["windowsOptions"]>;

const NETBIOS_DOMAIN = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/;
const DNS_DOMAIN = /^[a-zA-Z0-9]([-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?(\.[a-zA-Z0-9]([-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?)*$/;
const USER = /^[^"/\\:;|=,+*?<>@[\]]{1,104}$/;
const CONTROL_CHARACTER = /[^ -~\x80-\uffff]/;

export function checkWindowsOptions(deny: Deny, path: string, options: WindowsOptions): void {
  checkValue(deny, path, options, "gmsaCredentialSpecName", dnsSubdomainError);
  checkValue(deny, path, options, "runAsUserName", userNameError);
  const credentials = options.gmsaCredentialSpec;
  if (credentials !== undefined && (credentials === "" || credentials.length > 64 * 1024)) {
    deny(`${path}.gmsaCredentialSpec is empty or larger than 64 KiB; mend or remove it`, options, "gmsaCredentialSpec");
  }
}

function userNameError(name: string): string | undefined {
  const separator = name.indexOf("\\");
  const user = name.slice(separator + 1);
  if (CONTROL_CHARACTER.test(name) || !USER.test(user) || /^[. ]+$/.test(user)) {
    return 'is not a Windows user; after an optional DOMAIN\\, use 1 to 104 characters other than "/\\:;|=,+*?<>@[]';
  }
  if (separator < 0) return undefined;
  const domain = name.slice(0, separator);
  if (domain.length < 256 && (NETBIOS_DOMAIN.test(domain) || DNS_DOMAIN.test(domain))) return undefined;
  return "has no valid domain; put a NetBIOS or DNS name before the backslash";
}

/** Either all of a Pod's containers are host processes, on the host's network, or none is. */
export function checkHostProcessConsistency(deny: Deny, pod: Pod): void {
  const ofPod = pod.spec.securityContext?.windowsOptions?.hostProcess;
  const containers = allContainers(pod);
  const isHostProcess = ({ securityContext }: Container): boolean =>
    securityContext?.windowsOptions?.hostProcess ?? ofPod ?? false;
  const expected = ofPod ?? containers.some(isHostProcess);

  for (const container of containers) {
    if (isHostProcess(container) === expected) continue;
    deny(
      `${inContainer(container)}windowsOptions.hostProcess is ${String(!expected)}, but ${String(expected)} elsewhere in the Pod; set it once, in the Pod's securityContext`,
      container,
      "securityContext",
    );
  }
  if (expected && !pod.spec.hostNetwork) {
    deny('hostProcess containers need the node\'s network; set "hostNetwork: true"', pod.spec, "hostNetwork");
  }
}
