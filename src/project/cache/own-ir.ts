// The IR of the user's policies. They share one entry, because any of their files may declare a kind that another uses.
import type ts from "typescript";
import type { Compilation } from "../../compiler";
import { deserialize, serialize } from "../../model/ir/serialize";
import { packageRoot } from "../../support/package-root";
import { CacheEntry } from "../../toolchain/cache";
import { libraryRoot, type OwnSources } from "../sources";
import { compilerDigest } from "./compiler-digest";
import { contentDependency, type FileDependency, isCurrent, type Provenance, queryFile } from "./dependencies";
import { frontEnd } from "./front-end";

export type OwnIr = Compilation & Provenance;

/** These decide what a policy's types mean, and a user can update them without updating the compiler. */
const TYPE_PACKAGES = ["typescript", "kubernetes-models"];

export function ownIr(own: OwnSources): OwnIr {
  const entry = new CacheEntry("policies-ir", [compilerDigest(), packageRoot, own.root]);
  const text = entry.read()?.toString();
  const cached = text === undefined ? undefined : (deserialize(text) as OwnIr);
  if (cached && isCurrent(cached, own.files)) return cached;

  const compiled = compile(own);
  if (compiled.diagnostics.every(({ severity }) => severity !== "error")) entry.write(Buffer.from(serialize(compiled)));
  return compiled;
}

function compile({ root, files }: OwnSources): OwnIr {
  const recorded = [
    ...[root, ...files].map((path) => queryFile("realPath", path)),
    ...TYPE_PACKAGES.map((name) => queryFile("text", require.resolve(`${name}/package.json`))),
  ];
  const { policies, diagnostics, texts } = frontEnd().compileFiles(files, [root, libraryRoot], (host) =>
    recordingHost(host, recorded),
  );
  const all = [...recorded, ...[...texts].map(([file, text]) => contentDependency(file, text))];
  const dependencies = [...new Map(all.map((dependency) => [JSON.stringify(dependency), dependency])).values()];
  return { policies, diagnostics, dependencies, files };
}

/** Records every step of import resolution. Failed lookups count too, because a new file can shadow an old one. */
function recordingHost(host: ts.CompilerHost, dependencies: FileDependency[]): ts.CompilerHost {
  const { OUR_DECLARATIONS } = frontEnd();
  function record(dependency: FileDependency): FileDependency[2] {
    // These packages have thousands of files, so each package.json stands for the rest.
    const [, path] = dependency;
    if (!OUR_DECLARATIONS.test(path) || path.endsWith("/package.json")) dependencies.push(dependency);
    return dependency[2];
  }
  return {
    ...host,
    fileExists: (path) => record(queryFile("isFile", path)) === true,
    directoryExists: (path) => record(queryFile("isFolder", path)) === true,
    realpath(path): string {
      record(queryFile("realPath", path));
      return host.realpath?.(path) ?? path;
    },
    readFile(path): string | undefined {
      const text = host.readFile(path);
      record(contentDependency(path, text));
      return text;
    },
  };
}
