module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.(ts|rego)$": "<rootDir>/test/support/transform.js" },
  moduleNameMapper: { "^gatewright$": "<rootDir>/src/sdk/index.ts" },
  testTimeout: 120_000,
};
