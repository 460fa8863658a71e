// Stands in for the "typescript" package in tests. See environment.js.
module.exports = globalThis.loadSharedTypeScript();
