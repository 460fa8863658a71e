// A parameter that is not set makes some code unreachable. That must not remove a denial that reads another one.
import { agreed, runPolicies, sample } from "../../support/language";

const policy = (id, body) => `import { definePolicy } from "gatewright"; import "./sample";
function isAllowed(prefix: string | undefined, name: string): boolean { return prefix === undefined || name.startsWith(prefix) || name.endsWith(prefix); }
export default definePolicy<"test.example/Sample", { prefix?: string; prefixes?: string[] }>({
  id: "${id}", description: "", match: "test.example/Sample", params: {}, check({ spec }, { params, deny }) { ${body} } });`;

const BODIES = {
  branch: `const prefix = spec.n > 0 ? params.prefix : params.prefixes![0]; if (prefix === undefined) deny("found");`,
  call: `if (spec.n === 0) { if (isAllowed(params.prefixes![0], spec.s)) deny("other"); } else if (isAllowed(params.prefix, spec.s)) deny("found");`,
};

test("an absent parameter is told apart from unreachable code", async () => {
  const files = Object.entries(BODIES).map(([id, body]) => [`${id}.ts`, policy(id, body)]);
  const { of } = await runPolicies(Object.fromEntries(files), [sample({ n: 1 }), sample({ n: 0 })]);
  for (const id of Object.keys(BODIES)) {
    expect(agreed(of(id))).toEqual([["found"], [`policy failed at policies/${id}.ts:4`]]);
  }
});

test("a list whose every item would throw is accepted by OPA's type checker", async () => {
  const body = `const found = spec.words.map(() => [{ name: spec.s }][params.prefixes?.length ?? 1]);
    deny(found.map(({ name }) => name).join());`;
  const { of } = await runPolicies({ "list.ts": policy("list", body) }, [sample({ words: ["a"] }), sample({})]);
  expect(agreed(of("list"))).toEqual([["policy failed at policies/list.ts:5"], [""]]);
});

test("so is a pair of which one item would throw", async () => {
  const body = `const pair = (): [string, number] => [JSON.stringify(spec.words), Buffer.from([spec.n]).readIntLE(-3 % 2, 2)];
    deny(\`\${pair()[0]} \${[...new Map(spec.words.map(pair))].join(";")}\`);`;
  const { of } = await runPolicies({ "pair.ts": policy("pair", body) }, [sample({ words: ["a"] })]);
  expect(agreed(of("pair"))).toEqual([["policy failed at policies/pair.ts:4"]]);
});

test("so is a list of a loop's variable, two comprehensions further in", async () => {
  const body = `const found: string[] = [];
    for (const word of spec.words)
      for (const [] of spec.counts.map(() => word).entries()) {
        if (spec.counts.includes(7)) return;
        if (!found.includes(typeof spec.port)) found.push(typeof spec.port);
      }
    deny(JSON.stringify(found));`;
  const { of } = await runPolicies({ "nested.ts": policy("nested", body) }, [sample({ words: ["a"], counts: [1] })]);
  expect(agreed(of("nested"))).toEqual([['["undefined"]']]);
});
