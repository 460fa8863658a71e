import { type Container, definePolicy, isSidecar } from "gatewright";
import { isEnabled } from "../feature-gates";
import { belowOneError, checkNumber, checkString, checkValue, type Deny, negativeError } from "../field-checks";
import { portError } from "../names";
import { checkOneOf, inContainer } from "../pod-fields";

type Probe = NonNullable<Container["livenessProbe"]>;

const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"] as const;
const HOOKS = ["postStart", "preStop"] as const;
const COUNTS = ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "failureThreshold"] as const;

const NO_SLEEP = "is too short before Kubernetes 1.33; use 1 or more, or remove the hook";

/**
 * Overriding a chart's probe with another kind often leaves both actions in place. The API server refuses that, as it
 * does a probe on an init container that runs to its end.
 *
 * ## What it denies
 *
 * - A probe or hook that does not have exactly one action.
 * - An invalid port, header or threshold.
 * - A sleep that is longer than the termination grace period.
 * - A probe or hook on an init container that is not a sidecar.
 *
 * ## What the API server accepts
 *
 * A probe whose port name no container declares. The server also drops `stopSignal`, whose feature gate is off.
 */
export default definePolicy({
  id: "valid-probes",
  description: "Each probe and lifecycle hook has one valid action, and sits on a container that keeps running.",
  match: "Pod",
  immutable: true,
  check({ spec }, { deny, server, workload }): void {
    const initContainers = spec.initContainers ?? [];
    for (const container of initContainers) {
      if (!isSidecar(container)) checkPlainInitContainer(deny, container);
    }

    // A negative grace period becomes 1 on a Pod, but stays in a template.
    const written = spec.terminationGracePeriodSeconds ?? 30;
    const gracePeriod = written < 0 && workload.kind === "Pod" ? 1 : written;

    for (const container of [...initContainers.filter(isSidecar), ...spec.containers]) {
      const probes = PROBES.map((kind) => ({ kind, probe: container[kind] })).filter(
        ({ probe }) => probe !== undefined,
      );
      for (const { kind, probe } of probes) {
        if (probe) checkProbe(deny, `${inContainer(container)}${kind}`, probe, kind === "readinessProbe");
      }

      const hooks = HOOKS.map((kind) => ({ kind, hook: container.lifecycle?.[kind] })).filter(
        ({ hook }) => hook !== undefined,
      );
      for (const { kind, hook } of hooks) {
        if (!hook) continue;
        const field = `${inContainer(container)}lifecycle.${kind}`;
        checkOneOf(deny, field, hook, ["exec", "httpGet", "tcpSocket", "sleep"]);
        checkAction(deny, field, hook);
        checkValue(deny, `${field}.sleep`, hook.sleep, "seconds", (seconds: number) =>
          seconds === 0 && !isEnabled(server, "PodLifecycleSleepActionAllowZero")
            ? NO_SLEEP
            : sleepError(seconds, gracePeriod),
        );
      }
    }
  },
});

function checkPlainInitContainer(deny: Deny, container: Container): void {
  const { lifecycle } = container;
  // stopSignal's feature gate is off, so the API server drops it, and with it a lifecycle that has nothing else.
  const isDropped = lifecycle?.stopSignal !== undefined && !lifecycle.postStart && !lifecycle.preStop;
  for (const key of [...PROBES, "lifecycle"] as const) {
    if (container[key] === undefined || (key === "lifecycle" && isDropped)) continue;
    deny(
      `init container "${container.name}" cannot have a ${key}; remove it, or make a sidecar with "restartPolicy: Always"`,
      container,
      key,
    );
  }
}

function checkProbe(deny: Deny, field: string, probe: Probe, isReadiness: boolean): void {
  checkOneOf(deny, field, probe, ["exec", "httpGet", "tcpSocket", "grpc"]);
  checkAction(deny, field, probe);
  checkNumber(deny, `${field}.grpc`, probe.grpc, "port", portError);
  for (const key of COUNTS) checkValue(deny, field, probe, key, negativeError);
  checkValue(deny, field, probe, "successThreshold", (threshold: number) =>
    threshold > 1 && !isReadiness ? "is only for a readinessProbe; use 1" : negativeError(threshold),
  );
  checkValue(deny, field, probe, "terminationGracePeriodSeconds", (seconds: number) =>
    isReadiness ? "is of no use, as this probe never ends a container; remove it" : belowOneError(seconds),
  );
}

/** The actions that probes and hooks have in common. */
function checkAction(
  deny: Deny,
  field: string,
  { exec, httpGet, tcpSocket }: Pick<Probe, "exec" | "httpGet" | "tcpSocket">,
): void {
  if (exec && (exec.command ?? []).length === 0) deny(`${field}.exec has no command; add one`, exec, "command");
  checkValue(deny, `${field}.httpGet`, httpGet, "port", portError);
  checkValue(deny, `${field}.tcpSocket`, tcpSocket, "port", portError);
  for (const [index, header] of (httpGet?.httpHeaders ?? []).entries()) {
    checkString(deny, `${field}.httpGet.httpHeaders[${index}]`, header, "name", (name) =>
      /^[-A-Za-z0-9]+$/.test(name) ? undefined : 'is not a header name; use letters, digits and "-"',
    );
  }
}

function sleepError(seconds: number, gracePeriod: number): string | undefined {
  if (seconds <= gracePeriod) return negativeError(seconds);
  return `is longer than the Pod's terminationGracePeriodSeconds of ${gracePeriod}; sleep less, or raise that`;
}
