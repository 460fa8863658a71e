// The IR of the library's policies. The package ships it, and a policy whose sources were edited is compiled again.
import { normalize, sep } from "node:path";
import type { Compilation } from "../../compiler";
import { inSourceOrder } from "../../compiler/diagnostic-order";
import { compareCodePoints } from "../../support/json";
import { sdkFolder } from "../../support/package-root";
import { libraryRoot, librarySources, typeScriptFiles } from "../sources";
import { sourceText } from "./dependencies";
import { frontEnd } from "./front-end";
import { LibraryStore, type Texts } from "./library-store";

/** The text of every source file of the library and the SDK. */
export function libraryTexts(): Texts {
  const files = [...librarySources(), ...typeScriptFiles(sdkFolder)].sort(compareCodePoints);
  return new Map(files.map((file) => [file, sourceText(file)]));
}

/** The policies that these files define. Only those that are neither shipped nor cached are compiled. */
export function libraryIr(files: readonly string[], store = new LibraryStore(libraryTexts())): Compilation {
  const { texts } = store;
  const found = new Map(files.map((file) => [file, store.read(file)]));
  const missing = files.filter((file) => !found.get(file));
  const compiled = missing.length > 0 ? frontEnd().compileFiles(missing, [libraryRoot]) : undefined;
  if (compiled) {
    const fresh = new Map(
      [...compiled.warnings].map(([policy, warnings]) => [
        normalize(policy.span.file),
        { policy: { ...policy, isFromLibrary: true }, warnings },
      ]),
    );
    for (const [file, ir] of fresh) found.set(file, ir);
    // The keys do not describe a file that was edited meanwhile, or one from outside the library.
    const isDescribed = ([file, text]: [string, string]): boolean =>
      texts.has(file) ? texts.get(file) === text : file.endsWith(".d.ts") && file.includes(`${sep}node_modules${sep}`);
    if ([...compiled.texts].every(isDescribed)) store.write(fresh);
  }
  const all = [...found.values()].filter((ir) => ir !== undefined);
  return {
    policies: all.map(({ policy }) => policy),
    diagnostics: inSourceOrder([...all.flatMap(({ warnings }) => warnings), ...(compiled?.diagnostics ?? [])]),
  };
}
