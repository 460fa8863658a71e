// Usage: node scripts/run.js NAME [ARGUMENT]...
// Runs scripts/NAME.ts. This file is plain JavaScript because it must work before any package is installed.
const { spawnSync } = require("node:child_process");
const { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

const root = dirname(__dirname);

// Install scripts are off because our `prepare` script runs this file. The last two flags override settings that would
// be inherited from the npm that runs it.
const INSTALL = "npm ci --include=dev --no-audit --no-fund --ignore-scripts --no-global --no-dry-run";

function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

function installMissingPackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isCurrent = ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version;
  if (Object.entries(packagesIn("package-lock.json")).every(isCurrent)) return;
  console.error("Installing the npm packages");
  // npm is a batch file on Windows, so it needs a shell. Its output goes to standard error, to keep the script's clean.
  const npm = spawnSync(INSTALL, { cwd: root, shell: true, stdio: [0, 2, 2] });
  if (npm.status !== 0) process.exit(2);
}

function compile(source, output) {
  const { outputFiles } = require("esbuild").buildSync({
    entryPoints: [source],
    outfile: output,
    bundle: true,
    platform: "node",
    packages: "external",
    loader: { ".rego": "text" },
    sourcemap: "inline",
    write: false,
  });
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, outputFiles[0].contents);
}

const [name, ...scriptArguments] = process.argv.slice(2);
const source = join(__dirname, `${name}.ts`);
if (!existsSync(source)) {
  console.error("Usage: node scripts/run.js NAME [ARGUMENT]..., where scripts/NAME.ts is the script to run");
  process.exit(2);
}

installMissingPackages();
// The bundle is written inside the package, so that it finds its dependencies.
const output = join(root, "dist", `${name}.${process.pid}.script.js`);
compile(source, output);
const script = spawnSync(process.execPath, ["--enable-source-maps", output, ...scriptArguments], { stdio: "inherit" });
rmSync(output, { force: true });
process.exitCode = script.status ?? 2;
