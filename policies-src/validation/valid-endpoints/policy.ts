import { definePolicy } from "gatewright";
import { checkSlice } from "./slice";
import { checkSubsets } from "./subsets";

/**
 * Every node routes a Service's traffic to these addresses. The API server refuses loopback and link-local ones, which
 * would lead to the node itself, and the Service is left with no backend.
 *
 * ## What it denies
 *
 * - An invalid, loopback or link-local address.
 * - Invalid ports or hints.
 * - A list that is longer than the API server allows.
 */
export default definePolicy({
  id: "valid-endpoints",
  description: "Endpoints and EndpointSlices have reachable addresses, and valid ports and hints.",
  match: ["Endpoints", "discovery.k8s.io/EndpointSlice"],
  check(object, { deny, server }): void {
    if (object.kind === "Endpoints") checkSubsets(deny, object);
    else checkSlice(deny, object, server);
  },
});
