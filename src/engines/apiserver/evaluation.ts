// Sends documents to the installed policies, and compares their responses with the TypeScript on the defaulted object.
import type { ApiClient } from "../../toolchain/test-server";
import { UserError } from "../../support/errors";
import { isJsonObject, type JsonObject, stringAt } from "../../support/json";
import { inventoryOf } from "../../kubernetes/inventory";
import { arrayAt, objectAt, type Review, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";
import { messageWithoutSecrets } from "../../manifests/secrets";
import { hasOneMessage } from "../../targets/vap";
import type { InstalledUnit, UnitComparison, UnitResponse } from "./comparison";
import type { Installation } from "./installation";
import { denialFrom, mayBeTruncated, warningsFrom } from "./messages";
import { needsStoredObject, refusal, replay, type Send } from "./replay";
import { LeftOut } from "./requests";
import type { ServerResult } from "./result";
import { putNamespace } from "./prerequisites";

export class ServerComparison {
  private readonly denyingCopies = new Map<InstalledUnit, Promise<string[]>>();

  constructor(
    private readonly server: ApiClient,
    private readonly installation: Installation,
    private readonly comparison: UnitComparison,
    private readonly result: ServerResult,
  ) {}

  async run(policies: readonly InstalledUnit[], manifests: readonly Manifest[], inventory: JsonObject): Promise<void> {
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
    policies: readonly InstalledUnit[],
    manifest: Manifest,
    review: Review,
    namespaces: JsonObject,
  ): Promise<void> {
    try {
      const responses = await replay(this.server, review, (send) => this.responsesOf(policies, send));
      for (const response of responses) this.comparison.compare(manifest, response, namespaces);
      this.result.evaluated.add(manifest);
    } catch (error) {
      // Some objects make the server's own validation panic.
      const isDropped = (error as NodeJS.ErrnoException).code === "ECONNRESET";
      if (!(error instanceof LeftOut) && !isDropped) throw error;
      this.result.leftOut.set(manifest, error instanceof LeftOut ? error.message : "the server drops the connection");
      const message = error instanceof LeftOut ? error.serverMessage : undefined;
      if (message !== undefined) this.result.refusals.set(manifest, messageWithoutSecrets({ message, manifest }));
    }
  }

  /** Reads all policies' warnings at once. If they may be truncated, it bisects, and runs a lone policy as Deny. */
  private async responsesOf(policies: readonly InstalledUnit[], send: Send): Promise<UnitResponse[]> {
    const exchange = await send(policies.map(({ name }) => name));
    const { status, body, warnings } = exchange.response;
    const reason = status >= 300 ? (stringAt(body, "message") ?? "") : "";
    // A policy that the server cannot configure denies the request, even if its binding only warns.
    if (reason.includes("is forbidden: ValidatingAdmissionPolicy '"))
      throw new UserError(`a policy could not run: ${reason}`);
    if (status >= 300 || !isJsonObject(body)) throw refusal(exchange.response);
    const [first] = policies;
    if (!first || !mayBeTruncated(warnings)) {
      const review = exchange.reviewWith(body);
      return policies.map((installed) => ({ installed, messages: warningsFrom(installed.name, warnings), review }));
    }
    if (policies.length > 1) {
      const halves = [policies.slice(0, policies.length >> 1), policies.slice(policies.length >> 1)];
      return (await Promise.all(halves.map((half) => this.responsesOf(half, send)))).flat();
    }
    const names = await this.denyingCopiesOf(first);
    const exchanges = await Promise.all(names.map((name) => send([name])));
    const denials = names.flatMap(
      (name, index) => denialFrom(name, stringAt(exchanges[index]?.response.body, "message") ?? "") ?? [],
    );
    return [{ installed: first, messages: [...new Set(denials)], review: (exchanges[0] ?? exchange).reviewWith(body) }];
  }

  /** A denial shows only the first validation that fails, so each message gets a copy of its own. */
  private denyingCopiesOf(installed: InstalledUnit): Promise<string[]> {
    const { policy, binding } = installed.unit;
    const validations = arrayAt(policy, "spec", "validations");
    const install = async (): Promise<string[]> => {
      const names: string[] = [];
      for (const some of hasOneMessage(installed.unit) ? [validations] : validations.map((one) => [one])) {
        const spec = { ...objectAt(policy, "spec"), validations: some };
        names.push(await this.installation.add({ policy: { ...policy, spec }, binding }, "Deny"));
      }
      await this.installation.waitUntilActive();
      return names;
    };
    const copies = this.denyingCopies.get(installed) ?? install();
    this.denyingCopies.set(installed, copies);
    return copies;
  }
}
