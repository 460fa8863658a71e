const { TestEnvironment } = require("jest-environment-node");

/**
 * Jest loads every module anew for each test file. TypeScript is 9 MB of code that is slow until V8 has optimised it,
 * so each worker loads it once, outside the sandbox, and typescript.js hands that copy to the tests.
 */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.loadSharedTypeScript = () => require("typescript");
  }
};
