// Makes `.Capabilities.APIVersions.Has` answer as it would in a cluster.
import { BUILT_IN_KINDS, groupAndKind } from "../../kubernetes/kinds";
import { groupOf } from "../../kubernetes/review";
import type { Chart } from "./chart";

export const kubernetesVersion = "1.34.0";

const servedKinds = [
  ...Object.entries(BUILT_IN_KINDS),
  ["autoscaling/HorizontalPodAutoscaler", { version: "v1" }] as const,
].map(([key, { version }]) => ({ ...groupAndKind(key), version }));
const builtInGroups = new Set([...servedKinds.map(({ group }) => group), "extensions"]);
const question = /(?<=APIVersions\.Has\s+")[\w.]+\/v\w+(?=")/g;

/** A cluster tells Helm of its kinds too, and charts ask for them: `Has "policy/v1/PodDisruptionBudget"`. */
export function servedApiVersions(others: readonly string[]): string[] {
  const builtIn = servedKinds.flatMap(({ group, version, kind }) => {
    const apiVersion = group === "" ? version : `${group}/${version}`;
    return [apiVersion, `${apiVersion}/${kind}`];
  });
  return [...new Set([...builtIn, ...others])];
}

/**
 * Offline, Helm claims every version that Kubernetes ever had, and no flag takes one away. So a chart that asks for
 * "policy/v1beta1" is rendered from a copy that asks for a version which never existed. Undefined if it needs none.
 */
export function copyWithoutRemovedVersions(chart: Chart, served: readonly string[]): [string, Buffer][] | undefined {
  const isRemoved = (version: string): boolean => builtInGroups.has(groupOf(version)) && !served.includes(version);
  if (!templatesOf(chart).some((text) => text.match(question)?.some(isRemoved))) return undefined;
  return filesOf(chart).map(([path, bytes]) => {
    if (!/(^|\/)templates\//.test(path)) return [path, bytes];
    // Of the same length, so that the columns in Helm's errors stay true.
    const text = bytes
      .toString("latin1")
      .replace(question, (version) => (isRemoved(version) ? "-".repeat(version.length) : version));
    return [path, Buffer.from(text, "latin1")];
  });
}

function templatesOf(chart: Chart): string[] {
  return [...chart.filesIn("templates").map(([, bytes]) => bytes.toString()), ...chart.subcharts.flatMap(templatesOf)];
}

/** With packed subcharts unpacked. */
function filesOf(chart: Chart): [string, Buffer][] {
  return [
    ...chart.filesIn("").filter(([path]) => !path.startsWith("charts/")),
    ...chart.subcharts.flatMap((subchart, index) =>
      filesOf(subchart).map(([path, bytes]): [string, Buffer] => [`charts/${index}/${path}`, bytes]),
    ),
  ];
}
