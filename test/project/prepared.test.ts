import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSelection } from "../../src/project/judge";
import { folderWith } from "../support/folders";

const policy = `import { definePolicy } from "gatewright";
import type { Tier } from "../shared/types";
import { DESCRIPTION } from "../shared/words";
export default definePolicy({
  id: "mine", description: DESCRIPTION, match: "Namespace", params: {} as { tier?: Tier }, valid: () => false, message: "no",
});`;
const project = folderWith({
  "rules/mine.ts": policy,
  "shared/words.ts": 'export const DESCRIPTION = "first";',
  "shared/types.d.ts": "export type Tier = string;",
});
const cache = folderWith({ "policies/.keep": "" });
const entries = () =>
  readdirSync(join(cache, "policies"))
    .filter((name) => name !== ".keep")
    .map((name) => join(cache, "policies", name));
const stamps = () =>
  entries()
    .map((entry) => statSync(entry).mtimeMs)
    .join();

/** The policy, and whether it had to be compiled and written again. */
async function load() {
  const before = stamps();
  const { instances } = await loadSelection({ policies: join(project, "rules"), only: ["mine"] });
  return { policy: instances[0].policy, compiled: stamps() !== before };
}

beforeAll(() => {
  process.env.GATEWRIGHT_CACHE = cache;
});

test("an unchanged policy is compiled once", async () => {
  expect(await load()).toMatchObject({ compiled: true });
  expect(await load()).toMatchObject({ compiled: false, policy: { description: "first" } });
});

test("a change to any file that it reads is seen, even outside its folder or in a type", async () => {
  writeFileSync(join(project, "shared/words.ts"), 'export const DESCRIPTION = "other";');
  expect(await load()).toMatchObject({ policy: { description: "other" } });
  writeFileSync(join(project, "shared/types.d.ts"), "export type Tier = number;");
  expect((await load()).policy.paramsSchema.properties.tier.type).toBe("number");
});

test("a damaged entry is made again", async () => {
  const [entry] = entries();
  writeFileSync(entry, readFileSync(entry, "latin1").replace("other", "wrong"), "latin1");
  expect(await load()).toMatchObject({ compiled: true, policy: { description: "other" } });
});

test("a cache that cannot be written stops nothing", async () => {
  process.env.GATEWRIGHT_CACHE = join(project, "rules/mine.ts");
  expect(await load()).toMatchObject({ policy: { id: "mine" } });
});
