// Where a schema location keeps the schema of a kind. The variables of a template are those of kubeconform.
import { readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { ServerProfile } from "../../kubernetes/profiles";
import { UserError } from "../../support/errors";
import { listText } from "../../support/wording";
import { withoutCredentials } from "../../toolchain/download";

export interface SchemaLocation {
  readonly isUrl: boolean;
  /** The forms of a schema's address, in the order in which they are tried. */
  readonly templates: readonly string[];
}

export interface KindName {
  readonly apiVersion: string;
  readonly kind: string;
}

const VARIABLES = [
  "Group",
  "ResourceKind",
  "ResourceAPIVersion",
  "KindSuffix",
  "NormalizedKubernetesVersion",
  "StrictSuffix",
] as const;

type Variable = (typeof VARIABLES)[number];

const ACTION = /\{\{\s*\.(\w+)\s*\}\}/g;

/** The layouts of the CRDs-catalog, and of kubeconform itself. */
const LAYOUTS = [
  "{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json",
  "{{.NormalizedKubernetesVersion}}-standalone{{.StrictSuffix}}/{{.ResourceKind}}{{.KindSuffix}}.json",
];

/** The names that kubeconform's script gives to the schemas that it converts from CRDs. */
const FLAT_LAYOUTS = ["{{.ResourceKind}}{{.KindSuffix}}.json", "{{.ResourceKind}}_{{.ResourceAPIVersion}}.json"];

/** A relative path starts at `base`. In kubeconform, "default" is the built-in kinds, which need no location here. */
export function parseLocation(written: string, base: string): SchemaLocation {
  const refuse = (reason: string): never => {
    throw new UserError(`the schema location "${withoutCredentials(written)}" ${reason}`);
  };
  if (written === "default") return { isUrl: false, templates: [] };
  if (written.trim() === "") refuse("is empty; name a folder or a URL");
  const isUrl = /^\w[\w+.-]+:\/\//.test(written);
  if (isUrl && !(/^https?:/i.test(written) && URL.canParse(written.replace(ACTION, "x"))))
    refuse("is not a valid http or https URL");
  const rest = written.replace(ACTION, (action, name: string) => (VARIABLES.some((one) => one === name) ? "" : action));
  const unknown = /\{\{.*?(\}\}|$)/s.exec(rest)?.[0];
  if (unknown !== undefined)
    refuse(`has ${unknown}; a template may use only ${listText(VARIABLES.map((one) => `{{.${one}}}`))}`);

  const [, path = "", query = ""] = (isUrl ? /^([^?]*)(.*)/s : /(.*)/s).exec(written) ?? [];
  const isTemplate = [path, written].some((text) => text.endsWith(".json"));
  if (!isTemplate && /\.ya?ml$/.test(path)) refuse('is not JSON; a template ends in ".json", and CRDs go in --cluster');
  if (isUrl)
    return {
      isUrl,
      templates: isTemplate ? [written] : LAYOUTS.map((one) => `${path.replace(/\/$/, "")}/${one}${query}`),
    };

  const full = isAbsolute(path) ? path : join(base, path);
  const start = full.indexOf("{{");
  const fixed = start === -1 ? full : dirname(`${full.slice(0, start)}x`);
  const status = statSync(fixed, { throwIfNoEntry: false }) ?? refuse(`cannot be read, as there is no ${fixed}`);
  if (isTemplate) return { isUrl, templates: [full] };
  if (!status.isDirectory()) refuse('is neither a folder nor a template that ends in ".json"');
  const names = readdirSync(fixed);
  if (names.length > 0 && names.every((name) => /\.(ya?ml|md)$/i.test(name)))
    refuse("holds no JSON Schema; if it holds CRDs, name it with --cluster");
  return { isUrl, templates: [...LAYOUTS, ...FLAT_LAYOUTS].map((one) => join(full, one)) };
}

/** Gives none for a name that no server would accept, so that a manifest cannot lead to any other file or URL. */
export function addressesOf(
  { templates }: SchemaLocation,
  { apiVersion, kind }: KindName,
  profile: ServerProfile,
): string[] {
  const [, group, version] = /^([a-z0-9][a-z0-9.-]*)\/([a-z][a-z0-9-]*)$/.exec(apiVersion) ?? [];
  if (group === undefined || version === undefined || !/^[A-Za-z][A-Za-z0-9-]*$/.test(kind)) return [];
  const releases = [`v${profile.release.replace(/[-+].*/, "")}`, "master"];
  const choices = releases.flatMap((release) =>
    ["-strict", ""].map((suffix): Record<Variable, string> => ({
      Group: group,
      ResourceKind: kind.toLowerCase(),
      ResourceAPIVersion: version,
      KindSuffix: `-${group.replace(/\..*/, "")}-${version}`,
      NormalizedKubernetesVersion: release,
      StrictSuffix: suffix,
    })),
  );
  const addresses = templates.flatMap((template) =>
    choices.map((values) => template.replace(ACTION, (_, name: Variable) => values[name])),
  );
  return [...new Set(addresses)];
}
