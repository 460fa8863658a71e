import { metadataName } from "../../kubernetes/review";
import { UserError } from "../../support/errors";
import type { JsonObject } from "../../support/json";
import type { ClusterReader } from "../../toolchain/kubectl";

/** The Namespaces that the user may get. A misspelt name is an error, or it would seem that nothing is there. */
export async function requireNamespaces(
  reader: ClusterReader,
  names: readonly string[],
): Promise<readonly JsonObject[]> {
  const { objects, refusals } = await reader.find(
    names.map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } })),
  );
  const missing = names.find((name) => !objects.some((object) => metadataName(object) === name));
  if (missing === undefined || refusals.length > 0) return objects;
  throw new UserError(`the cluster of the ${reader.name} has no namespace "${missing}"; name one that exists`);
}
