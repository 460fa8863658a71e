const common = {
  roots: ["<rootDir>/test"],
  // The released projects have a package.json, which Jest would otherwise index as a module.
  modulePathIgnorePatterns: ["<rootDir>/test/released/fixtures/"],
  transform: { "\\.(ts|rego)$": "<rootDir>/test/support/transform.js" },
  testEnvironment: "<rootDir>/test/support/environment.js",
  moduleNameMapper: {
    "^gatewright$": "<rootDir>/src/sdk/index.ts",
    "^typescript$": "<rootDir>/test/support/typescript.js",
  },
  // Reading a global is slow in Jest's sandbox, so each module gets the most used ones as local variables.
  sandboxInjectedGlobals: ["Array", "JSON", "Map", "Math", "Number", "Object", "Reflect", "Set", "String", "WeakMap"],
};

/** These projects take minutes, so `npm test` leaves them out. */
const slowProjects = {
  conformance: "test/conformance/*.test.ts",
  differential: "test/differential/differential.test.ts",
  fuzz: "test/fuzz/**/*.test.ts",
  slow: "test/**/*.slow.test.ts",
};

module.exports = {
  projects: [
    {
      ...common,
      displayName: "unit",
      testMatch: ["**/*.test.ts", ...Object.values(slowProjects).map((pattern) => `!**/${pattern}`)],
    },
    ...Object.entries(slowProjects).map(([displayName, pattern]) => ({
      ...common,
      displayName,
      testMatch: [`**/${pattern}`],
      setupFilesAfterEnv: ["<rootDir>/test/support/long-timeout.ts"],
    })),
  ],
  // A worker with a large heap can need more than the default 500 ms to exit, which Jest would report as a leak.
  workerGracefulExitTimeout: 5000,
  testTimeout: 120_000,
  // The default leaves one core idle, which halves the speed on a small machine.
  maxWorkers: "100%",
};
