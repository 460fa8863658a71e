// The rules for imports in src/. `npm run lint` applies them, and test/layers.test.ts shows that each can fail.

/** The top folders of src/. Each may import only those before it. */
const LAYERS = [
  "support",
  "sdk",
  "kubernetes",
  "toolchain",
  "manifests",
  "model",
  "compiler",
  "apiserver",
  "targets",
  "engines",
  "admission",
  "report",
  "project",
  "eslint",
  "commands",
  "cli",
];

/** These layers map data to data. Their callers read the files and run the programs. */
const LAYERS_WITHOUT_IO = ["compiler", "apiserver", "targets", "admission"];

/** It imports node:net only to parse IP addresses. */
const ADDRESS_PARSER = "^src/apiserver/cel/syntax/addresses\\.ts$";

const inLayers = (layers) => `^src/(${layers.join("|")})/`;
const OUTSIDE_THE_LAYERS = { path: "^src/", pathNot: [inLayers(LAYERS), "^src/[^/]+\\.d\\.ts$"] };

const rules = [
  ...LAYERS.map((layer, index) => ({
    name: "layer-order",
    comment: `src/${layer} may import only the layers before it. Move the shared code down, or pass it in.`,
    from: { path: inLayers([layer]) },
    to: { path: "^src/", pathNot: inLayers(LAYERS.slice(0, index + 1)) },
  })),
  // A rule about imports cannot see a file that has none, so the second rule covers those.
  ...[OUTSIDE_THE_LAYERS, { ...OUTSIDE_THE_LAYERS, orphan: true }].map((from) => ({
    name: "unknown-layer",
    comment: "Put the file in a layer, or add its folder to LAYERS in .dependency-cruiser.js.",
    from,
    to: {},
  })),
  {
    name: "outside-src",
    comment: "src/ reads the policy library as data, and knows nothing of the tests or the scripts.",
    from: { path: "^src/" },
    to: { dependencyTypes: ["local"], pathNot: ["^src/", "^package\\.json$"] },
  },
  {
    name: "independent-back-ends",
    comment: "What the Rego and CEL back ends share belongs in compiler/ir or compiler/passes.",
    from: { path: "^src/compiler/(rego|cel)/" },
    to: { path: "^src/compiler/(rego|cel)/", pathNot: "^src/compiler/$1/" },
  },
  {
    name: "runtime-dependency",
    comment: "Users get only the packages under `dependencies`. Any other may be imported only for its types.",
    from: { path: "^src/" },
    to: { dependencyTypes: ["npm-dev", "npm-no-pkg", "npm-unknown"], dependencyTypesNot: ["type-only"] },
  },
  {
    name: "unresolved-import",
    comment: "The other rules cannot check an import that does not resolve.",
    from: { path: "^src/" },
    to: { couldNotResolve: true, dependencyTypesNot: ["type-only"] },
  },
  ...[
    [{ path: inLayers(LAYERS_WITHOUT_IO), pathNot: ADDRESS_PARSER }, "crypto|path|util|zlib"],
    [{ path: ADDRESS_PARSER }, "net"],
  ].map(([from, allowed]) => ({
    name: "no-io",
    comment: "This layer may use only those of Node's modules that touch no file, process or network.",
    from,
    to: { dependencyTypes: ["core"], pathNot: `^(node:)?(${allowed})$` },
  })),
  {
    name: "no-io",
    comment: "This layer may not run programs or make temporary folders.",
    from: { path: inLayers(LAYERS_WITHOUT_IO) },
    to: { path: "^src/(toolchain/|support/temporary-folder)", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "no-io",
    comment: "This layer may use only those modules of manifests/ that read no file.",
    from: { path: inLayers(LAYERS_WITHOUT_IO) },
    to: {
      path: "^src/manifests/",
      pathNot: "^src/manifests/(manifest|notes|secrets/sops|helm/(nondeterminism|ownership|roles))\\.ts$",
      dependencyTypesNot: ["type-only"],
    },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "^(?!src/)" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["require", "node", "default", "types"] },
    skipAnalysisNotInRules: true,
  },
};
