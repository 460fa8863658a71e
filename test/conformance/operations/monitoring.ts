// The audit log and the metrics.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@jest/globals";
import { LOOPBACK } from "../../../src/toolchain/test-server/connection";
import { waitFor } from "../../../src/toolchain/test-server/wait";
import type { JsonObject } from "../../../src/support/json";
import { type DeployedProject, podWith } from "./deployed-project";

interface AuditEvent {
  readonly requestURI: string;
  readonly user: { readonly username: string };
  readonly responseStatus?: { readonly message?: string };
  readonly annotations?: Readonly<Record<string, string>>;
}

/** A selector of one of the API server's metrics, and the label that its alert sums by. */
const SERIES = /sum by \((\w+)\) \(\s*increase\(((?:apiserver|pod_security)_\w+)(?:\{(.*?)\})?\[/g;
const MATCHER = /(\w+)(=~|!=|=)"(.*?)"/g;

export function auditEvents(project: DeployedProject): AuditEvent[] {
  // The last line may be half written.
  return project
    .read("audit.log")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line) as AuditEvent);
}

export async function expectAuditLog(project: DeployedProject): Promise<void> {
  const value = "bm90LWZvci10aGUtbG9n";
  await project.server.create({ apiVersion: "v1", kind: "Secret", metadata: { name: "kept" }, data: { value } });
  const isOfSecret = ({ requestURI }: AuditEvent): boolean =>
    requestURI.startsWith("/api/v1/namespaces/default/secrets");
  await waitFor("the Secret's audit event", () => Promise.resolve(auditEvents(project).some(isOfSecret)));
  const denials = auditEvents(project).filter(
    ({ responseStatus, annotations = {} }) =>
      /'gatewright-.*' denied request: ./.test(responseStatus?.message ?? "") &&
      "validation.policy.admission.k8s.io/validation_failure" in annotations,
  );
  expect(denials.length).toBeGreaterThan(0);
  expect(project.read("audit.log")).not.toContain(value);
}

export async function expectAlertMetricsExist(project: DeployedProject): Promise<void> {
  await project.server.dryRun(podWith({}), { namespace: "gatewright-canary" });
  await failWebhooks(project);
  const { body } = await project.server.request("GET", "/metrics");
  const lines = typeof body === "string" ? body.split("\n") : [];
  const selectors = [...project.read("generated/operations/alerts.yaml").matchAll(SERIES)];
  expect(selectors).toHaveLength(5);
  const unmatched = selectors.filter(
    ([, by = "", metric = "", matchers = ""]) =>
      !lines.some((line) => line.startsWith(`${metric}{`) && matchesSelector(line, matchers, by)),
  );
  expect(unmatched.map(([selector]) => selector)).toEqual([]);
}

function matchesSelector(series: string, matchers: string, by: string): boolean {
  const labels = new Map([...series.matchAll(MATCHER)].map(([, name, , value = ""]) => [name, value]));
  const isMatched = ([, name, operator, wanted = ""]: RegExpMatchArray): boolean => {
    const value = labels.get(name) ?? "";
    return operator === "=~" ? new RegExp(`^${wanted}$`).test(value) : (value === wanted) === (operator === "=");
  };
  return labels.has(by) && [...matchers.matchAll(MATCHER)].every(isMatched);
}

/** Two webhooks that drop every call: one fails open, and the other closed. */
async function failWebhooks(project: DeployedProject): Promise<void> {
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
    await project.server.create({
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "ValidatingWebhookConfiguration",
      metadata,
      webhooks,
    });
    const template = { spec: podWith({}).spec ?? {} };
    await project.waitForResponse({ apiVersion: "v1", kind: "PodTemplate", metadata, template }, (message) =>
      message.includes("failed calling webhook"),
    );
  } finally {
    listener.close();
  }
}
