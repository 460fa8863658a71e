// Runs `kustomize build`, without plugins and without downloads.
import { existsSync, realpathSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { isAbsolute, join, relative, resolve } from "node:path";
import { withTemporaryFolder } from "../../support/temporary-folder";
import { UserError } from "../../support/errors";
import { stringAt } from "../../support/json";
import { findProgram, variableFor } from "../../toolchain";
import type { InputNote, ManifestSet } from "../manifest";
import { parseManifests } from "../parse";
import { runRenderer } from "../renderer";
import { failureNotes, manualPipeline } from "./failure";
import { canonicalPath, type Kustomization, withIncluded } from "./kustomization";
import { Tracer } from "./trace";

const remote = /^([a-z][\w+.-]*:\/\/|git::|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;

export async function buildKustomization(root: Kustomization): Promise<Partial<ManifestSet>> {
  const file = root.source.name;
  if (stringAt(root.document?.value, "kind") === "Component") {
    return { skipped: [{ file, reason: "a component that no kustomization in the input includes" }] };
  }
  const errors = remoteReferenceErrors(root);
  if (errors.length > 0) return { errors };
  try {
    return await withTemporaryFolder([], (scratch) => build(root, realpathSync.native(scratch)));
  } catch (error) {
    if (error instanceof UserError) return { errors: [{ file, reason: error.message }] };
    throw error;
  }
}

/** kustomize reports each object's origin only if a kustomization asks, so a wrapper that does includes the user's. */
async function build(root: Kustomization, scratch: string): Promise<Partial<ManifestSet>> {
  const [program, command] = requireKustomize();
  const folder = canonicalPath(root.folder);
  const wrapper = { resources: [relative(scratch, folder)], buildMetadata: ["originAnnotations"] };
  await writeFile(join(scratch, "kustomization.yaml"), JSON.stringify(wrapper));
  const env = { KUBECONFIG: join(scratch, "none"), KUBERC: "off" };
  const { status, stdout, stderr } = await runRenderer(program, [command, scratch], { env });
  if (status !== 0) return { errors: failureNotes(stderr, root) };

  const tracer = new Tracer(root, (origin) => {
    const file = resolve(scratch, origin);
    const shown = join(root.folder, relative(folder, file));
    // ".." does not lead back through a symbolic link.
    return canonicalPath(shown) === canonicalPath(file) ? shown : isAbsolute(root.folder) ? file : relative(".", file);
  });
  const built = parseManifests({ name: root.source.name, text: stdout });
  return {
    manifests: built.manifests.map(({ document }) => tracer.manifestOf(document)),
    errors: [...built.errors, ...built.skipped].map(({ file, reason }) => ({
      file,
      reason: `in what it builds, ${reason}`,
    })),
  };
}

function requireKustomize(): [program: string, command: string] {
  const kustomize = findProgram("kustomize");
  if (kustomize !== undefined) return [kustomize, "build"];
  const kubectl = findProgram("kubectl");
  if (kubectl !== undefined) return [kubectl, "kustomize"];
  throw new UserError(
    "a kustomization needs kustomize or kubectl, and no suitable copy is on PATH; " +
      `install one (https://kubernetes.io/docs/tasks/tools/), or name a copy in ${variableFor("kustomize")}`,
  );
}

function remoteReferenceErrors(root: Kustomization): InputNote[] {
  const reason =
    "kustomize would download this, and nothing is downloaded here; " +
    `keep a copy in the tree, or run ${manualPipeline(root)}`;
  return withIncluded(root).flatMap(({ source, document, references }) =>
    references
      .filter(
        ({ written, path, file }) =>
          remote.test(path.at(-2) === "files" ? written.replace(/^[^=:]*=/, "") : written) && !existsSync(file),
      )
      .map(({ path }) => ({ file: source.name, position: document?.locate(path), reason })),
  );
}
