// Generated code should use the author's names. Each distinct name counts once for each policy that declares it.
import { beforeAll, expect, test } from "@jest/globals";
import type { PolicyInstance } from "../../src/model/policy";
import { libraryFiles, libraryRoot } from "../../src/project/sources";
import { compileFiles } from "../../src/project/sources/compile";
import { scenariosOf } from "../../src/project/sources/fixtures";
import { authorsNames, namesInRego, type Origin, originIn } from "../golden/names";
import { compileGolden, regoOf } from "../golden/programs";
import { printFigures } from "../support/figures";

const MAX_INVENTED_SHARE = 0.05;

/** A policy's instances are those of its fixtures, so that code that depends on a parameter is generated too. */
let policies: { instances: PolicyInstance[]; originOf: (name: string) => Origin }[];

beforeAll(() => {
  policies = [compileFiles([...libraryFiles().values()], [libraryRoot]), compileGolden()].flatMap((compiled) =>
    compiled.policies.map((policy) => {
      const tested = scenariosOf(policy).map(({ instance }) => instance);
      return {
        instances: tested.length > 0 ? tested : [{ policy, enforcement: policy.enforcement, params: {} }],
        originOf: originIn(authorsNames(policy.span.file, compiled.texts)),
      };
    }),
  );
});

test("few of the names in Rego are invented or numbered", () => {
  const names = policies.flatMap(({ instances, originOf }) =>
    [...new Set(instances.map(regoOf).flatMap(namesInRego))].map((name) => ({ name, origin: originOf(name) })),
  );
  const from = (wanted: Origin): string[] => names.flatMap(({ name, origin }) => (origin === wanted ? [name] : []));
  const invented = from("invented");
  printFigures(
    `The author's:      ${from("author").length}`,
    `Joined from those: ${from("compound").length}`,
    `Invented:          ${invented.length} (${((100 * invented.length) / names.length).toFixed(1)}%)`,
    [...new Set(invented)].sort().join(" "),
  );
  expect(invented.length / names.length).toBeLessThan(MAX_INVENTED_SHARE);
});
