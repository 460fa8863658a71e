import { isJsonObject, type JsonObject, stringAt } from "../json";
import { findObject, inventoryOf, listObjects } from "../kubernetes/inventory";
import { builtInKind, groupAndKind, pluralOf } from "../kubernetes/kinds";
import { submittedObject, textAt } from "../kubernetes/review";
import type { Manifest } from "../manifests";

/** How the API server's URLs, RBAC and webhook rules name a kind. */
export interface Resource {
  readonly group: string;
  readonly plural: string;
  readonly namespaced: boolean;
  /** False for a custom kind whose CRD is not at hand: its plural and scope are then guesses. */
  readonly isKnown: boolean;
}

/** The objects that a cluster is known to hold. A kind is named "group/Kind", or "Kind" in the core group. */
export class Cluster {
  /** In Gatekeeper's layout. */
  readonly inventory: JsonObject;
  private readonly lists = new Map<string, readonly JsonObject[]>();

  /** A later object replaces an earlier one of the same identity. */
  constructor(readonly objects: readonly JsonObject[]) {
    this.inventory = inventoryOf(objects);
  }

  static of(manifests: readonly Manifest[]): Cluster {
    return new Cluster(manifests.map(({ document }) => submittedObject(document)).filter(isJsonObject));
  }

  get(kind: string, name: string, namespace?: string): JsonObject | undefined {
    return findObject(this.inventory, kind, name, namespace);
  }

  /** Ordered by namespace, then name. Without a namespace: all of them. */
  list(kind: string, namespace?: string): readonly JsonObject[] {
    const key = JSON.stringify([kind, namespace]);
    const found = this.lists.get(key) ?? listObjects(this.inventory, kind, namespace);
    this.lists.set(key, found);
    return found;
  }

  /** The CRD of a custom kind. */
  definitionOf(key: string): JsonObject | undefined {
    const { group, kind } = groupAndKind(key);
    return this.list("apiextensions.k8s.io/CustomResourceDefinition").find(
      (crd) => stringAt(crd, "spec", "group") === group && stringAt(crd, "spec", "names", "kind") === kind,
    );
  }

  resourceOf(key: string): Resource {
    const { group, kind } = groupAndKind(key);
    const builtIn = builtInKind(key);
    const definition = builtIn ? undefined : this.definitionOf(key);
    return {
      group,
      plural: textAt(definition, "spec", "names", "plural") ?? pluralOf(kind),
      namespaced: builtIn?.namespaced ?? stringAt(definition, "spec", "scope") !== "Cluster",
      isKnown: builtIn !== undefined || definition !== undefined,
    };
  }
}
