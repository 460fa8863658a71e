import { conftestEngine } from "../../src/engines/conftest";
import { opaEngine } from "../../src/engines/opa";
import { wasmEngine } from "../../src/engines/wasm";
import { compileWasm } from "../../src/engines/wasm/compile";
import { program } from "../support/programs";

const modulesOf = (rules) => new Map([["main.rego", `package main\n\n${rules}`]]);

const MODULES = modulesOf(`
result(enforcement, message) := {
	"msg": concat("", ["Thing: ", message]), "policy": "example", "enforcement": enforcement, "message": message,
}

deny contains result("deny", input.deny)
deny contains result("deny", data.inventory.reason) if input.consult
deny contains result("deny", chosen)
deny contains result("warn", input.misfiled)
deny contains {"policy": "example", "enforcement": "deny", "message": input.bare, "msg": "other"}
warn contains result("warn", input.warn)
warn contains result("dryrun", input.dryrun)

chosen := "one" if input.conflict
chosen := "two" if input.conflict
`);

const finding = (enforcement, message) => ({ policy: "example", enforcement, message });
const anError = { error: expect.any(String) };

const ENGINES = {
  wasm: async (modules) => wasmEngine(await compileWasm(program("opa"), modules)),
  opa: async (modules) => opaEngine(program("opa"), modules),
  conftest: async (modules) => conftestEngine(program("conftest"), modules),
};

describe.each(Object.keys(ENGINES))("%s", (name) => {
  let engine;
  beforeAll(async () => {
    engine = await ENGINES[name](MODULES);
  });

  test("returns one evaluation for each document in order", async () => {
    const many = Array.from({ length: 12 }, (_, index) => ({ deny: `number ${index}` }));
    const documents = [{}, { deny: "a", warn: "b" }, { dryrun: "c" }, { consult: true }, ...many];
    expect(await engine.evaluate(documents, { reason: "known" })).toEqual([
      { findings: [] },
      { findings: [finding("deny", "a"), finding("warn", "b")] },
      { findings: [finding("dryrun", "c")] },
      { findings: [finding("deny", "known")] },
      ...many.map(({ deny }) => ({ findings: [finding("deny", deny)] })),
    ]);
    expect(await engine.evaluate([], {})).toEqual([]);
  });

  test("an evaluation error is reported only for the document that caused it", async () => {
    expect(await engine.evaluate([{ deny: "a" }, { conflict: true }, {}], {})).toEqual([
      { findings: [finding("deny", "a")] },
      { error: expect.stringMatching(/conflict|multiple outputs/) },
      { findings: [] },
    ]);
  });

  test("a result in the wrong rule, or whose msg hides the message, is an error", async () => {
    expect(await engine.evaluate([{ misfiled: "a" }, { bare: "a" }], {})).toEqual([anError, anError]);
  });

  test("a string arrives unchanged, and a lone surrogate is replaced", async () => {
    const [evaluation] = await engine.evaluate([{ deny: '"<é😀>\\ud800\n\ud800' }], {});
    expect(evaluation).toEqual({ findings: [finding("deny", '"<é😀>\\ud800\n\ufffd')] });
  });
});

test.each(["opa", "conftest"])("%s does not pass a document when the Rego is broken or has no rules", async (name) => {
  for (const rules of ["deny contains", "other := 1"]) {
    const engine = await ENGINES[name](modulesOf(rules));
    expect(await engine.evaluate([{}, {}], {})).toEqual([anError, anError]);
  }
});

test("Rego that needs a host builtin is not compiled to Wasm", async () => {
  const modules = modulesOf('deny contains sprintf("%v", [input.a])\nwarn contains input.b');
  await expect(compileWasm(program("opa"), modules)).rejects.toThrow("need its host to supply sprintf");
});

test("opa's error is passed on when it cannot build", async () => {
  await expect(compileWasm(program("opa"), modulesOf("deny contains"))).rejects.toThrow(/rego_parse_error/);
});
