// Measures how many of the names in generated CEL are the author's.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Inexpressible } from "../../../src/compiler/cel/lowering";
import { programFindings } from "../../../src/compiler/cel/program";
import { atom } from "../../../src/compiler/cel/syntax";
import { Variables } from "../../../src/compiler/cel/variables";
import { optimize } from "../../../src/compiler/optimize";
import { compileFiles } from "../../../src/project/sources/compile";
import { packageRoot } from "../../../src/support/package-root";
import { authorsNames, originIn } from "../../golden/names";
import { printFigures } from "../../support/figures";

/** The inputs are plain names, which leaves out the frame that reads the request. */
const INPUTS = new Proxy({}, { get: (_, name) => atom(name, "dyn") });

/** As in Rego, the variable for a `deny` or a failure is part of the frame, but the rest of its name is measured. */
const FRAME_SUFFIX = /(?<=.)(Denials|Fails|Failures|Outcome)$/;

/** The distinct names of a policy's variables and macro variables. */
function namesIn(policy) {
  const variables = new Variables();
  try {
    const emitted = variables.emit(policy.programs.map((program) => programFindings(program, variables, INPUTS)));
    return [...new Set([...emitted.variables.map(({ name }) => name), ...emitted.locals])];
  } catch (error) {
    if (error instanceof Inexpressible) return [];
    throw error;
  }
}

test("under 5% of the names are invented or numbered, in the library and in other authors' policies", () => {
  const roots = ["policies-src", "test/golden/fixtures"].map((folder) => join(packageRoot, folder));
  const files = roots.flatMap((root) => readdirSync(root, { recursive: true }).map((file) => join(root, file)));
  const { policies, texts } = compileFiles(
    files.filter((file) => file.endsWith("policy.ts")),
    roots,
  );
  const byOrigin = { author: [], compound: [], invented: [] };
  for (const policy of policies) {
    const originOf = originIn(authorsNames(policy.span.file, texts));
    const needsParams = policy.paramsSchema?.required?.length > 0;
    for (const name of namesIn(optimize(policy, needsParams ? undefined : {})))
      byOrigin[originOf(name.replace(FRAME_SUFFIX, ""))].push(name);
  }
  const total = Object.values(byOrigin).flat().length;
  printFigures(...Object.entries(byOrigin).map(([origin, names]) => `${names.length} of ${total} names: ${origin}`));
  expect(byOrigin.invented.length / total).toBeLessThan(0.05);
});
