// Compares what an admission policy reports with the TypeScript's findings on the same, defaulted request.
import { clusterIndexOf } from "../../kubernetes/inventory";
import type { Manifest } from "../../manifests";
import { messageWithoutSecrets } from "../../manifests/secrets";
import type { PolicyInstance } from "../../model/policy";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { memoized } from "../../support/memo";
import type { AdmissionUnit } from "../../targets/vap";
import { piecesOf, TRUNCATION_MARK } from "../../targets/vap/message";
import type { Evaluation } from "../engine";
import { loadReference, type Reference } from "../reference";
import { disagreements, type Expectation } from "./messages";
import type { ServerResult } from "./result";

export interface InstalledUnit {
  readonly unit: AdmissionUnit;
  /** Several batches may have a unit of one name, so each gets a name of its own. */
  readonly name: string;
}

/** The messages that one unit returned, and the AdmissionReview that it evaluated. */
export interface UnitResponse {
  readonly installed: InstalledUnit;
  readonly messages: readonly string[];
  readonly review: JsonObject;
}

export class UnitComparison {
  private constructor(
    private readonly reference: Reference,
    private readonly result: ServerResult,
  ) {}

  static async of(units: readonly InstalledUnit[], result: ServerResult): Promise<UnitComparison> {
    const renamed = units.flatMap((installed) =>
      installed.unit.instances.map((instance) => ({
        ...instance,
        policy: { ...instance.policy, id: referenceIdOf(installed, instance) },
      })),
    );
    return new UnitComparison(await loadReference(renamed), result);
  }

  hasFindings(response: UnitResponse, namespaces: JsonObject): boolean {
    return this.expectationsFor(response, namespaces).some(({ findings }) => findings.length > 0);
  }

  private expectationsFor({ installed, review }: UnitResponse, namespaces: JsonObject): Expectation[] {
    const all = this.policySetOf(installed).findings(review, clusterIndexOf(namespaces));
    const byId = groupBy(
      all.filter((finding) => !("exemptions" in finding)),
      ({ policy }) => policy,
    );
    return installed.unit.instances.map((instance) => ({
      instance,
      findings: byId.get(referenceIdOf(installed, instance))?.map(({ message }) => message) ?? [],
    }));
  }

  private readonly policySetOf = memoized((installed: InstalledUnit) =>
    this.reference.policySet(new Set(installed.unit.instances.map((instance) => referenceIdOf(installed, instance)))),
  );

  compare(manifest: Manifest, response: UnitResponse, namespaces: JsonObject): void {
    const { installed, messages, review } = response;
    const expected = this.expectationsFor(response, namespaces);
    for (const { instance, findings } of expected)
      this.result.findings.push(...findings.map(() => ({ manifest, instance })));
    this.result.truncatedMessages += messages.filter((message) => message.endsWith(TRUNCATION_MARK)).length;

    // The server re-encodes a Secret's values, so they are redacted using the review instead of the manifest.
    const redacted = (text: string): string =>
      messageWithoutSecrets({ message: text, manifest: { ...manifest, document: review } });
    for (const { instance, findings, shown } of disagreements(installed.unit, messages, expected)) {
      const [policy, { enforcement }] = [instance.policy.id, instance];
      const evaluationOf = (texts: readonly string[]): Evaluation => ({
        findings: texts.toSorted().map((text) => ({ policy, enforcement, message: redacted(text) })),
      });
      const evaluations = [
        { engine: "typescript, as defaulted", evaluation: evaluationOf(findings) },
        { engine: this.result.engine, evaluation: evaluationOf(piecesOf(shown ?? "")) },
      ];
      this.result.mismatches.push({ manifest, mismatch: { policy, evaluations } });
    }
  }
}

/** The reference engine identifies policies by id, so each instance is given an id of its own. */
function referenceIdOf({ unit, name }: InstalledUnit, instance: PolicyInstance): string {
  return `${name}-${unit.instances.indexOf(instance)}`;
}
