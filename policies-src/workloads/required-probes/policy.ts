import { type Container, definePolicy, isSidecar } from "gatewright";

interface Params {
  /** The probes that every container must have: livenessProbe, readinessProbe or startupProbe. */
  probes: string[];
  /** The ways in which such a probe may test: exec, grpc, httpGet or tcpSocket. Empty for any of them. */
  probeTypes: string[];
}

const DEFAULTS: Params = { probes: [], probeTypes: [] };

const HANDLERS = ["exec", "grpc", "httpGet", "tcpSocket"] as const;

/**
 * Without a readiness probe, a container gets traffic before it can serve it, and a broken rollout counts as healthy.
 * Without a liveness probe, one that hangs is never restarted.
 *
 * ## Differences from gatekeeper-library
 *
 * Sidecars need the probes too. Without `probeTypes`, a probe of any type is accepted.
 */
export default definePolicy({
  id: "required-probes",
  description: "Every container and sidecar has the required probes.",
  gatekeeperKind: "K8sRequiredProbes",
  match: "Pod",
  immutable: true,
  params: DEFAULTS,
  check({ spec }, { params, deny }): void {
    const accepted: readonly string[] = params.probeTypes.length > 0 ? params.probeTypes : HANDLERS;
    // Other init containers, and ephemeral ones, cannot have probes.
    const sidecars = (spec.initContainers ?? []).filter(isSidecar);

    for (const container of [...sidecars, ...spec.containers]) {
      for (const name of params.probes) {
        const probe = probeOf(container, name);
        if (!probe) {
          deny(`container "${container.name}" has no ${name}; add one with ${accepted.join(" or ")}`, container, name);
        } else if (!HANDLERS.some((handler) => probe[handler] !== undefined && accepted.includes(handler))) {
          deny(
            `the ${name} of container "${container.name}" has no accepted test; use ${accepted.join(" or ")}`,
            container,
            name,
          );
        }
      }
    }
  },
});

function probeOf(container: Container, name: string): Container["livenessProbe"] {
  if (name === "livenessProbe") return container.livenessProbe;
  if (name === "readinessProbe") return container.readinessProbe;
  return name === "startupProbe" ? container.startupProbe : undefined;
}
