// What stops Helm before it sends any object: it cannot store the new revision, or cannot go on from the last one.
import { versionOf } from "../../../apiserver/crd/versions";
import { kindOf } from "../../../kubernetes/inventory";
import { builtInGroups, servedKindsOf } from "../../../kubernetes/profiles/apis";
import { groupOf, metadataName } from "../../../kubernetes/review";
import { appliesServerSide } from "../../../manifests/helm/roles";
import { type HelmRelease, manifestWithoutText, type SourceFile } from "../../../manifests/manifest";
import { stringAt } from "../../../support/json";
import { firstFew } from "../../../support/wording";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import type { HelmCommand } from "../../context/helm-steps";
import { hasNamespace } from "../../context/namespaces";
import { admissionContextOf } from "../../context/submissions";

const MAX_SECRET_BYTES = 2 ** 20;

/** Go compresses a little differently, and the estimate leaves out notes and timestamps. */
const SIZE_MARGIN = 0.03;

type Fault = Pick<CheckFinding, "level" | "message" | "help">;

export function releaseFindings(command: HelmCommand, context: AdmissionContext): CheckFinding[] {
  const { helm, release } = command;
  // A simulated upgrade would only repeat what its install has found.
  if (release === "upgrade" && !helm.stored) return [];
  const faults = [...sizeFaults(helm), ...statusFaults(helm), ...removedApiFaults(helm, context)];
  const records = faults.length > 0 ? recordOf(command) : [];
  return [
    ...records.flatMap((submission) => faults.map((fault) => ({ submission, path: [], ...fault }))),
    ...(helm.stored ? [] : ownNamespaceFindings(command, context)),
  ];
}

/** The Secret that Helm would create for the new revision. */
function recordOf({ helm, release, submissions, unsent }: HelmCommand): readonly Submission[] {
  const revision = helm.stored ? (helm.stored.revision ?? 1) + 1 : 1;
  const metadata = { name: `sh.helm.release.v1.${helm.name}.v${revision}`, namespace: helm.namespace };
  const root = [...submissions, ...unsent][0]?.manifest.rendering?.root ?? "";
  const source: SourceFile = helm.source ?? { name: root, text: "" };
  const manifest = manifestWithoutText(source, { apiVersion: "v1", kind: "Secret", metadata });
  return admissionContextOf([{ ...manifest, rendering: { root, releases: [release] } }], [], undefined).submissions;
}

function sizeFaults({ record }: HelmRelease): Fault[] {
  if (!record || record.bytes < MAX_SECRET_BYTES * (1 - SIZE_MARGIN)) return [];
  const isCertain = record.bytes > MAX_SECRET_BYTES * (1 + SIZE_MARGIN);
  const largest = record.largest.length > 0 ? ` The most room goes to ${firstFew(record.largest)}.` : "";
  return [
    {
      level: isCertain ? "deny" : "warn",
      message: `Helm stores the chart's files and all that it renders in this Secret, which would be ${isCertain ? "over" : "at about"} the limit of 1 MiB; list the files that no template needs in .helmignore, or split the chart`,
      help: `Helm ${isCertain ? "will" : "may"} print: data: Too long: may not be more than ${MAX_SECRET_BYTES} bytes\nIt would have about ${Math.round(record.bytes / 1024)} KiB.${largest}`,
    },
  ];
}

function statusFaults({ stored, name }: HelmRelease): Fault[] {
  if (stored?.status === "uninstalling") {
    const message = `the release is being uninstalled; wait until that command ends or, if it was interrupted, run helm uninstall ${name}`;
    return [{ level: "deny", message, help: `Helm will print: "${name}" has no deployed releases` }];
  }
  if (!stored?.status?.startsWith("pending-")) return [];
  const fix = stored.status === "pending-install" ? "uninstall" : "rollback";
  const message = `the last revision of the release is ${stored.status}; wait until that command ends or, if it was interrupted, run helm ${fix} ${name}`;
  return [
    { level: "deny", message, help: "Helm will print: another operation (install/upgrade/rollback) is in progress" },
  ];
}

function removedApiFaults({ stored }: HelmRelease, { profile, before }: AdmissionContext): Fault[] {
  const served = new Map(stored?.objects && Object.entries(servedKindsOf(profile)));
  return (stored?.objects ?? []).flatMap((object): Fault[] => {
    const [apiVersion = "", kind = ""] = [stringAt(object, "apiVersion"), stringAt(object, "kind")];
    const isBuiltIn = groupOf(apiVersion) === "extensions" || builtInGroups().has(groupOf(apiVersion));
    const definition = before.definitionOf(kindOf(object));
    const isServed = definition
      ? versionOf(object, definition)?.isServed
      : !isBuiltIn || served.get(apiVersion)?.includes(kind);
    if (isServed) return [];
    const fix = definition
      ? "have its CRD serve that version until this upgrade is done, or rewrite the stored manifest with the mapkubeapis plugin and a --mapfile"
      : "rewrite the stored manifest with the mapkubeapis plugin";
    const message = `the deployed revision has the ${kind} "${metadataName(object)}" in ${apiVersion}, which the cluster no longer serves; ${fix}`;
    return [
      {
        level: "deny",
        message,
        help: "Helm will print: unable to build kubernetes objects from current release manifest",
      },
    ];
  });
}

/** Helm stores the release in its namespace before it creates anything. */
function ownNamespaceFindings({ helm, steps }: HelmCommand, { before, apply }: AdmissionContext): CheckFinding[] {
  const own = steps.find(
    ({ submission: { review } }) => review.kind === "Namespace" && metadataName(review.subject) === helm.namespace,
  );
  if (!own || hasNamespace(before, helm.namespace)) return [];
  const canAdopt = appliesServerSide(helm, apply?.mode);
  const fix = canAdopt
    ? "install with --create-namespace"
    : "remove it from the chart, and install with --create-namespace";
  return [
    {
      submission: own.submission,
      level: canAdopt ? "warn" : "deny",
      path: ["metadata", "name"],
      message: `the chart creates the release's own namespace, but Helm needs that before it creates anything; ${fix}`,
      help: `Helm will print: failed to create: namespaces "${helm.namespace}" not found${canAdopt ? "" : "\nWith --create-namespace alone, it will print that the namespace already exists."}`,
    },
  ];
}
