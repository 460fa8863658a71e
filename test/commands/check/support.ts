import { join } from "node:path";
import { packageRoot } from "../../../src/support/package-root";
import { runProgram } from "../../../src/toolchain";
import { folderWith } from "../../support/folders";
import { program } from "../../support/programs";

export const pod = (name, { privileged = true, namespace = undefined, spec = {} } = {}) =>
  `${JSON.stringify(
    {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name, namespace },
      spec: { containers: [{ name: "app", image: "app:1", securityContext: { privileged } }], ...spec },
    },
    undefined,
    1,
  )}\n`;

export const harmless = pod("harmless", { privileged: false });
export const config = (more = "") => `version: 2\npolicies: [{id: pss-privileged}]\n${more}`;
export const chartFile = (name, more = "") => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;

/** A patch, for a kustomization, that makes a `pod` unprivileged. */
export const mendingPatch = `patches:
- target: {kind: Pod}
  patch: '[{"op": "replace", "path": "/spec/containers/0/securityContext/privileged", "value": false}]'
`;

export const renderers = () => ({ GATEWRIGHT_HELM: program("helm"), GATEWRIGHT_KUSTOMIZE: program("kustomize") });

/** A repository that holds `files`, and the means to run the packaged command line in it. */
export function repositoryWith(files) {
  const folder = folderWith({ ".git/HEAD": "", ...files });
  const run = (line, { cwd = ".", ...options } = {}) =>
    runProgram(process.execPath, [join(packageRoot, "dist", "cli.js"), ...line.split(" ")], {
      cwd: join(folder, cwd),
      env: renderers(),
      ...options,
    });
  const json = async (line, options) => {
    const { stdout, ...rest } = await run(`${line} --format json`, options);
    return { ...rest, ...JSON.parse(stdout) };
  };
  return { folder, run, json };
}
