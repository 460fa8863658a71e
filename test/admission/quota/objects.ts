// Builders for the tests of server-quota and server-limit-range.
export const object = (apiVersion, kind, name, spec = {}, rest = {}) => ({
  apiVersion,
  kind,
  metadata: { name },
  spec,
  ...rest,
});
export const quota = (hard, used?, more = {}) =>
  object("v1", "ResourceQuota", "q", { hard, ...more }, used && { status: { hard, used } });
export const container = (cpu, more = {}) => ({ name: "app", resources: { requests: { cpu } }, ...more });
export const pod = (name, cpu, more = {}) => object("v1", "Pod", name, { containers: [container(cpu)], ...more });
export const template = (cpu, more = {}) => ({ spec: { containers: [container(cpu)], ...more } });
export const deployment = (name, replicas, cpu, more = {}) =>
  object("apps/v1", "Deployment", name, { replicas, template: template(cpu), strategy: { type: "Recreate" }, ...more });
export const claimSpec = (storage, more = {}) => ({ resources: { requests: { storage } }, ...more });
export const statefulSet = (replicas, storage) =>
  object("apps/v1", "StatefulSet", "db", {
    replicas,
    template: template(1),
    volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claimSpec(storage) }],
  });
export const owned = (child, kind, name, labels = {}) => ({
  ...child,
  metadata: { ...child.metadata, labels, ownerReferences: [{ apiVersion: "apps/v1", kind, name, controller: true }] },
});

export const WRONG_VALUES = [null, -1, 0.5, "text", [null, 7], { cpu: [] }];

/** Objects with `junk` in every field, and the valid Pod "p", which both a quota and a LimitRange refuse. */
export function malformedObjects(junk) {
  const fields = [
    "hard",
    "scopes",
    "limits",
    "replicas",
    "containers",
    "resources",
    "volumeClaimTemplates",
    "ports",
    "strategy",
    "volumes",
  ];
  const spec = Object.fromEntries(fields.map((field) => [field, junk]));
  const kinds = [
    "v1 ResourceQuota",
    "v1 LimitRange",
    "v1 Pod",
    "v1 Service",
    "v1 PersistentVolumeClaim",
    "apps/v1 Deployment",
    "apps/v1 StatefulSet",
  ];
  const broken = kinds.map((kind) =>
    object(...(kind.split(" ") as [string, string]), "x", { ...spec, template: { spec } }, { status: junk }),
  );
  const input = [
    ...broken,
    pod("p", 1),
    quota({ pods: 0 }),
    object("v1", "LimitRange", "l", { limits: [{ type: "Pod", min: { cpu: 2 } }] }),
  ];
  return { input, cluster: broken };
}
