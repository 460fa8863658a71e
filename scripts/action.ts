// The last step of action.yml. Its inputs come in the environment, so that no shell ever reads them.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "../src/support/package-root";
import { checkArguments } from "./action/arguments";

const args = checkArguments(process.env.INPUT_PATHS ?? "", process.env.INPUT_OPTIONS ?? "");
const { status } = spawnSync(process.execPath, [join(packageRoot, "dist", "cli.js"), ...args], { stdio: "inherit" });
process.exitCode = status ?? 2;
