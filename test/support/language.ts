// Compiles snippets of TypeScript as policies, and runs them on every engine.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { opaEngine } from "../../src/engines/opa";
import { loadReference } from "../../src/engines/reference";
import { wasmEngine } from "../../src/engines/wasm";
import { compileWasm } from "../../src/engines/wasm/compile";
import { inventoryOf } from "../../src/kubernetes/inventory";
import { compileFiles } from "../../src/project/sources/compile";
import { conftestModules } from "../../src/targets/conftest";
import { celMismatches } from "./cel";
import { program } from "./programs";

const SAMPLE_KIND = `
import type { Integer, KubernetesObject } from "gatewright";
export interface Item { name: string; size?: Integer; tags?: string[]; on?: boolean }
export interface Spec {
  s: string; t: string; n: Integer; k: Integer; x: number;
  words: string[]; counts: Integer[]; labels: Record<string, string>; items: Item[];
  maybe?: string; port?: string | number; nested?: { inner?: { flag?: boolean; text?: string } }; anything?: unknown;
}
declare module "gatewright" {
  interface Kinds { "test.example/Sample": KubernetesObject & { spec: Spec } }
}`;

const BLANK = { s: "", t: "", n: 0, k: 0, x: 0, words: [], counts: [], labels: {}, items: [] };

export const sample = (spec) => ({
  apiVersion: "test.example/v1",
  kind: "Sample",
  metadata: { name: "sample" },
  spec: { ...BLANK, ...spec },
});

/** The line of a policy from `samplePolicy` on which its body starts. */
export const BODY_LINE = 2;

/** A policy whose `check` has this body, with a Sample's spec in scope. `outside` follows it at the top level. */
export function samplePolicy(id, body, outside = "") {
  const fields = "s, t, n, k, x, words, counts, labels, items, maybe, port, nested, anything";
  const used = fields.split(", ").filter((field) => new RegExp(`\\b${field}\\b`).test(body));
  return `import { definePolicy, matchesPattern, milliseconds, units } from "gatewright"; import type { Item } from "./sample"; export default definePolicy({ id: "${id}", description: "", match: "test.example/Sample", check({ spec }, { deny }) { const { ${used.join(", ")} } = spec; {
${body}
} } });
${outside}`;
}

/** Calls `use` with the compilation of these files, which are by name in a folder called "policies". */
export async function withCompiled(files, use) {
  const root = join(mkdtempSync(join(tmpdir(), "gatewright-language-")), "policies");
  try {
    const paths = Object.entries({ "sample.ts": SAMPLE_KIND, ...files }).map(([name, text]) => {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), text);
      return join(root, name);
    });
    return await use(compileFiles(paths, [root]));
  } finally {
    rmSync(dirname(root), { recursive: true });
  }
}

/**
 * Runs policy files on documents in Node, Wasm, opa and CEL. The result's `of(id)` has each engine's sorted messages for
 * each document, or for CEL its mismatches. It throws if that policy did not compile.
 */
export function runPolicies(files, documents, cluster = []) {
  return withCompiled(files, async ({ policies, diagnostics }) => {
    const instances = policies.map((policy) => ({ policy, enforcement: policy.enforcement, params: {} }));
    const modules = conftestModules(instances);
    const opa = program("opa");
    const engines = [
      await loadReference(instances),
      wasmEngine(await compileWasm(opa, modules)),
      opaEngine(opa, modules),
    ];
    const byEngine = await Promise.all(engines.map((engine) => engine.evaluate(documents, inventoryOf(cluster))));
    const inCel = await celMismatches(instances, documents);

    function of(id) {
      if (!policies.some((policy) => policy.id === id)) {
        const own = diagnostics.filter(({ span }) => span.label.includes(`/${id}.`));
        throw new Error(
          `${id} did not compile:\n${(own.length > 0 ? own : diagnostics).map(({ code, message }) => `${code}: ${message}`).join("\n")}`,
        );
      }
      const messagesIn = (evaluation) =>
        evaluation.error ??
        evaluation.findings
          .filter(({ policy }) => policy === id)
          .map(({ message }) => message)
          .sort();
      const messages = engines.map(({ name }, index) => [name, byEngine[index].map(messagesIn)]);
      return { ...Object.fromEntries(messages), celMismatches: inCel.get(id) ?? [] };
    }
    return { of, diagnostics, modules, policies };
  });
}

/** Expects every engine to give what the TypeScript gives, and returns that. */
export function agreed(byEngine) {
  expect(byEngine.wasm).toEqual(byEngine.typescript);
  expect(byEngine.opa).toEqual(byEngine.typescript);
  expect(byEngine.celMismatches).toEqual([]);
  return byEngine.typescript;
}

/**
 * Defines a test for each [title, body, expected]. Every engine must agree on every document, and `expected` is what
 * the body denies for the first.
 */
export function languageTests(documents, cases, outside = "") {
  let results;
  beforeAll(async () => {
    const files = cases.map(([, body], index) => [`case-${index}.ts`, samplePolicy(`case-${index}`, body, outside)]);
    results = await runPolicies(Object.fromEntries(files), documents.map(sample));
  });
  test.each(cases.map(([title, , expected], index) => [title, index, expected]))("%s", (_, index, expected) => {
    const [first] = agreed(results.of(`case-${index}`));
    const own = [expected]
      .flat()
      .map((message) =>
        message.replace(
          /^fails at (\d+)$/,
          (_, line) => `policy failed at policies/case-${index}.ts:${BODY_LINE - 1 + Number(line)}`,
        ),
      );
    expect(first).toEqual(own.sort());
  });
}
