// The spec of a PersistentVolumeClaim, which templates for claims have too.
import { type Kinds, type Quantity, units, type Server } from "gatewright";
import { checkAccessModes } from "./access-modes";
import { isEnabled } from "./feature-gates";
import { checkSelector, checkString, type Deny } from "./field-checks";
import { dnsLabelError, dnsSubdomainError } from "./names";

export type ClaimSpec = NonNullable<Kinds["PersistentVolumeClaim"]["spec"]>;

type DataSource = NonNullable<ClaimSpec["dataSourceRef"]>;

/** Checks the spec of a claim template. `path` is the field path of the spec. */
export function checkClaimSpec(deny: Deny, path: string, spec: ClaimSpec, server: Server): void {
  checkClaimRequest(deny, path, spec, server);
  checkDataSources(deny, path, spec);
}

export function checkClaimRequest(deny: Deny, path: string, spec: ClaimSpec, server: Server): void {
  checkAccessModes(deny, path, spec);
  checkStorage(deny, `${path}.resources.requests`, spec.resources?.requests, spec);
  checkSelector(deny, `${path}.selector`, spec.selector);
  checkString(deny, path, spec, "storageClassName", dnsSubdomainError);
  if (isEnabled(server, "VolumeAttributesClass")) {
    checkString(deny, path, spec, "volumeAttributesClassName", dnsSubdomainError);
  }
}

/** `path` is the field path of `quantities`. If they are absent, the finding points at `spec`. */
export function checkStorage(
  deny: Deny,
  path: string,
  quantities: Record<string, Quantity> | undefined,
  spec: object,
): void {
  const storage = quantities?.storage;
  if (storage === undefined) {
    deny(`${path}.storage is missing; set it to a size, such as 1Gi`, quantities ?? spec);
  } else if ((units(storage) ?? 1) <= 0) {
    deny(`${path}.storage is ${storage}; use a size above zero`, quantities, "storage");
  }
}

export function checkDataSources(deny: Deny, path: string, spec: ClaimSpec): void {
  const { dataSource, dataSourceRef } = spec;
  const field = dataSourceRef ? "dataSourceRef" : "dataSource";
  const source: DataSource | undefined = dataSourceRef ?? dataSource;
  if (!source) return;
  const error =
    dataSource && !isSame(dataSource, source)
      ? "differs from dataSource; keep only dataSourceRef"
      : sourceError(source);
  if (error !== undefined) deny(`${path}.${field} ${error}`, spec, field);
}

function isSame(a: DataSource, b: DataSource): boolean {
  return a.apiGroup === b.apiGroup && a.kind === b.kind && a.name === b.name && (b.namespace ?? "") === "";
}

function sourceError({ apiGroup = "", kind, namespace = "" }: DataSource): string | undefined {
  if (apiGroup === "" && kind !== "" && kind !== "PersistentVolumeClaim") {
    return `has the kind "${kind}" but no apiGroup; set its group, or use PersistentVolumeClaim`;
  }
  const groupError = apiGroup === "" ? undefined : dnsSubdomainError(apiGroup);
  if (groupError !== undefined) return `has the apiGroup "${apiGroup}", which ${groupError}`;
  const namespaceError = namespace === "" ? undefined : dnsLabelError(namespace);
  return namespaceError === undefined ? undefined : `has the namespace "${namespace}", which ${namespaceError}`;
}
