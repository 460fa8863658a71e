// Breaks each enum and required field, at each place where it can be written, and compares the server's answer to ours.
import { type Field, type Schemas, schemasOf, ZERO_SCALARS } from "../../src/apiserver/openapi/model";
import { constraintErrors } from "../../src/apiserver/openapi/rules";
import type { ServerProfile } from "../../src/kubernetes/profiles";
import { stockApisOf } from "../../src/kubernetes/profiles/apis";
import type { ApiClient } from "../../src/toolchain/test-server";
import { type Json, type JsonObject, valueAt } from "../../src/support/json";
import { pathText } from "../../src/kubernetes/paths";
import { pathOf, type Route, routesOf, wrapped } from "./routes";
import { fieldsOf, sampleOf } from "./samples";

export interface Probing {
  readonly probes: number;
  /** One line for each field and change, with the places at which we differ from the server. */
  readonly disagreements: readonly string[];
}

/** The server's field errors and ours. The samples need not be valid, because only what a change adds is compared. */
interface Objections {
  readonly server: readonly string[];
  readonly ours: readonly string[];
}

export async function probeRules(server: ApiClient, profile: ServerProfile): Promise<Probing> {
  const schemas = schemasOf(profile);
  const places = new Map<string, string[]>();
  let probes = 0;
  const routes = routesOf({ served: stockApisOf(profile).served, structs: schemas.structs });
  for (const route of routes.filter((one) => isProbed(one, profile))) {
    const fields = fieldsOf(schemas, route.type).filter(
      ([, field]) => field.type !== "boolean" && (field.required ?? field.enum),
    );
    for (const [key, field] of fields) {
      const ask = (value: Json): Promise<Objections> =>
        objectionsTo(route, { ...sampleOf(schemas, route.type, key), [key]: value }, server, schemas);
      const before = await ask(valueAt(sampleOf(schemas, route.type, key), key) ?? null);
      const changes = Object.entries(changesOf(field));
      probes += changes.length;
      for (const [change, value] of changes) {
        const difference = differenceOf(before, await ask(value));
        if (difference === undefined) continue;
        const line = `${route.type}.${key} ${change}: ${difference}`;
        places.set(line, [...(places.get(line) ?? []), `${route.kind} ${pathText(pathOf(route))}`]);
      }
    }
  }
  const disagreements = [...places].map(([line, all]) => `${line}, in ${all.length}: ${all.slice(0, 4).join(", ")}`);
  return { probes, disagreements: disagreements.sort() };
}

/** Leaves out what is never stored, and two places where a field is refused whatever it holds. */
function isProbed({ kind, steps }: Route, { minor }: ServerProfile): boolean {
  const keys = [kind, ...steps.map(({ key }) => key)].join(".");
  // An older server leaves this to the Pods that the controller makes.
  if (minor < 34 && keys.startsWith("StatefulSet.spec.template")) return false;
  return !/^(ComponentStatus|\w+Review|CronJob\.spec\.jobTemplate\.spec\.selector)\b|\.inlineVolumeSpec/.test(keys);
}

function changesOf(field: Field): Record<string, Json> {
  const zero = field.layers ? (field.layers[0] === "list" ? [] : {}) : ZERO_SCALARS[field.type];
  return {
    ...(field.required && { absent: null }),
    ...(zero !== undefined && (field.required ?? !field.layers) && { zero }),
    ...(field.enum && { unknown: wrapped("Unheard", field) }),
    ...(field.enum && field.layers && { "zero item": wrapped("", field) }),
  };
}

async function objectionsTo(
  route: Route,
  struct: JsonObject,
  server: ApiClient,
  schemas: Schemas,
): Promise<Objections> {
  const { apiVersion, kind, steps } = route;
  const body = steps.reduceRight(
    (inner, { holder, key, field }) => ({ ...sampleOf(schemas, holder, key), [key]: wrapped(inner, field) }),
    struct,
  );
  const object = { metadata: { name: "a" }, ...body, apiVersion, kind };
  const { accepted, causes, message } = await server.dryRun(object);
  const reasons = causes.length > 0 ? causes.map((cause) => `${cause.field}: ${cause.message}`) : [message];
  return {
    // Some messages print the whole struct around the change.
    server: accepted ? [] : reasons.map((reason) => reason.replace(/Invalid value: [[{].*[\]}]:/, "Invalid value:")),
    ours: constraintErrors(object, steps[0]?.holder ?? route.type, schemas).map(({ message }) => message),
  };
}

function differenceOf(before: Objections, after: Objections): string | undefined {
  const [server, ours] = (["server", "ours"] as const).map((who) =>
    after[who].find((one) => !before[who].includes(one)),
  );
  if (server === undefined) return ours === undefined ? undefined : "only we refuse";
  return ours === undefined ? `only the server refuses (${server.replace(/^\S+ /, "").slice(0, 70)})` : undefined;
}
