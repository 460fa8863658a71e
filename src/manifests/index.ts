export type {
  DuplicateKey,
  HelmRelease,
  InputNote,
  InputPath,
  Manifest,
  ManifestSet,
  Place,
  Position,
  Release,
  Rendering,
  SourceFile,
} from "./manifest";
export { joinSets, placeOf } from "./manifest";
export { parseManifests } from "./parse";
export { readManifests } from "./read";
export { renderManifests, type RenderOptions } from "./render";
