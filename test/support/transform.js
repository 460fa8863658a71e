const { transformSync } = require("esbuild");

module.exports = {
  process(source, file) {
    const loader = file.endsWith(".rego") ? "text" : "ts";
    return transformSync(source, {
      loader,
      format: "cjs",
      supported: { "dynamic-import": false },
      target: "node20",
      sourcemap: "inline",
      sourcefile: file,
    });
  },
};
