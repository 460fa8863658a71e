// Sends documents to the installed policies, and compares their responses with the TypeScript on the defaulted object.
import type { ApiClient } from "../../toolchain/test-server";
import type { PolicyInstance } from "../../model/policy";
import { UserError } from "../../support/errors";
import { isJsonObject, type JsonObject, stringAt } from "../../support/json";
import { inventoryOf } from "../../kubernetes/inventory";
import { type Review, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";
import { messageWithoutSecrets } from "../../manifests/secrets";
import type { AdmissionObjects } from "../../targets/vap";
import { TRUNCATION_MARK } from "../../targets/vap/message";
import type { Evaluation } from "../engine";
import type { Reference } from "../reference";
import type { Installation } from "./installation";
import { denialFrom, mayBeTruncated, piecesOf, reportsFindings, warningFrom } from "./messages";
import { LeftOut, needsStoredObject, refusal, replay, type Send } from "./replay";
import type { ServerResult } from "./result";
import { putNamespace } from "./prerequisites";

export interface InstalledPolicy {
  readonly instance: PolicyInstance;
  readonly objects: AdmissionObjects;
  /** The policy's name in the server, which is also its id in the reference engine. */
  readonly name: string;
}

/** The message that one policy returned, if any, and the AdmissionReview that it evaluated. */
interface PolicyResponse {
  readonly installed: InstalledPolicy;
  readonly message: string | undefined;
  readonly review: JsonObject;
}

export class ServerComparison {
  private readonly denyingCopies = new Map<InstalledPolicy, Promise<string>>();

  constructor(
    private readonly server: ApiClient,
    private readonly installation: Installation,
    private readonly reference: Reference,
    private readonly result: ServerResult,
  ) {}

  async run(
    policies: readonly InstalledPolicy[],
    manifests: readonly Manifest[],
    inventory: JsonObject,
  ): Promise<void> {
    const pending = manifests.flatMap((manifest) => {
      const review = reviewOf(manifest.document);
      if (!review) this.result.leftOut.set(manifest, "it has no object");
      return review && !this.result.leftOut.has(manifest) ? [{ manifest, review }] : [];
    });
    const names = new Set(
      pending.map(({ review }) => nonEmptyStringAt(review.subject, "metadata", "namespace") ?? "default"),
    );
    const namespaces = await this.putNamespaces([...names], inventory);
    const creations = pending.filter(({ review }) => !needsStoredObject(review));
    await Promise.all(creations.map(({ manifest, review }) => this.compareOne(policies, manifest, review, namespaces)));
    for (const { manifest, review } of pending.filter((one) => needsStoredObject(one.review))) {
      await this.compareOne(policies, manifest, review, namespaces);
      if (review.kind === "Namespace") await this.putNamespaces([...names], inventory);
    }
  }

  /** Creates or updates the Namespaces, and returns them as an inventory in the form that the server stored. */
  private async putNamespaces(names: readonly string[], inventory: JsonObject): Promise<JsonObject> {
    const stored = await Promise.all(
      names.map(
        async (name) => (await putNamespace(this.server, name, inventory)) ?? putNamespace(this.server, name, {}),
      ),
    );
    const namespaces = stored.filter(isJsonObject);
    await Promise.all(namespaces.map((namespace) => this.installation.waitForNamespace(namespace)));
    return inventoryOf(namespaces);
  }

  private async compareOne(
    policies: readonly InstalledPolicy[],
    manifest: Manifest,
    review: Review,
    namespaces: JsonObject,
  ): Promise<void> {
    try {
      const responses = await replay(this.server, review, (send) => this.responsesOf(policies, send));
      for (const response of responses) this.compare(manifest, response, namespaces);
      this.result.evaluated.add(manifest);
    } catch (error) {
      // Some objects make the server's own validation panic.
      const isDropped = (error as NodeJS.ErrnoException).code === "ECONNRESET";
      if (!(error instanceof LeftOut) && !isDropped) throw error;
      this.result.leftOut.set(manifest, error instanceof LeftOut ? error.message : "the server drops the connection");
    }
  }

  /** Reads all policies' warnings at once. If they may be truncated, it bisects, and runs a lone policy as Deny. */
  private async responsesOf(policies: readonly InstalledPolicy[], send: Send): Promise<PolicyResponse[]> {
    const exchange = await send(policies.map(({ name }) => name));
    const { status, body, warnings } = exchange.response;
    const reason = status >= 300 ? (stringAt(body, "message") ?? "") : "";
    // A policy that the server cannot configure denies the request, even if its binding only warns.
    if (reason.includes("is forbidden: ValidatingAdmissionPolicy '"))
      throw new UserError(`a policy could not run: ${reason}`);
    if (status >= 300 || !isJsonObject(body)) throw refusal({ status });
    const [first] = policies;
    if (!first || !mayBeTruncated(warnings)) {
      const review = exchange.reviewWith(body);
      return policies.map((installed) => ({ installed, message: warningFrom(installed.name, warnings), review }));
    }
    if (policies.length > 1) {
      const halves = [policies.slice(0, policies.length >> 1), policies.slice(policies.length >> 1)];
      return (await Promise.all(halves.map((half) => this.responsesOf(half, send)))).flat();
    }
    const name = await this.denyingCopyOf(first);
    const denied = await send([name]);
    const message = denialFrom(name, stringAt(denied.response.body, "message") ?? "");
    return [{ installed: first, message, review: denied.reviewWith(body) }];
  }

  private denyingCopyOf(policy: InstalledPolicy): Promise<string> {
    const install = async (): Promise<string> => {
      const name = await this.installation.add(policy.objects, "Deny");
      await this.installation.waitUntilActive();
      return name;
    };
    const copy = this.denyingCopies.get(policy) ?? install();
    this.denyingCopies.set(policy, copy);
    return copy;
  }

  private compare(manifest: Manifest, { installed, message, review }: PolicyResponse, namespaces: JsonObject): void {
    const [policy, { enforcement }] = [installed.instance.policy.id, installed.instance];
    const findings = this.reference.findings(review, namespaces, new Set([installed.name])).map((one) => one.message);
    this.result.findings.push(...findings.map(() => ({ manifest, instance: installed.instance })));
    if (message?.endsWith(TRUNCATION_MARK)) this.result.truncatedMessages++;
    if (reportsFindings(message, findings)) return;
    // The server re-encodes a Secret's values, so they are redacted using the review instead of the manifest.
    const redacted = (text: string): string =>
      messageWithoutSecrets({ message: text, manifest: { ...manifest, document: review } });
    const evaluationOf = (texts: readonly string[]): Evaluation => ({
      findings: texts.toSorted().map((text) => ({ policy, enforcement, message: redacted(text) })),
    });
    const evaluations = [
      { engine: "typescript, as defaulted", evaluation: evaluationOf(findings) },
      { engine: "apiserver", evaluation: evaluationOf(piecesOf(message ?? "")) },
    ];
    this.result.mismatches.push({ manifest, mismatch: { policy, evaluations } });
  }
}
