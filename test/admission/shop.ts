// Objects in the namespace "shop", and a function that runs the whole pipeline on them.
import { join } from "node:path";
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";

const policies = join(__dirname, "../field-reports/fixtures/policies");
export const object = (kind, name, rest = {}) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, namespace: "shop" },
  ...rest,
});
export const namespace = (labels = {}) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop", labels } });
export const podSpec = (container = {}) => ({ containers: [{ name: "web", image: "web:1", ...container }] });
export const deployment = (spec) => ({
  ...object("Deployment", "web"),
  apiVersion: "apps/v1",
  spec: {
    replicas: 2,
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec },
  },
});

export function check(input, cluster, { rules = [], ...options } = {}) {
  const list = (items) => JSON.stringify({ kind: "List", items }, null, 1);
  const folder = folderWith({ "input.json": list(input), "cluster.json": list(cluster) });
  const only = ["api-server", ...rules];
  return checkPaths([join(folder, "input.json")], {
    policies,
    only,
    cluster: [join(folder, "cluster.json")],
    ...options,
  });
}
