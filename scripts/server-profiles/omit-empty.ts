// OpenAPI does not say which zero values the server drops (`stdin: false`) and keeps (`privileged: false`). This finds out.
import { type Field, isZero, type Struct, ZERO_SCALARS } from "../../src/apiserver/openapi/model";
import type { Api } from "../../src/apiserver/openapi/documents";
import type { ApiClient } from "../../src/toolchain/test-server";
import { type Json, type JsonObject, valueAt } from "../../src/support/json";
import { objectAt } from "../../src/kubernetes/review";
import { type Decode, withDecoder } from "./decoder";
import { pathOf, type Route, routesOf, wrapped } from "./routes";

export function withOmitEmpty(api: Api, server: ApiClient): Promise<Api> {
  // Admission plugins change a Pod before any webhook sees it, but not a template.
  const cost = ({ kind, steps }: Route): number => steps.length + (kind === "Pod" ? 100 : 0);
  const routes = routesOf(api).sort((a, b) => cost(a) - cost(b));
  return withDecoder(server, async (decode) => {
    const structs: Record<string, Struct> = {};
    for (const [type, struct] of Object.entries(api.structs)) {
      const ownRoutes = routes.filter((route) => route.type === type);
      const fields: Record<string, Field> = {};
      for (const [key, field] of Object.entries(struct)) {
        fields[key] = (await isOmitted(key, field, ownRoutes, decode)) ? { ...field, omitEmpty: true } : field;
      }
      structs[type] = fields;
    }
    return { ...api, structs };
  });
}

/** A zero that is replaced by a default counts as omitted. */
async function isOmitted(key: string, field: Field, routes: readonly Route[], decode: Decode): Promise<boolean> {
  const zero = field.layers ? { list: [], map: {} }[field.layers[0] ?? "list"] : ZERO_SCALARS[field.type];
  if (zero === undefined) return false;
  for (const route of routes) {
    const decoded = objectAt(await decode(objectWith(route, key, zero)), ...pathOf(route));
    if (decoded) return !isZero(valueAt(decoded, key) ?? null, field);
  }
  // No webhook is called for the kinds that configure admission. The safe assumption is that a scalar is kept.
  return !field.required && field.layers !== undefined;
}

function objectWith({ apiVersion, kind, steps }: Route, key: string, value: Json): JsonObject {
  const body = steps.reduceRight<JsonObject>((inner, step) => ({ [step.key]: wrapped(inner, step.field) }), {
    [key]: value,
  });
  return { ...body, apiVersion, kind };
}
