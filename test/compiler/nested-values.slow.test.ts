import { agreed, languageTests, runPolicies } from "../support/language";

const DOCUMENTS = [
  {
    s: '{"z":0,"b":{"y":1.50,"a":"q\\"\\n<é"},"10":true,"2":{},"z":[[3],{"x":null}]}',
    t: "--",
    n: 2,
    words: ["b", "a"],
    counts: [4, 1, 9],
    labels: { b: "1", a: "2" },
    items: [
      { name: "a", tags: ["x"], size: 1 },
      { name: "b", tags: [], on: false },
      { name: "a", size: 1, tags: ["x"], on: null },
    ],
    anything: { k: [1, null, { b: null, 10: 1, 9: 2.5 }], e: {}, "😀": "\u0001" },
  },
  { s: "[1,[]]" },
  { s: '"x"', anything: [[], []], items: [{ name: "only" }] },
];

const HELPERS = `import { deepEqual, walk } from "gatewright";
function same(a: any, b: any): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => b.hasOwnProperty(key) && same(a[key], b[key]));
}`;

describe("whole values", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "the input is written with sorted keys and without null fields",
        "deny(`${JSON.stringify(anything)} ${JSON.stringify({ z: labels, items: items.slice(2) })}`);",
        '{"e":{},"k":[1,null,{"9":2.5,"10":1}],"😀":"\\u0001"} {"z":{"a":"2","b":"1"},"items":[{"name":"a","size":1,"tags":["x"]}]}',
      ],
      [
        "an indent",
        "deny(JSON.stringify({ item: items[1], none: [], [t]: [n] }, null, n));",
        '{\n  "item": {\n    "name": "b",\n    "on": false,\n    "tags": []\n  },\n  "none": [],\n  "--": [\n    2\n  ]\n}',
      ],
      [
        "parsed keys keep their order, and a repeated key its first place",
        "const v = JSON.parse(s); deny(`${Object.keys({ ...v })} ${JSON.stringify(v)}`);",
        '2,10,z,b {"2":{},"10":true,"z":[[3],{"x":null}],"b":{"y":1.5,"a":"q\\"\\n<é"}}',
      ],
      [
        "a list of keys and a replacer",
        "deny(JSON.stringify(items[0], ['size', 'name']) + JSON.stringify(labels, (key, value) => (key === 'a' ? undefined : value)));",
        '{"size":1,"name":"a"}{"b":"1"}',
      ],
      [
        "deepEqual, and the comparison of two texts",
        "deny(`${items.map((item) => deepEqual(item, items[0]))} ${deepEqual(labels, { b: '1', a: '2', c: undefined })} ${deepEqual([n / 4], [0.5])} ${deepEqual(JSON.parse('[null]' + ' '.repeat(n)), [undefined])} ${JSON.stringify(items[0]) === JSON.stringify(items[2])}`);",
        "true,false,true true true false true",
      ],
      [
        "deepEqual of lists, which CEL has too",
        "deny(`${deepEqual(words, ['b', 'a'])} ${deepEqual(counts, [4, 1])}`);",
        "true false",
      ],
      [
        "walk",
        "deny(walk(anything).map(({ path }) => path.join('.')).join(' ') + walk({ z: [n], a: t }).map(({ path }) => path.join('.')).join(' '));",
        " e k k.0 k.1 k.2 k.2.9 k.2.10 😀 z z.0 a",
      ],
      [
        "groups",
        "deny(JSON.stringify([Object.groupBy(counts, (c) => (c % 2 ? 'odd' : 'even')), [...Map.groupBy(items, ({ name }) => name === 'b').keys()]]));",
        '[{"even":[4],"odd":[1,9]},[false,true]]',
      ],
      [
        "own properties",
        "const bare = Object.create(null); bare[t] = 1; deny(`${Object.prototype.hasOwnProperty.call(bare, t)} ${labels.hasOwnProperty('hasOwnProperty')} ${Object.hasOwn(words, `${n - 1}`)} ${Object.prototype.toString.call(anything)}`);",
        "true false true [object Object]",
      ],
      [
        "equal items of the input are different objects, and so are their copies",
        "deny(`${items.map((item) => items.indexOf(item))} ${new Set([...items, ...items]).size} ${items.map((item) => ({ ...item })).some((copy) => items.includes(copy))} ${items.map((item) => Object.keys(item).length)}`);",
        "0,1,2 3 false 3,3,3",
      ],
      [
        "so are equal arrays, and the results of two parses",
        "const [a, b] = [JSON.parse(s), JSON.parse(s)]; deny(`${items.map(({ tags }) => tags === items[0]?.tags)} ${a.z === a.z} ${a.z === b.z}`);",
        "true,false,false true false",
      ],
      ["a hand-written comparison", "deny(`${items.map((item) => same(item, items[0]))}`);", "true,false,true"],
      [
        "a clone changes at any depth, and its original does not",
        "const copy = structuredClone(spec); for (const item of copy.items) { item.name += '!'; item.tags?.push(t); delete item.size; } delete copy.nested?.inner; deny(JSON.stringify([copy.items[0], items[0]]));",
        '[{"name":"a!","tags":["x","--"]},{"name":"a","size":1,"tags":["x"]}]',
      ],
      [
        "an object that occurs twice is one object in a clone",
        "const one = { all: [n] }; const copy = structuredClone({ one, each: words.map(() => one) }); copy.one.all.push(7); const pair = structuredClone({ a: counts, b: counts }); pair.a.push(7); deny(`${copy.each[0]?.all} ${one.all} ${pair.b}`);",
        "2,7 2 4,1,9,7",
      ],
      [
        "a parsed value changes, unless it is not an object",
        "const v = JSON.parse(s);\nv.added = [n]; delete v.z; delete v.b; deny(Object.keys(v).join());",
        "2,10,added",
      ],
      [
        "a parsed field may be named like a method, unless its holder has that method",
        "const v = JSON.parse(s) as { keys?: string[]; sub?: string };\ndeny(`${v.keys?.length} ${v.sub}`);",
        "undefined undefined",
      ],
    ],
    HELPERS,
  );
});

test("every lookup finds the same object, which is not the one that is submitted", async () => {
  const check = `const all = cluster.list("ConfigMap");
    const found = cluster.get("ConfigMap", "b", object.metadata.namespace);
    deny(\`\${all.indexOf(found!)} \${all.includes(object)} \${deepEqual(found, object)}\`);`;
  const policy = `import { deepEqual, definePolicy } from "gatewright";
    export default definePolicy({ id: "same", description: "", match: "ConfigMap", check(object, { cluster, deny }) { ${check} } });`;
  const cluster = ["a", "b"].map((name) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name, namespace: "x" },
  }));
  const results = await runPolicies({ "same.ts": policy }, [cluster[1]], cluster);
  expect(agreed(results.of("same"))).toEqual([["1 false true"]]);
});
