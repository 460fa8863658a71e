import { constraintLookups } from "../../admission/checks/server-gatekeeper/synced-objects";
import { kindOf } from "../../kubernetes/inventory";
import { refuseToOverwrite, snapshotText, writeSnapshot } from "../../project/cluster/snapshot/format";
import { takeSnapshot } from "../../project/cluster/snapshot/take";
import { loadSelection } from "../../project/load-cached";
import type { SelectorOptions } from "../../project/selection";
import { UserError } from "../../support/errors";
import { type JsonObject, stringAt } from "../../support/json";
import { counted, firstFew } from "../../support/wording";
import { Kubectl } from "../../toolchain/kubectl";
import { EXIT, type ExitStatus, print, tell } from "../shared/terminal";

export interface SnapshotOptions extends SelectorOptions {
  readonly context: string;
  readonly out: string;
  readonly namespace?: readonly string[];
  readonly minimal?: boolean;
}

export async function runSnapshot(options: SnapshotOptions): Promise<ExitStatus> {
  const { context, out, namespace = [], minimal = false } = options;
  if (out === "") throw new UserError("--out needs the name of a file");
  if (out !== "-") refuseToOverwrite(out);
  const kubectl = new Kubectl(context);
  const { instances, policyOfKind } = await loadSelection(options);
  const { snapshot, unread, revealing } = await takeSnapshot(kubectl, {
    lookups: instances.flatMap(({ policy }) => policy.lookups),
    lookupsOf: (policies) => constraintLookups(policies, policyOfKind),
    namespaces: [...new Set(namespace)],
    minimal,
  });
  const text = snapshotText(snapshot);

  const [reason] = unread.values();
  if (reason !== undefined) {
    tell(
      `note: ${counted(unread.size, "kind")} (${firstFew([...unread.keys()])}) could not be read in full; check will name each one that it needs`,
    );
    tell(`  for example: ${reason}`);
    if (namespace.length === 0) tell("  help: if you may read only some namespaces, name them with --namespace");
  }
  if (revealing.length > 0) {
    tell(`note: the snapshot has a copy of a Secret's value in ${firstFew([...new Set(revealing.map(titleOf))])}`);
    tell("  help: keep the file as private as the Secret, or refer to the Secret there instead of repeating its value");
  }
  if (!snapshot.server.schemas) tell("note: the server gave no OpenAPI, so check will use its own schemas");
  if (out === "-") return print([text], EXIT.ok);
  writeSnapshot(out, text);
  tell(`Wrote ${counted(snapshot.objects.length, "object")} of Kubernetes ${snapshot.server.version} to ${out}.`);
  return EXIT.ok;
}

function titleOf(object: JsonObject): string {
  const names = ["namespace", "name"].flatMap((key) => stringAt(object, "metadata", key) ?? []);
  return `${kindOf(object)} ${names.join("/")}`;
}
