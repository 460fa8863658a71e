import { resolve } from "node:path";
import { formatDiagnostics } from "../../src/report/diagnostics";

const span = {
  file: resolve("policies/reserved-names.ts"),
  label: "reserved-names.ts",
  line: 9,
  column: 12,
  length: 9,
  lineText: "  return /^(?!kube-)/.test(name);",
};

test("a diagnostic gives the place, the cause and the rewrite", () => {
  const lookahead = {
    severity: "error",
    code: "regex-lookahead",
    message: "lookahead cannot be compiled",
    span,
    cause: "RE2 has no lookahead.",
    help: 'write !name.startsWith("kube-")',
  };
  const bare = {
    severity: "warning",
    code: "rounding",
    message: "may differ",
    span: { ...span, column: 28, length: 90 },
  };
  expect(formatDiagnostics([lookahead, bare], { colour: false }))
    .toBe(`error[regex-lookahead]: lookahead cannot be compiled
  policies/reserved-names.ts:9:12
  9 |   return /^(?!kube-)/.test(name);
    |            ^^^^^^^^^
  RE2 has no lookahead.
  help: write !name.startsWith("kube-")

warning[rounding]: may differ
  policies/reserved-names.ts:9:28
  9 |   return /^(?!kube-)/.test(name);
    |                            ^^^^^^
`);
});

test("carets allow for tabs and wide characters", () => {
  const diagnostic = {
    severity: "error",
    code: "c",
    message: "m",
    span: { ...span, lineText: '\t"日😀" + x', column: 10, length: 1 },
  };
  expect(formatDiagnostics([diagnostic], { colour: false })).toContain('|  "日😀" + x\n    |           ^\n');
});

test("no diagnostics print nothing", () => {
  expect(formatDiagnostics([], { colour: true })).toBe("");
});
