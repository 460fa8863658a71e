// The type guard of input whose declared type contains itself.
import { agreed, runPolicies } from "../support/language";

const KIND = `import { definePolicy, type KubernetesObject } from "gatewright";
interface Route { receiver?: string; note?: string; match?: { all?: Matcher[] }; routes?: Route[]; fallback?: Route }
interface Matcher { label: string; not?: Matcher }
declare module "gatewright" { interface Kinds { "test.example/Tree": KubernetesObject & { spec: Route } } }`;

const policy = (id, body) =>
  `${KIND.replaceAll("Tree", id)} export default definePolicy({ id: "${id}", description: "", match: "test.example/${id}", check({ spec }, { deny }) { ${body} } });`;

const FILES = {
  "tree.ts": policy(
    "tree",
    `const label = (one: Matcher): string => (one.not ? label(one.not) : one.label);
    const visit = (route: Route): void => {
      if (route.receiver === "none") deny("no receiver");
      for (const one of route.match?.all ?? []) if (label(one) === "") deny("no label");
      route.routes?.forEach(visit);
    };
    spec.routes?.forEach(visit);`,
  ),
  "chain.ts": policy(
    "chain",
    'let last = spec; while (last.fallback) last = last.fallback; if (!last.receiver) deny("open");',
  ),
};

const nested = (depth, inner, wrap) => Array.from({ length: depth }).reduce(wrap, inner);
const below = (depth, route) => nested(depth, route, (inner) => ({ routes: [inner] }));
const chain = (depth, route) => nested(depth, route, (fallback) => ({ fallback }));
const DEEP = `spec${".routes[0]".repeat(5)}`;

const CASES = [
  ["a finding far down", "tree", below(5, { receiver: "none" }), ["no receiver"]],
  ["a wrong type far down", "tree", below(5, { receiver: 1 }), [`malformed: ${DEEP}.receiver must be string`]],
  ["a wrong list", "tree", below(5, { routes: "none" }), [`malformed: ${DEEP}.routes must be array`]],
  ["a wrong node", "tree", below(5, "none"), [`malformed: ${DEEP} must be object`]],
  ["a field that is not read", "tree", below(5, { note: 1 }), []],
  [
    "a second recursive type inside the first",
    "tree",
    below(5, { match: { all: [{ label: "a", not: { label: "b", not: {} } }] } }),
    [`malformed: ${DEEP}.match.all[0].not.not.label must be string`],
  ],
  [
    "the longest chain",
    "chain",
    chain(256, { receiver: 1 }),
    [`malformed: spec${".fallback".repeat(256)}.receiver must be string`],
  ],
  [
    "a longer one",
    "chain",
    chain(257, { receiver: "a" }),
    [`malformed: spec${".fallback".repeat(257)} must be nested at most 256 deep`],
  ],
];

let results;
beforeAll(async () => {
  const documents = CASES.map(([, kind, spec]) => ({
    apiVersion: "test.example/v1",
    kind,
    metadata: { name: "a" },
    spec,
  }));
  results = await runPolicies(FILES, documents);
});

test.each(CASES.map(([title, id, , expected], index) => [title, id, index, expected]))(
  "%s",
  (_, id, index, expected) => {
    expect(agreed(results.of(id))[index]).toEqual(expected);
  },
);
