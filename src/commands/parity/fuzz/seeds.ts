// The real manifests that inputs are mutated from.
import type { CompiledPolicy } from "../../../model/policy";
import { isJsonObject, type JsonObject } from "../../../support/json";
import { listObjects } from "../../../kubernetes/inventory";
import { reviewOf } from "../../../kubernetes/review";
import type { Manifest } from "../../../manifests";
import { scenariosOf } from "../../../project/sources/fixtures";
import type { Random } from "./random";
import { programsFor } from "./roots";
import type { Sample } from "./sample";
import { partsOf, withPart } from "./trees";

const MAX_GIVEN_DOCUMENTS = 200;
const MAX_OBJECTS_PER_KIND = 12;
const SECRET_FIELDS: readonly unknown[] = ["data", "stringData", "annotations"];

/** The policy's fixtures, then the given manifests that it matches, each with the cluster's objects that it looks up. */
export function seedsFor(
  policy: CompiledPolicy,
  manifests: readonly Manifest[],
  inventory: JsonObject,
  random: Random,
): Sample[] {
  const someOf = <T>(items: readonly T[], max: number): readonly T[] =>
    items.length <= max ? items : items.filter(() => random.between(1, items.length) <= max);
  const seedOf = ({ document }: Manifest, state: JsonObject): Sample => ({
    document: withoutSecrets(document),
    cluster: policy.lookups
      .flatMap((kind) => someOf(listObjects(state, kind), MAX_OBJECTS_PER_KIND))
      .map(withoutSecrets),
  });
  const matched = manifests.filter(({ document }) => programsFor(policy, reviewOf(document)?.kind ?? "").length > 0);
  return [
    ...scenariosOf(policy).flatMap((scenario) =>
      scenario.cases.map(({ manifest }) => seedOf(manifest, scenario.inventory)),
    ),
    ...someOf(matched, MAX_GIVEN_DOCUMENTS).map((manifest) => seedOf(manifest, inventory)),
  ];
}

/** Secret values are replaced first, because a mismatch is printed in full and a mutation can move a value anywhere. */
function withoutSecrets(document: JsonObject): JsonObject {
  if (document.kind !== "Secret" && reviewOf(document)?.kindName !== "Secret") return document;
  return partsOf(document)
    .filter(({ path, value }) => typeof value !== "object" && path.some((step) => SECRET_FIELDS.includes(step)))
    .reduce((scrubbed, { path }) => {
      const next = withPart(scrubbed, path, Buffer.from("hidden").toString("base64"));
      return isJsonObject(next) ? next : {};
    }, document);
}
