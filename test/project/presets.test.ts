import { TARGETS } from "../../src/model/target";
import { Ajv } from "ajv";
import { load } from "js-yaml";
import { readFileSync } from "node:fs";
import { libraryPresets, presetNames, PRESETS_FILE } from "../../src/project/selection/presets";

const string = { type: "string" };
const only = (properties) => ({ type: "object", properties, additionalProperties: false });
const SELECTORS = { id: string, theme: string, preset: string, builtInChecks: { const: true } };
const SETTINGS = { enforcement: { enum: ["deny", "warn", "dryrun"] }, params: { type: "object" }, nameSuffix: string };
const ITEM = {
  ...only({ ...SELECTORS, ...SETTINGS }),
  oneOf: Object.keys(SELECTORS).map((key) => ({ required: [key] })),
  dependencies: { params: ["nameSuffix"], nameSuffix: ["params"] },
};
const PRESET = {
  ...only({
    hidden: { const: true },
    targets: { type: "array", items: { enum: TARGETS } },
    policies: { type: "array", minItems: 1, items: ITEM },
  }),
  required: ["policies"],
};

// The file is part of the package, so its shape is checked here and not on every run.
test("presets.yaml has the format that its comment describes", () => {
  const validate = new Ajv().compile({ type: "object", additionalProperties: PRESET });
  validate(load(readFileSync(PRESETS_FILE, "utf8")));
  expect(validate.errors).toBeNull();
});

test("users can name the released presets, and no hidden one", () => {
  expect(presetNames().join(" ")).toBe(
    "api-server recommended pod-security-baseline pod-security-restricted gpu own all",
  );
});

test("the settings of an item apply to each policy of the preset that it includes", () => {
  const recommended = libraryPresets().get("recommended");
  const restricted = libraryPresets().get("pod-security-restricted");
  const targets = ["check", "conftest"];
  expect(restricted).toHaveLength(18);
  for (const { id } of restricted) {
    expect(recommended.filter((entry) => entry.id === id)).toEqual([
      { id, name: `${id}-enforced`, params: { where: "enforced" }, targets },
      { id, name: `${id}-warned`, params: { where: "warned" }, enforcement: "warn", targets },
    ]);
  }
});
