import { Cluster } from "../../src/kubernetes/cluster";
import { withDefaults } from "../../src/apiserver/defaults";
import type { ApiServer } from "../../src/toolchain/test-server";
import type { PolicyInstance } from "../../src/model/policy";
import { Installation } from "../../src/engines/apiserver/installation";
import { tells, warningFrom } from "../../src/engines/apiserver/messages";
import { serveCustomKinds } from "../../src/engines/apiserver/prerequisites";
import { loadReference } from "../../src/engines/reference";
import { type JsonObject, stringAt } from "../../src/support/json";
import { groupAndKind } from "../../src/kubernetes/kinds";
import { arrayAt, objectAt, reviewOf } from "../../src/kubernetes/review";
import type { Manifest } from "../../src/manifests";
import { placeOfManifest } from "../../src/manifests/inputs";
import { stageOf } from "../../src/project/selection/presets";
import { admissionOf } from "../../src/targets/vap";
import type { Outcome } from "./suite";

const CARRIER = { apiVersion: "example.com/v1", kind: "Carrier", metadata: { name: "carrier" } };
const RULE = { apiGroups: ["example.com"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["*"] };
/** A text, or else a mention of the object or of its kind. */
const TOKEN = /\br'[^']*'|'(?:[^'\\]|\\.)*'|(?<![.\w]|\.\?)(?:object|request(?=\.kind\.))\b/g;

export interface Refused {
  readonly instance: PolicyInstance;
  readonly manifests: readonly Manifest[];
}

/**
 * The CEL of a policy whose denied fixtures the server refuses before any policy runs. Here it finds each of them inside
 * a custom resource, with our own model of the server's defaults.
 */
export async function carriedFixtures(server: ApiServer, refused: readonly Refused[]): Promise<Outcome> {
  await serveCustomKinds(server, [reviewOf(CARRIER) ?? []].flat(), []);
  const installation = new Installation(server);
  const names: string[] = [];
  for (const objects of refused.map(({ instance }) => admissionOf(instance))) {
    if ("obstacle" in objects) throw new Error(objects.obstacle);
    names.push(await installation.add({ ...objects, policy: forCarrier(objects.policy) }, "Warn"));
  }
  const reference = await loadReference(
    refused.map(({ instance }, at) => ({ ...instance, policy: { ...instance.policy, id: names[at] ?? "" } })),
  );
  await installation.settle();

  let ignored = 0;
  async function faultsOf(name: string, { policy }: PolicyInstance, manifest: Manifest): Promise<string[]> {
    const review = reviewOf(manifest.document);
    const object = review ? withDefaults(review, "default", new Cluster([])) : {};
    const carrier = { ...CARRIER, object, request: { kind: groupAndKind(review?.kind ?? "") } };
    const { warnings } = await server.dryRun(carrier, { as: "carrier", groups: [name] });
    const findings = reference.findings(object, {}, new Set([name])).map(({ message }) => message);
    const message = warningFrom(name, warnings);
    // As it is shipped, such a policy then says nothing, and the server's own refusal stands.
    if (stageOf(policy.id) === "validation" && message?.endsWith("actual cost limit exceeded")) {
      ignored++;
      return [];
    }
    const fault = `${placeOfManifest(manifest)}: the CEL says ${JSON.stringify(message)}, not ${JSON.stringify(findings)}`;
    return tells(message, findings) ? [] : [fault];
  }
  const faults = await Promise.all(
    refused.flatMap(({ instance, manifests }, at) => manifests.map((one) => faultsOf(names[at] ?? "", instance, one))),
  );
  await installation.clear();
  const failures = faults.flat();
  return {
    report: [
      `Refused fixtures that agree inside a custom resource: ${faults.length - failures.length - ignored} of ${faults.length}; ${ignored} over a cost limit that their policy ignores`,
    ],
    failures,
  };
}

function forCarrier(policy: JsonObject): JsonObject {
  const variables = arrayAt(policy, "spec", "variables").map((variable) => ({
    name: stringAt(variable, "name") ?? "",
    expression: (stringAt(variable, "expression") ?? "").replace(TOKEN, (token) =>
      token.endsWith("'") ? token : `object.${token}`,
    ),
  }));
  const matching = { matchConstraints: { resourceRules: [RULE] }, matchConditions: [] };
  return { ...policy, spec: { ...objectAt(policy, "spec"), ...matching, variables } };
}
