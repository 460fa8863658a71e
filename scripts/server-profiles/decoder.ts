// Captures objects as the server has decoded and defaulted them. A mutating webhook sees even the invalid ones.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { ApiClient } from "../../src/toolchain/test-server";
import { LOOPBACK } from "../../src/toolchain/test-server/connection";
import { waitFor } from "../../src/toolchain/test-server/wait";
import type { JsonObject } from "../../src/support/json";

/** Undefined if the object does not reach the webhook. One call at a time. */
export type Decode = (object: JsonObject) => Promise<JsonObject | undefined>;

interface AdmissionReview {
  readonly request: { readonly uid: string; readonly object: JsonObject };
}

/** Leaves the webhook's configuration behind, so the server must be one that is thrown away. */
export async function withDecoder<T>(server: ApiClient, work: (decode: Decode) => Promise<T>): Promise<T> {
  const seen: JsonObject[] = [];
  const { key, cert } = newCertificate();
  const webhook = createServer({ key, cert }, (incoming, outgoing) => {
    void json(incoming).then((body) => {
      const { request, ...envelope } = body as AdmissionReview;
      seen.push(request.object);
      outgoing.setHeader("Content-Type", "application/json");
      outgoing.end(JSON.stringify({ ...envelope, response: { uid: request.uid, allowed: false } }));
    });
  });
  const decode: Decode = async (object) => {
    await server.dryRun(object);
    return seen.splice(0)[0];
  };
  await once(webhook.listen(0, LOOPBACK), "listening");
  try {
    await server.create(configurationFor((webhook.address() as AddressInfo).port, cert));
    await waitFor("the webhook", async () => (await decode({ apiVersion: "v1", kind: "ConfigMap" })) !== undefined);
    return await work(decode);
  } finally {
    webhook.closeAllConnections();
    webhook.close();
  }
}

function newCertificate(): { key: string; cert: string } {
  const command = `req -x509 -newkey rsa:2048 -nodes -subj /CN=decoder -addext subjectAltName=IP:${LOOPBACK} -keyout -`;
  const pem = execFileSync("openssl", command.split(" "), { encoding: "utf8", stdio: "pipe" });
  const split = pem.indexOf("-----BEGIN CERTIFICATE");
  return { key: pem.slice(0, split), cert: pem.slice(split) };
}

function configurationFor(port: number, cert: string): JsonObject {
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "MutatingWebhookConfiguration",
    metadata: { name: "decoder" },
    webhooks: [
      {
        name: "decoder.gatewright.example",
        clientConfig: { url: `https://${LOOPBACK}:${port}/`, caBundle: Buffer.from(cert).toString("base64") },
        rules: [{ operations: ["CREATE"], apiGroups: ["*"], apiVersions: ["*"], resources: ["*"] }],
        // The server's own writes must go on.
        matchConditions: [{ name: "dry-runs", expression: "request.dryRun" }],
        sideEffects: "None",
        admissionReviewVersions: ["v1"],
      },
    ],
  };
}
