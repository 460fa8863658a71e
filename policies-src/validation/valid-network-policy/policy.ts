import { definePolicy, isCidr } from "gatewright";
import type { INetworkPolicyPeer } from "kubernetes-models/networking.k8s.io/v1/NetworkPolicyPeer";
import type { INetworkPolicyPort } from "kubernetes-models/networking.k8s.io/v1/NetworkPolicyPort";
import { isStrictlyWithin } from "../addresses";
import { checkItems, checkSelector, checkString, checkValue, type Deny } from "../field-checks";
import { cidrError, portError, portNumberError } from "../names";

/**
 * When the API server refuses a NetworkPolicy, the Pods beside it are still deployed. They run without the isolation
 * that it was to give them.
 *
 * ## What it denies
 *
 * - An invalid selector, port or port range.
 * - A peer that is empty, or that mixes an `ipBlock` with selectors.
 * - An `except` block outside its `cidr`.
 */
export default definePolicy({
  id: "valid-network-policy",
  description: "A NetworkPolicy has valid selectors, peers, address blocks and ports.",
  match: "networking.k8s.io/NetworkPolicy",
  check({ spec }, { deny }): void {
    if (!spec) return;
    const { ingress = [], egress = [], policyTypes = [] } = spec;
    checkSelector(deny, "spec.podSelector", spec.podSelector);
    if (policyTypes.length > 2)
      deny("spec.policyTypes has more than two items; list Ingress and Egress once each", policyTypes);

    const rules = [
      ...ingress.map(({ ports = [], from = [] }, index) => ({
        path: `spec.ingress[${index}]`,
        ports,
        side: "from",
        peers: from,
      })),
      ...egress.map(({ ports = [], to = [] }, index) => ({
        path: `spec.egress[${index}]`,
        ports,
        side: "to",
        peers: to,
      })),
    ];
    for (const { path, ports, side, peers } of rules) {
      for (const [index, port] of ports.entries()) checkPort(deny, `${path}.ports[${index}]`, port);
      for (const [index, peer] of peers.entries()) checkPeer(deny, `${path}.${side}[${index}]`, peer);
    }
  },
});

function checkPort(deny: Deny, path: string, range: INetworkPolicyPort): void {
  const { port } = range;
  checkValue(deny, path, range, "port", portError);
  checkValue(deny, path, range, "endPort", (end: number) => {
    if (typeof port !== "number") return "ends a range that has no start; set port to a number";
    return end < port ? `is below the port, ${port}; swap them` : portNumberError(end);
  });
}

function checkPeer(deny: Deny, path: string, peer: INetworkPolicyPeer): void {
  const { podSelector, namespaceSelector, ipBlock } = peer;
  const hasSelector = podSelector !== undefined || namespaceSelector !== undefined;
  checkSelector(deny, `${path}.podSelector`, podSelector);
  checkSelector(deny, `${path}.namespaceSelector`, namespaceSelector);
  if (!ipBlock) {
    if (!hasSelector)
      deny(`${path} is empty; set podSelector, namespaceSelector or ipBlock ({} selects everything)`, peer);
    return;
  }

  const { cidr } = ipBlock;
  if (hasSelector) deny(`${path} has both an ipBlock and a selector; make them separate items`, peer, "ipBlock");
  checkString(deny, `${path}.ipBlock`, ipBlock, "cidr", cidrError);
  checkItems(deny, `${path}.ipBlock.except`, ipBlock.except, (block) =>
    isCidr(block) && isCidr(cidr) && !isStrictlyWithin(block, cidr)
      ? `is not a smaller block inside ${cidr}; narrow or remove it`
      : cidrError(block),
  );
}
