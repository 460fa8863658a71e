// The spec of a PersistentVolumeClaim, which templates for claims have too.
import { type Kinds, type Quantity, units } from "gatewright";
import { checkAccessModes } from "./access-modes";
import { checkSelector, checkText, type Deny } from "./field-checks";
import { dnsLabelFault, dnsSubdomainFault } from "./names";

export type ClaimSpec = NonNullable<Kinds["PersistentVolumeClaim"]["spec"]>;

type DataSource = NonNullable<ClaimSpec["dataSourceRef"]>;

/** For a template. `path` is that of the spec. */
export function checkClaimSpec(deny: Deny, path: string, spec: ClaimSpec): void {
  checkClaimRequest(deny, path, spec);
  checkDataSources(deny, path, spec);
}

export function checkClaimRequest(deny: Deny, path: string, spec: ClaimSpec): void {
  checkAccessModes(deny, path, spec);
  checkStorage(deny, `${path}.resources.requests`, spec.resources?.requests, spec);
  checkSelector(deny, `${path}.selector`, spec.selector);
  checkText(deny, path, spec, "storageClassName", dnsSubdomainFault);
  checkText(deny, path, spec, "volumeAttributesClassName", dnsSubdomainFault);
}

/** `path` is that of the quantities, and `spec` is where to point if there are none. */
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
  const fault =
    dataSource && !isSame(dataSource, source)
      ? "differs from dataSource; keep only dataSourceRef"
      : sourceFault(source);
  if (fault !== undefined) deny(`${path}.${field} ${fault}`, spec, field);
}

function isSame(a: DataSource, b: DataSource): boolean {
  return a.apiGroup === b.apiGroup && a.kind === b.kind && a.name === b.name && (b.namespace ?? "") === "";
}

function sourceFault({ apiGroup = "", kind, namespace = "" }: DataSource): string | undefined {
  if (apiGroup === "" && kind !== "" && kind !== "PersistentVolumeClaim") {
    return `has the kind "${kind}" but no apiGroup; set its group, or use PersistentVolumeClaim`;
  }
  const groupFault = apiGroup === "" ? undefined : dnsSubdomainFault(apiGroup);
  if (groupFault !== undefined) return `has the apiGroup "${apiGroup}", which ${groupFault}`;
  const namespaceFault = namespace === "" ? undefined : dnsLabelFault(namespace);
  return namespaceFault === undefined ? undefined : `has the namespace "${namespace}", which ${namespaceFault}`;
}
