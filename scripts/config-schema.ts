// Writes src/project/config/schema.json from the types in format.ts. With --check, only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { format, resolveConfig } from "prettier";
import ts from "typescript";
import { paramsSchema } from "../src/compiler/frontend/policy/params-schema";
import { packageRoot } from "../src/support/package-root";

const source = join(packageRoot, "src", "project", "config", "format.ts");
const target = join(packageRoot, "src", "project", "config", "schema.json");

const program = ts.createProgram([source], { strict: true, lib: ["lib.es5.d.ts"], types: [] });
const checker = program.getTypeChecker();
const declaration = program
  .getSourceFile(source)
  ?.statements.find((statement) => ts.isInterfaceDeclaration(statement) && statement.name.text === "ConfigFile");
if (declaration === undefined) throw new Error(`${source} declares no ConfigFile`);
const schema = paramsSchema(checker, checker.getTypeAtLocation(declaration), {});

async function write(): Promise<void> {
  const style = { ...(await resolveConfig(target)), filepath: target };
  writeFileSync(target, await format(JSON.stringify(schema), style));
}

if (!process.argv.includes("--check")) {
  void write();
} else if (!isDeepStrictEqual(JSON.parse(readFileSync(target, "utf8")), schema)) {
  console.error(`${target} is stale: run "npm run script config-schema"`);
  process.exitCode = 1;
}
