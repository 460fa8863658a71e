// The places in a kind at which each struct can be written.
import type { Api } from "../../src/apiserver/openapi/documents";
import type { Field } from "../../src/apiserver/openapi/model";
import type { Json, JsonPath } from "../../src/support/json";

export interface Step {
  /** The struct that has the field. */
  readonly holder: string;
  readonly key: string;
  readonly field: Field;
}

export interface Route {
  readonly apiVersion: string;
  readonly kind: string;
  /** The fields to follow, starting at the kind's own struct. */
  readonly steps: readonly Step[];
  /** The struct that it ends at. */
  readonly type: string;
}

/** Every route that passes no struct twice. */
export function routesOf({ served, structs }: Api): Route[] {
  const from = (route: Route): Route[] => [
    route,
    ...Object.entries(structs[route.type] ?? {}).flatMap(([key, field]) => {
      const steps = [...route.steps, { holder: route.type, key, field }];
      const isNew = field.type in structs && steps.every(({ holder }) => holder !== field.type);
      return isNew ? from({ ...route, steps, type: field.type }) : [];
    }),
  ];
  return Object.entries(served).flatMap(([apiVersion, kinds]) =>
    Object.entries(kinds).flatMap(([kind, type]) => from({ apiVersion, kind, steps: [], type })),
  );
}

const MAP_KEY = "a";

/** A field's value that holds just `element`. */
export function wrapped(element: Json, { layers = [] }: Field): Json {
  return layers.reduceRight((inner, layer): Json => (layer === "list" ? [inner] : { [MAP_KEY]: inner }), element);
}

/** Where the struct is, if each step's value is `wrapped`. */
export function pathOf({ steps }: Route): JsonPath {
  return steps.flatMap(({ key, field }) => [key, ...(field.layers ?? []).map((one) => (one === "list" ? 0 : MAP_KEY))]);
}
