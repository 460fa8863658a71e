// The resource names without a prefix that a ResourceQuota, and so also a LimitRange, may use.

export const OBJECT_COUNTS: readonly string[] = [
  "configmaps",
  "persistentvolumeclaims",
  "pods",
  "replicationcontrollers",
  "resourcequotas",
  "secrets",
  "services",
  "services.loadbalancers",
  "services.nodeports",
];

const AMOUNT = /^(((requests|limits)\.)?(cpu|memory|ephemeral-storage)$|requests\.storage$|(requests\.)?hugepages-)/;

export function isQuotaResource(name: string): boolean {
  return OBJECT_COUNTS.includes(name) || AMOUNT.test(name);
}
