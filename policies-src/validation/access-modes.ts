import type { Deny } from "./field-checks";

/** `spec` is that of a claim or a volume, and `path` is its field path. */
export function checkAccessModes(deny: Deny, path: string, spec: { accessModes?: string[] }): void {
  const modes = spec.accessModes ?? [];
  if (modes.length === 0) {
    deny(`${path}.accessModes lists none; add one, such as ReadWriteOnce`, spec, "accessModes");
  } else if (modes.includes("ReadWriteOncePod") && modes.some((mode) => mode !== "ReadWriteOncePod")) {
    deny(`${path}.accessModes has ReadWriteOncePod beside another mode; keep one of them`, spec, "accessModes");
  }
}
