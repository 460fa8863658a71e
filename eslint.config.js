const js = require("@eslint/js");
const { defineConfig, globalIgnores } = require("eslint/config");
const typescript = require("typescript-eslint");

const readonlyGlobals = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

module.exports = defineConfig(
  globalIgnores(["dist/", "generated/", "bundles/", "coverage/", "test/**/fixtures/", "src/sdk/globals.d.ts"]),
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: readonlyGlobals("__dirname", "console", "process") },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommended],
  },
  {
    files: ["{src,scripts,policies-src}/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": "error",
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowNumber: true, allowRegExp: false },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
);
