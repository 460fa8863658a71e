// The contents of a new project's files. They are strings because npm leaves files such as .gitignore out of a package.
import { stringify } from "yaml";
import type { PackageManager } from "./environment";

export const POLICY = `import { allContainers, definePolicy, units } from "gatewright";

/** A container that may take all of a node's memory gets its neighbours evicted. */
export default definePolicy({
  id: "memory-ceiling",
  description: "No container's memory limit is more than a node can spare.",
  match: "Pod", // and the template of every Deployment, Job and other workload
  params: {
    /** The largest memory limit, as a quantity. */
    most: "2Gi",
  },
  check(pod, { params, deny }) {
    for (const { name, resources } of allContainers(pod)) {
      if ((units(resources?.limits?.memory) ?? 0) > (units(params.most) ?? 0)) {
        deny(\`lower the memory limit of "\${name}" to \${params.most}\`, resources?.limits, "memory");
      }
    }
  },
});
`;

const podWith = (memory: string): string => `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: nginx:1.27
      resources:
        limits:
          memory: ${memory}
`;

export const ALLOWED = `# The policy must find nothing in these documents.
${podWith("2Gi")}`;

export const DENIED = `# Above each document, one "expect" line for each message that the policy must give.
# expect: lower the memory limit of "web" to 2Gi
${podWith("3Gi")}`;

export const CONFIG = `# yaml-language-server: $schema=generated/schemas/gatewright.yaml.schema.json
version: 2
presets:
  - recommended # good practice as warnings and, in check and conftest, what a stock cluster refuses
  - own # every policy in policies-src/

# To change a policy's settings:
# policies:
#   - id: memory-ceiling
#     enforcement: warn
#     params: { most: 8Gi }
#     targets: [check, conftest] # and not gatekeeper or vap
`;

export const MANIFEST = `apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: nginx:1.27
          resources:
            limits:
              cpu: 500m
              memory: 128Mi
`;

export const GITIGNORE = `node_modules/
generated/
bundles/
`;

/** It does not depend on gatewright, because npm would look that name up in the registry, where it is not published. */
export const PACKAGE = `{
  "private": true,
  "scripts": {
    "test": "gatewright test",
    "build": "gatewright build",
    "check": "gatewright check manifests"
  }
}
`;

/** For editors and tsc, from TypeScript 5.0 to 7. gatewright itself reads only `paths` and `baseUrl`. */
export function tsconfig(include: string): string {
  return `{
  "compilerOptions": {
    "target": "ES2022",
    "lib": ["ES2023"],
    "module": "ESNext",
    "moduleResolution": "Bundler",
    "types": ["gatewright/globals"],
    "strict": true,
    "skipLibCheck": true,
    "allowImportingTsExtensions": true,
    "noEmit": true
  },
  "include": ["${include}"]
}
`;
}

/** `folder` is the project's path from the repository's root. */
export function workflow({ install, run }: PackageManager, folder: string): string {
  const defaults = `    defaults:
      run:
        working-directory: ${stringify(folder, { lineWidth: 0 })}`;
  return `name: Policies

on: [push, pull_request]

permissions:
  contents: read

jobs:
  policies:
    runs-on: ubuntu-latest
${folder === "" ? "" : defaults}    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: ${install}
      # The build installs opa, so the tests after it run on the Rego and the Wasm too.
      - run: ${run} build
      - run: ${run} test
      # Name every folder, chart or kustomization that you deploy. Nothing else is checked.
      - run: ${run} check manifests --format github
`;
}
