import { groupBy } from "../support/grouping";
import { isJsonObject, type JsonObject, stringAt } from "../support/json";
import { type ClusterIndex, indexed, inventoryOf, kindOf } from "./inventory";
import { builtInKind, groupAndKind, pluralOf } from "./kinds";
import { submittedObject, nonEmptyStringAt } from "./review";
import { memoized } from "../support/memo";

/** How the API server's URLs, RBAC and webhook rules name a kind. */
export interface Resource {
  readonly group: string;
  readonly plural: string;
  readonly namespaced: boolean;
  /** False for a custom kind whose CRD is unknown, in which case its plural and scope are guesses. */
  readonly isKnown: boolean;
}

/** The objects that a cluster is known to hold. A kind is named "group/Kind", or "Kind" in the core group. */
export class Cluster implements ClusterIndex {
  private cachedInventory?: JsonObject;
  private byKind?: ReadonlyMap<string, readonly JsonObject[]>;
  private definitions?: ReadonlyMap<string, readonly JsonObject[]>;
  private readonly index = indexed((kind) => inventoryOf(this.objectsOf(kind)));

  /** A later object replaces an earlier one of the same identity. */
  constructor(readonly objects: readonly JsonObject[]) {}

  static of(manifests: readonly { readonly document: JsonObject }[]): Cluster {
    return new Cluster(manifests.map(({ document }) => submittedObject(document)).filter(isJsonObject));
  }

  /** All objects, in the layout of Gatekeeper's `data.inventory`. */
  get inventory(): JsonObject {
    return (this.cachedInventory ??= inventoryOf(this.objects));
  }

  /** The objects of a kind in their given order, including those that a later one replaces. */
  objectsOf(kind: string): readonly JsonObject[] {
    return this.objectsByKind.get(kind) ?? [];
  }

  /** The kinds of which it has an object. */
  get kinds(): string[] {
    return [...this.objectsByKind.keys()];
  }

  private get objectsByKind(): ReadonlyMap<string, readonly JsonObject[]> {
    return (this.byKind ??= groupBy(this.objects, kindOf));
  }

  get(kind: string, name: string, namespace?: string): JsonObject | undefined {
    return this.index.get(kind, name, namespace);
  }

  list(kind: string, namespace?: string): readonly JsonObject[] {
    return this.index.list(kind, namespace);
  }

  /** The CRD of a custom kind. */
  definitionOf(key: string): JsonObject | undefined {
    this.definitions ??= groupBy(this.list("apiextensions.k8s.io/CustomResourceDefinition"), kindDefinedBy);
    return this.definitions.get(key)?.[0];
  }

  readonly resourceOf: (kind: string) => Resource = memoized((key: string) => {
    const { group, kind } = groupAndKind(key);
    const builtIn = builtInKind(key);
    const definition = builtIn ? undefined : this.definitionOf(key);
    return {
      group,
      plural: nonEmptyStringAt(definition, "spec", "names", "plural") ?? pluralOf(kind),
      namespaced: builtIn?.namespaced ?? stringAt(definition, "spec", "scope") !== "Cluster",
      isKnown: builtIn !== undefined || definition !== undefined,
    };
  });
}

function kindDefinedBy(definition: JsonObject): string {
  return `${stringAt(definition, "spec", "group") ?? ""}/${stringAt(definition, "spec", "names", "kind") ?? ""}`;
}
