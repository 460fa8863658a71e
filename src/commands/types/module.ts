// The TypeScript file for one CustomResourceDefinition.
import type { Version } from "../../apiserver/crd/versions";
import { Declarations, SDK_TYPES } from "./declarations";
import { type Definition, kindKeyOf } from "./definitions";
import { pascalCase } from "./syntax";

/** Every generated file starts with this, and only a file that does is ever replaced. */
export const GENERATED_HEADER = "// Written by `gatewright types`";

const FORMAT = 1;

/** Inside `declare module`, a kind called Policy or Cluster could be taken for the SDK's type of that name. */
const ALIAS = "ThisKind";

/** The CRD's own name, which is unique in a cluster even where file names ignore case. */
export function fileNameOf({ plural, group }: Definition): string {
  return `${plural}.${group}.ts`;
}

export function moduleOf(definition: Definition): string {
  const { group, kind, scope, versions } = definition;
  const declarations = new Declarations([ALIAS, ...SDK_TYPES]);
  const declare = (name: string, version: Version): string =>
    declarations.resource(name, `${group}/${version.name}`, kind, version);
  const name = pascalCase(kind);
  const root =
    versions.length === 1
      ? declare(name, versions[0])
      : declarations.union(name, () => versions.map((version) => declare(name + pascalCase(version.name), version)));

  return `${GENERATED_HEADER} (format ${FORMAT}), which replaces this file when it is run again.
import type { ${[...declarations.imports].sort().join(", ")} } from "gatewright";

type ${ALIAS} = ${root};

declare module "gatewright" {
  interface Kinds {
    "${kindKeyOf(definition)}": ${ALIAS};
  }
  interface CustomResources {
    "${kindKeyOf(definition)}": { scope: "${scope}"; version: "${versions[0].name}" };
  }
}

${declarations.all.join("\n\n")}
`;
}
