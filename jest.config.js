module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.(ts|rego)$": "<rootDir>/test/support/transform.js" },
  moduleNameMapper: { "^gatewright$": "<rootDir>/src/sdk/index.ts" },
  testTimeout: 120_000,
  // The default leaves one core idle, which halves the speed on a small machine.
  maxWorkers: "100%",
};
