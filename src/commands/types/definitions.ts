// Reads and validates the parts of a CustomResourceDefinition that the types need.
import { type Version, versionsOf } from "../../apiserver/crd/versions";
import { builtInKind } from "../../kubernetes/kinds";
import { arrayAt } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";
import { placeOfManifest } from "../../manifests/manifest";
import { UserError } from "../../support/errors";
import { stringAt, valueAt } from "../../support/json";

export interface Definition {
  readonly group: string;
  readonly kind: string;
  readonly plural: string;
  readonly scope: string;
  /** The served versions. The first is the one that lookups use. */
  readonly versions: readonly [Version, ...Version[]];
}

const API_VERSION = "apiextensions.k8s.io/v1";

/** These are the API server's rules. They also make the names safe to use in a path and in code. */
const LABEL = /^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/;
const KIND = new RegExp(LABEL, "i");
const GROUP = /^[a-z0-9][a-z0-9-]*(\.[a-z0-9][a-z0-9-]*)+$/;

export function kindKeyOf({ group, kind }: Pick<Definition, "group" | "kind">): string {
  return `${group}/${kind}`;
}

export function isDefinition({ document }: Manifest): boolean {
  return document.kind === "CustomResourceDefinition";
}

/** Returns undefined if the CRD serves no version. */
export function definitionIn(manifest: Manifest): Definition | undefined {
  const { document } = manifest;
  function refuse(reason: string): never {
    throw new UserError(`${placeOfManifest(manifest)}: this CustomResourceDefinition ${reason}`);
  }
  function name(pattern: RegExp, ...path: (string | number)[]): string {
    const value = valueAt(document, ...path);
    if (typeof value === "string" && pattern.test(value)) return value;
    const field = path.join(".");
    return refuse(value === undefined ? `has no ${field}` : `cannot have ${JSON.stringify(value)} as its ${field}`);
  }

  if (document.apiVersion !== API_VERSION) {
    refuse(`is ${stringAt(document, "apiVersion") ?? ""}, which Kubernetes does not serve; use one in ${API_VERSION}`);
  }
  const names = {
    group: name(GROUP, "spec", "group"),
    kind: name(KIND, "spec", "names", "kind"),
    plural: name(LABEL, "spec", "names", "plural"),
    scope: name(/^(Namespaced|Cluster)$/, "spec", "scope"),
  };
  if (builtInKind(kindKeyOf(names))) refuse(`defines ${kindKeyOf(names)}, which is built in`);
  const written = arrayAt(document, "spec", "versions");
  if (written.length === 0) refuse("has no spec.versions");
  const versionNames = written.map((_, index) => name(LABEL, "spec", "versions", index, "name"));
  const storageVersion = versionNames.find((_, index) => valueAt(written, index, "storage") === true);

  const served = versionsOf(document).filter(({ isServed }) => isServed);
  const [first, ...others] = served.toSorted(
    (a, b) => Number(b.name === storageVersion) - Number(a.name === storageVersion),
  );
  return first && { ...names, versions: [first, ...others] };
}
