// A required parameter that is declared as `T | null` stays null, however it is read and wherever its value is known.
import { gatekeeperEvaluators } from "../../src/engines/gatekeeper";
import { optimize } from "../../src/compiler/optimize";
import { agreed, runPolicies, sample, samplePolicy } from "../support/language";
import { program } from "../support/programs";

const PARAMS = `{
  owner: null as string | null, most: 3 as number | null, names: null as string[] | null,
  limits: { cpu: null, memory: 2 } as { cpu: number | null; memory: number | null },
  loose: { cpu: null } as { cpu?: number | null },
  rules: [{ most: null }, { most: 1 }] as { most: number | null }[],
  teams: { web: { lead: null }, db: { lead: "x" } } as Record<string, { lead: string | null }>,
  backup: { days: null } as { days: number | null } | null,
}`.replaceAll("\n", "");

const CASES = [
  ["by its name", "deny(`${params.owner} ${params.most} ${params.names?.length}`);", "null 3 undefined"],
  ["by a run-time key", "deny(`${params.limits[s as 'cpu']} ${params.limits.cpu}`);", "null null"],
  ["by a run-time key of all parameters", "deny(`${params[t as 'owner'] === null}`);", "true"],
  ["by one of two keys", "deny(`${params[n > 0 ? 'most' : 'owner']}`);", "null"],
  ["with a fallback", "deny(`${params.limits[s as 'cpu'] ?? 7}`);", "7"],
  [
    "among the entries",
    "deny(Object.entries(params.limits).map(([a, b]) => `${a}=${b}`).join());",
    "cpu=null,memory=2",
  ],
  ["among the keys", "deny(`${Object.keys(params.limits)} ${s in params.limits}`);", "cpu,memory true"],
  ["through a spread", "const all = { ...{ cpu: 1 }, ...params.limits }; deny(`${all.cpu} ${all.memory}`);", "null 2"],
  ["from one of two objects", "deny(`${[params.limits, params.loose][n]?.cpu}`);", "null"],
  ["in a list", "deny(params.rules.map(({ most }) => `${most}`).join());", "null,1"],
  ["in a map", "deny(`${params.teams[maybe ?? '']?.lead}`);", "null"],
  ["inside another", "deny(`${params.backup?.days}`);", "null"],
  ["but not if it is optional", "deny(`${params.loose[s as 'cpu']}`);", "undefined"],
].map(([title, body, expected], at) => ({ title, body, expected, id: `case-${at}` }));

const DOCUMENTS = [
  { s: "cpu", t: "owner", maybe: "web" },
  { s: "memory", t: "most", n: 1, maybe: "db" },
  { s: "other", t: "other", n: 2 },
].map(sample);

let results, inTemplates;

beforeAll(async () => {
  const files = CASES.map(({ id, body }) => [
    `${id}.ts`,
    samplePolicy(id, body).replace("check({ spec }, { deny })", `params: ${PARAMS}, check({ spec }, { deny, params })`),
  ]);
  results = await runPolicies(Object.fromEntries(files), DOCUMENTS);
  const instances = results.policies.map((policy) => ({ policy, enforcement: "deny", params: {} }));
  const [gatekeeper] = gatekeeperEvaluators(instances, program("opa"));
  inTemplates = await gatekeeper.evaluate(DOCUMENTS.map((document) => ({ document, inventory: {} })));
});

test.each(CASES)("a null parameter is read $title", ({ id, expected }) => {
  const messages = agreed(results.of(id));
  expect(messages[0]).toEqual([expected]);
  const ofPolicy = ({ findings }) => findings.filter(({ policy }) => policy === id).map(({ message }) => message);
  expect(inTemplates.map(ofPolicy)).toEqual(messages);
});

test("a parameter that may be null still has its type checked", () => {
  const policy = results.policies.find(({ id }) => id === "case-1");
  expect(() => optimize(policy, { limits: { cpu: "1", memory: null } })).toThrow("params.limits.cpu must be number");
});
