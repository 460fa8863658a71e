import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { checkArguments } from "../../scripts/action/arguments";
import { packageRoot } from "../../src/support/package-root";

test("each line of an input is one path, or one option with its value", () => {
  const options = "--cluster my cluster/\r\n\n  --no-defaults\n--set=note=$(id) x\n-n shop";
  expect(checkArguments("my charts/web\r\n--help\n", options)).toEqual([
    ...["check", "--format", "github", "--cluster", "my cluster/", "--no-defaults", "--set=note=$(id) x", "-n", "shop"],
    ...["--", "my charts/web", "--help"],
  ]);
});

test("no input is written into a shell's script", () => {
  const { steps } = parse(readFileSync(join(packageRoot, "action.yml"), "utf8")).runs;
  expect(steps.map(({ run }) => run).join()).not.toContain("${{");
});
