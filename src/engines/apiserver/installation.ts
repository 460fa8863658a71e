// Generated policies in a test server. A policy evaluates a request only if the user is in a group named after it.
import type { ApiClient } from "../../toolchain/test-server";
import { waitFor } from "../../toolchain/test-server/wait";
import { type JsonObject, stringAt } from "../../support/json";
import { arrayAt, objectAt } from "../../kubernetes/review";
import type { AdmissionObjects } from "../../targets/vap";
import { warningsFrom } from "./messages";

const API_VERSION = "admissionregistration.k8s.io/v1";
const COLLECTIONS = ["validatingadmissionpolicies", "validatingadmissionpolicybindings"];

/** A policy whose message is the resourceVersion of the Namespace that the server passes to policies. */
const SENTINEL: AdmissionObjects = {
  policy: {
    apiVersion: API_VERSION,
    kind: "ValidatingAdmissionPolicy",
    spec: {
      matchConstraints: {
        resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] }],
      },
      validations: [
        { expression: "false", messageExpression: "string(dyn(namespaceObject).metadata.resourceVersion)" },
      ],
    },
  },
  binding: { apiVersion: API_VERSION, kind: "ValidatingAdmissionPolicyBinding" },
};

/** Names are never reused, because a deleted policy stays in force for a while. */
let nameCount = 0;

export class Installation {
  private sentinel = "";

  constructor(private readonly server: ApiClient) {}

  /** Returns the policy's name, or rejects if the server refuses it. It is in force after `waitUntilActive`. */
  async add({ policy, binding }: AdmissionObjects, action: "Warn" | "Deny"): Promise<string> {
    const name = `trial-${++nameCount}`;
    const isSelected = { name: "asked-for", expression: `'${name}' in request.userInfo.groups` };
    const matchConditions = [isSelected, ...arrayAt(policy, "spec", "matchConditions")];
    // Evaluation errors must be visible here, even for a policy that would ignore them in a real cluster.
    const settings = { ...objectAt(policy, "spec"), matchConditions, failurePolicy: "Fail" };
    await this.server.create({ ...policy, metadata: { name }, spec: settings });
    const spec = { ...objectAt(binding, "spec"), policyName: name, validationActions: [action] };
    await this.server.create({ ...binding, metadata: { name }, spec });
    return name;
  }

  /** The server activates policies in creation order, so once a new one responds, all earlier ones are active. */
  async waitUntilActive(): Promise<void> {
    const sentinel = await this.add(SENTINEL, "Warn");
    const responds = async (): Promise<boolean> => (await this.sentinelMessage(sentinel, "default")) !== undefined;
    await waitFor("the policies to take effect", responds);
    this.sentinel = sentinel;
  }

  /** Policies read Namespaces from a cache, so this waits until the cache has the stored version. */
  async waitForNamespace(stored: JsonObject): Promise<void> {
    const [name = "", version] = ["name", "resourceVersion"].map((key) => stringAt(stored, "metadata", key));
    await waitFor(`the Namespace ${name}`, async () => (await this.sentinelMessage(this.sentinel, name)) === version);
  }

  /** Removes all policies, because even one that a request does not select slows that request down. */
  async clear(): Promise<void> {
    await Promise.all(COLLECTIONS.map((plural) => this.server.request("DELETE", `/apis/${API_VERSION}/${plural}`)));
  }

  private async sentinelMessage(sentinel: string, namespace: string): Promise<string | undefined> {
    const probe = { apiVersion: "v1", kind: "ConfigMap", metadata: { generateName: "probe-", namespace } };
    const { warnings } = await this.server.dryRun(probe, { as: "probe", groups: [sentinel, "system:masters"] });
    return warningsFrom(sentinel, warnings)[0];
  }
}
