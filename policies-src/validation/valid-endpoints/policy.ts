import { definePolicy } from "gatewright";
import { checkSlice } from "./slice";
import { checkSubsets } from "./subsets";

export default definePolicy({
  id: "valid-endpoints",
  description: "Endpoints and EndpointSlices have reachable addresses, and valid ports and hints.",
  match: ["Endpoints", "discovery.k8s.io/EndpointSlice"],
  check(object, { deny }): void {
    if (object.kind === "Endpoints") checkSubsets(deny, object);
    else checkSlice(deny, object);
  },
});
