export type { DuplicateKey, InputNote, Manifest, ManifestSet, Position, SourceFile } from "./manifest";
export { parseManifests } from "./parse";
export { readManifests } from "./read";
