import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFiles } from "../../src/project/sources/compile";
import { folderWith } from "../support/folders";

test("a process that compiles twice, as --watch does, sees a change in the declarations of a user's package", () => {
  const declared = (type) => `export interface Params { tier?: ${type} }`;
  const project = folderWith({
    "node_modules/tiers/index.d.ts": declared("string"),
    "rules/mine.ts": `import { definePolicy } from "gatewright";
      import type { Params } from "tiers";
      export default definePolicy({
        id: "mine", description: "Mine.", match: "Namespace", params: {} as Params, check(_, { deny }) { deny("no"); },
      });`,
  });
  const tierSchema = () =>
    compileFiles([join(project, "rules/mine.ts")], [join(project, "rules")]).policies[0].paramsSchema.properties.tier;
  expect(tierSchema()).toMatchObject({ type: "string" });
  writeFileSync(join(project, "node_modules/tiers/index.d.ts"), declared("boolean"));
  expect(tierSchema()).toMatchObject({ type: "boolean" });
});
