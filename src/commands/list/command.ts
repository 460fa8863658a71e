import { Cluster } from "../../kubernetes/cluster";
import { describeNote } from "../../manifests/notes";
import { readClusterPaths } from "../../project/cluster/sources";
import type { SelectorOptions } from "../../project/selection";
import { describeUnusedExemption } from "../../report/wording";
import { UserError } from "../../support/errors";
import { EXIT, type ExitStatus, formatOptionsFor, print, tell } from "../shared/terminal";
import { noteUnnamed } from "../shared/unnamed";
import { listMarkdown, listText, rowsOf } from "./table";
import { loadCatalogue } from "../catalogue/load";
import { type PageOptions, printPage } from "../catalogue/print-page";
import { requirementsPage } from "./requirements";

export interface ListOptions extends SelectorOptions, PageOptions {
  readonly all?: boolean;
  readonly namespace?: string;
  readonly cluster?: readonly string[];
}

export async function runList(options: ListOptions): Promise<ExitStatus> {
  const { all = false, namespace, cluster, format } = options;
  if (cluster && namespace === undefined) throw new UserError("--cluster needs --namespace NS");
  const catalogue = await loadCatalogue(options);
  if (!all) noteUnnamed(catalogue);
  if (!all && catalogue.instances.length + catalogue.checks.length === 0) {
    throw new UserError("no policy is on; to see those that are off, run: gatewright list --all");
  }

  if (namespace !== undefined) {
    const { manifests, skipped } = await readClusterPaths(cluster ?? [], catalogue.profile);
    for (const note of skipped) tell(`skipped: ${describeNote(note)}`);
    for (const exemption of catalogue.expired) tell(`note: ${describeUnusedExemption({ exemption, why: "expired" })}`);
    return printPage(await requirementsPage(namespace, Cluster.of(manifests), catalogue), options);
  }
  const rows = await rowsOf(catalogue, all);
  if (format === "markdown") return printPage(listMarkdown(rows), options);
  return print([listText(rows, formatOptionsFor(process.stdout))], EXIT.ok);
}
