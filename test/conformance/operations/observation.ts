// The audit log and the metrics.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { LOOPBACK } from "../../../src/toolchain/test-server/connection";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import type { JsonObject } from "../../../src/support/json";
import { type Bench, type Claim, claim, podWith } from "./bench";

interface AuditEvent {
  readonly requestURI: string;
  readonly user: { readonly username: string };
  readonly responseStatus?: { readonly message?: string };
  readonly annotations?: Readonly<Record<string, string>>;
}

/** A selector of one of the API server's metrics, and the label that its alert sums by. */
const SERIES = /sum by \((\w+)\) \(\s*increase\(((?:apiserver|pod_security)_\w+)(?:\{(.*?)\})?\[/g;
const MATCHER = /(\w+)(=~|!=|=)"(.*?)"/g;

export function auditEvents(bench: Bench): AuditEvent[] {
  // The last line may be half written.
  return bench
    .read("audit.log")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line) as AuditEvent);
}

export async function auditClaims(bench: Bench): Promise<Claim[]> {
  const value = "bm90LWZvci10aGUtbG9n";
  await bench.server.create({ apiVersion: "v1", kind: "Secret", metadata: { name: "kept" }, data: { value } });
  const isOfSecret = ({ requestURI }: AuditEvent): boolean =>
    requestURI.startsWith("/api/v1/namespaces/default/secrets");
  await waitFor("the Secret's audit event", () => Promise.resolve(auditEvents(bench).some(isOfSecret)));
  const denials = auditEvents(bench).filter(
    ({ responseStatus, annotations = {} }) =>
      /'gatewright-.*' denied request: ./.test(responseStatus?.message ?? "") &&
      "validation.policy.admission.k8s.io/validation_failure" in annotations,
  );
  return [
    claim("The server starts with the audit policy, which records denials", denials.length > 0, denials),
    claim("It records a Secret's creation without its body", !bench.read("audit.log").includes(value), value),
  ];
}

export async function metricClaims(bench: Bench): Promise<Claim[]> {
  await bench.server.dryRun(podWith({}), { namespace: "gatewright-canary" });
  await failWebhooks(bench);
  const { body } = await bench.server.request("GET", "/metrics");
  const lines = typeof body === "string" ? body.split("\n") : [];
  const selectors = [...bench.read("generated/operations/alerts.yaml").matchAll(SERIES)];
  return [
    claim("The alerts use five selectors of the API server's metrics", selectors.length === 5, selectors),
    ...selectors.map(([, by = "", metric = "", matchers = ""]) => {
      const series = lines.filter((line) => line.startsWith(`${metric}{`));
      return claim(
        `/metrics has ${metric}{${matchers}}, with the label ${by}`,
        series.some((line) => fits(line, matchers, by)),
        series,
      );
    }),
  ];
}

function fits(series: string, matchers: string, by: string): boolean {
  const labels = new Map([...series.matchAll(MATCHER)].map(([, name, , value = ""]) => [name, value]));
  const holds = ([, name, operator, wanted = ""]: RegExpMatchArray): boolean => {
    const value = labels.get(name) ?? "";
    return operator === "=~" ? new RegExp(`^${wanted}$`).test(value) : (value === wanted) === (operator === "=");
  };
  return labels.has(by) && [...matchers.matchAll(MATCHER)].every(holds);
}

/** Two webhooks that drop every call: one fails open, and the other closed. */
async function failWebhooks(bench: Bench): Promise<void> {
  const listener = createServer((socket) => socket.destroy()).listen(0, LOOPBACK);
  await once(listener, "listening");
  try {
    const webhooks = ["Ignore", "Fail"].map((failurePolicy): JsonObject => ({
      name: `${failurePolicy.toLowerCase()}.example.com`,
      failurePolicy,
      clientConfig: { url: `https://${LOOPBACK}:${(listener.address() as AddressInfo).port}` },
      rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["podtemplates"] }],
      sideEffects: "None",
      admissionReviewVersions: ["v1"],
    }));
    const metadata = { name: "failing" };
    await bench.server.create({
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "ValidatingWebhookConfiguration",
      metadata,
      webhooks,
    });
    const template = { spec: podWith({}).spec ?? {} };
    await bench.untilAnswer({ apiVersion: "v1", kind: "PodTemplate", metadata, template }, (message) =>
      message.includes("failed calling webhook"),
    );
  } finally {
    listener.close();
  }
}
