import { isDnsSubdomain } from "./names";

/** The name of a controller is a path after a domain, such as `k8s.io/ingress-nginx`. */
export function controllerNameError(text: string, maxLength: number): string | undefined {
  const hasShape = /^[^/]+\/[-A-Za-z0-9/._~%!$&'()*+,;=:]+$/.test(text) && isDnsSubdomain(text.split("/")[0] ?? "");
  if (hasShape && text.length <= maxLength) return undefined;
  return `is not a controller's name; write a domain and a path, such as "example.com/controller", in at most ${maxLength} characters`;
}
