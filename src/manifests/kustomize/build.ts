// Runs `kustomize build`, without plugins and without downloads.
import { existsSync, realpathSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import nodePath, { isAbsolute, join, relative, resolve } from "node:path";
import { withTemporaryFolder } from "../../support/temporary-folder";
import { UserError } from "../../support/errors";
import { once } from "../../support/memo";
import { findProgram, variableFor, whyNotFound } from "../../toolchain";
import type { InputNote, ManifestSet } from "../manifest";
import { parseManifests } from "../parse";
import { runRenderer } from "../renderer";
import { failureNotes, manualPipeline } from "./failure";
import { canonicalPath, isComponent, type Kustomization, withIncluded } from "./kustomization";
import { Tracer } from "./trace";

const remote = /^([a-z][\w+.-]*:\/\/|git::|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;

/** The first whose kustomize knows `buildMetadata`. */
const KUBECTL_FOR_KUSTOMIZE = "1.23.0";

const BUILDS_NOTHING = "a kustomization that builds no object";

type Kustomize = readonly [program: string, command: string];

/** Looks for kustomize once, since that runs it for its version. */
export function kustomizationBuilder(): (root: Kustomization) => Promise<Partial<ManifestSet>> {
  const kustomize = once(requireKustomize);
  return (root) => buildKustomization(root, kustomize);
}

async function buildKustomization(root: Kustomization, kustomize: () => Kustomize): Promise<Partial<ManifestSet>> {
  const file = root.source.name;
  if (isComponent(root)) {
    return {
      skipped: [{ file, reason: "a component that no kustomization in the input includes", mayHideFindings: true }],
    };
  }
  const errors = remoteReferenceErrors(root);
  if (errors.length > 0) return { errors };
  try {
    return await withTemporaryFolder([], (scratch) => build(root, kustomize(), realpathSync.native(scratch)));
  } catch (error) {
    if (error instanceof UserError) return { errors: [{ file, reason: error.message }] };
    throw error;
  }
}

/**
 * kustomize reports each object's origin only if a kustomization asks, so a wrapper that does includes the user's.
 * kustomize takes only a relative path there, and on Windows none leads to another drive. There is no wrapper then.
 */
export function wrapperFor(scratch: string, folder: string, paths: typeof nodePath = nodePath): string | undefined {
  const path = paths.relative(scratch, folder);
  return paths.isAbsolute(path)
    ? undefined
    : JSON.stringify({ resources: [path], buildMetadata: ["originAnnotations"] });
}

async function build(
  root: Kustomization,
  [program, command]: Kustomize,
  scratch: string,
): Promise<Partial<ManifestSet>> {
  const folder = canonicalPath(root.folder);
  const wrapper = wrapperFor(scratch, folder);
  if (wrapper !== undefined) await writeFile(join(scratch, "kustomization.yaml"), wrapper);
  const target = wrapper === undefined ? folder : scratch;
  const env = { KUBECONFIG: join(scratch, "none"), KUBERC: "off" };
  const { status, stdout, stderr } = await runRenderer(program, [command, target], { env });
  if (status !== 0) return { errors: failureNotes(stderr, root) };

  const tracer = new Tracer(root, (origin) => {
    const file = resolve(target, origin);
    const shown = join(root.folder, relative(folder, file));
    // ".." does not lead back through a symbolic link.
    return canonicalPath(shown) === canonicalPath(file) ? shown : isAbsolute(root.folder) ? file : relative(".", file);
  });
  const built = parseManifests({ name: root.source.name, text: stdout });
  if (stdout.trim() === "")
    return { skipped: [{ file: root.source.name, reason: BUILDS_NOTHING, mayHideFindings: true }] };
  return {
    manifests: built.manifests.map(({ document }) => tracer.manifestOf(document)),
    errors: [...built.errors, ...built.skipped].map(({ file, reason }) => ({
      file,
      reason: `in what it builds, ${reason}`,
    })),
  };
}

function requireKustomize(): Kustomize {
  const kustomize = findProgram("kustomize");
  if (kustomize !== undefined) return [kustomize, "build"];
  const kubectl = findProgram("kubectl", KUBECTL_FOR_KUSTOMIZE);
  if (kubectl !== undefined) return [kubectl, "kustomize"];
  throw new UserError(
    `a kustomization needs kustomize, or kubectl ${KUBECTL_FOR_KUSTOMIZE} or later, ` +
      `but ${whyNotFound("kustomize")}, and ${whyNotFound("kubectl", KUBECTL_FOR_KUSTOMIZE)}; ` +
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
