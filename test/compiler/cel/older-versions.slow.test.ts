import { schemasOf } from "../../../src/apiserver/openapi/model";
import { mayBeNull } from "../../../src/compiler/cel/decoded";
import { compareOffline } from "../../../src/engines/apiserver/offline";
import { DEFAULT_PROFILE, MODELLED_PROFILES, stockProfile } from "../../../src/kubernetes/profiles";
import { sample, samplePolicy, withCompiled } from "../../support/language";

const BODIES = {
  indexes: "words.forEach((word, index) => { if (word < 'w2') deny(`${index} ${word}`); });",
  sorted: "deny(words.toSorted().join());",
  flattened: "deny(items.flatMap((item) => item.tags ?? []).join());",
  entries: "deny(Object.entries(labels).map(([key, value]) => key + value).join());",
  cased: "deny(t.toUpperCase());",
  search: "deny(`at ${s.indexOf('b')}`);",
  spread:
    "for (const one of [labels, { ...labels, ...Object.fromEntries(words.map((word) => [word, s])) }].slice(n)) deny(one[t] ?? 'none');",
};

const many = (count) => Array.from({ length: count }, (_, at) => `w${(at * 7) % 23}`);
const SPECS = [
  {},
  { s: "ab", words: many(16), labels: { b: "1", a: "2" }, items: [{ name: "a", tags: many(2) }, { name: "b" }] },
  { words: many(17), items: [{ name: "a", tags: [] }, ...many(17).map((name) => ({ name, tags: many(18) }))] },
  { labels: { a: 1 }, words: [1] },
];

test("CEL for the oldest server is accepted there and gives the TypeScript's findings, or is left out", async () => {
  const files = Object.fromEntries(Object.entries(BODIES).map(([id, body]) => [`${id}.ts`, samplePolicy(id, body)]));
  await withCompiled(files, async ({ policies }) => {
    const instances = policies.map((policy) => ({ policy, enforcement: "deny", params: {} }));
    const manifests = SPECS.map((spec) => ({ document: sample(spec) }));
    const result = await compareOffline([{ instances, manifests, inventory: {} }], {
      link: false,
      profile: stockProfile(30),
    });
    expect([...result.refused, ...result.mismatches, ...result.leftOut]).toEqual([]);
    expect([...result.obstacles]).toEqual([["spread", expect.stringContaining("only from Kubernetes 1.33")]]);
    expect(new Set(result.findings.map(({ instance }) => instance)).size).toBe(6);

    // CEL changes the case of ASCII letters only, which shows that the comparison can fail.
    const accented = await compareOffline([
      { instances, manifests: [{ document: sample({ t: "é" }) }], inventory: {} },
    ]);
    expect(accented.mismatches.map(({ mismatch }) => mismatch.policy)).toEqual(["cased"]);
  });
});

test("a list that only an older server writes as null is known to be nullable there", () => {
  const newest = schemasOf(DEFAULT_PROFILE);
  const changed = MODELLED_PROFILES.flatMap((profile) =>
    Object.entries(schemasOf(profile).structs).flatMap(([type, struct]) =>
      Object.entries(struct)
        .filter(([name, { layers, omitEmpty }]) => layers && !omitEmpty && newest.structOf(type)?.[name]?.omitEmpty)
        .map(([name]) => [name, mayBeNull(name, "batch/Job", profile)]),
    ),
  );
  expect(changed).toEqual([["onPodConditions", true]]);
});
