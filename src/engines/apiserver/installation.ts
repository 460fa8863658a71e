// Generated policies in a throw-away server. Each judges only the requests that ask for it, by a group of its name.
import type { ApiClient } from "../../toolchain/test-server";
import { waitFor } from "../../toolchain/test-server/wait";
import { type JsonObject, stringAt } from "../../support/json";
import { arrayAt, objectAt } from "../../kubernetes/review";
import type { AdmissionObjects } from "../../targets/vap";
import { warningFrom } from "./messages";

const API_VERSION = "admissionregistration.k8s.io/v1";
const COLLECTIONS = ["validatingadmissionpolicies", "validatingadmissionpolicybindings"];

/** Answers with the version of the Namespace that policies are given. */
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

/** No name is used twice, since a policy that was removed stays in force for a while. */
let namesGiven = 0;

export class Installation {
  private sentinel = "";

  constructor(private readonly server: ApiClient) {}

  /** Gives the name that it has here. Rejects if the server refuses it. It is in force after `settle`. */
  async add({ policy, binding }: AdmissionObjects, action: "Warn" | "Deny"): Promise<string> {
    const name = `trial-${++namesGiven}`;
    const isAskedFor = { name: "asked-for", expression: `'${name}' in request.userInfo.groups` };
    const matchConditions = [isAskedFor, ...arrayAt(policy, "spec", "matchConditions")];
    // An error must show here, also in a policy that would ignore it.
    const settings = { ...objectAt(policy, "spec"), matchConditions, failurePolicy: "Fail" };
    await this.server.create({ ...policy, metadata: { name }, spec: settings });
    const spec = { ...objectAt(binding, "spec"), policyName: name, validationActions: [action] };
    await this.server.create({ ...binding, metadata: { name }, spec });
    return name;
  }

  /** The server takes up policies in the order of their writing, so once a new one answers, all others do. */
  async settle(): Promise<void> {
    const sentinel = await this.add(SENTINEL, "Warn");
    await waitFor("the policies to take effect", async () => (await this.ask(sentinel, "default")) !== undefined);
    this.sentinel = sentinel;
  }

  /** Policies read Namespaces from a cache, which lags behind. */
  async settleNamespace(stored: JsonObject): Promise<void> {
    const [name = "", version] = ["name", "resourceVersion"].map((key) => stringAt(stored, "metadata", key));
    await waitFor(`the Namespace ${name}`, async () => (await this.ask(this.sentinel, name)) === version);
  }

  /** Even a policy that is not asked for slows down each request. */
  async clear(): Promise<void> {
    await Promise.all(COLLECTIONS.map((plural) => this.server.request("DELETE", `/apis/${API_VERSION}/${plural}`)));
  }

  private async ask(sentinel: string, namespace: string): Promise<string | undefined> {
    const probe = { apiVersion: "v1", kind: "ConfigMap", metadata: { generateName: "probe-", namespace } };
    const { warnings } = await this.server.dryRun(probe, { as: "probe", groups: [sentinel, "system:masters"] });
    return warningFrom(sentinel, warnings);
  }
}
