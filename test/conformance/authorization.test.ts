// Random roles, bindings, users and requests, checked by `check` and by a real API server.
import { setTimeout } from "node:timers/promises";
import { test } from "@jest/globals";
import { authorization } from "../../src/admission/checks/server-rbac";
import type { CheckFinding, User } from "../../src/admission/context";
import { type ApiClient, type Response, withApiServer } from "../../src/toolchain/test-server";
import { Random } from "../../src/commands/parity/fuzz/random";
import { type JsonObject, stringAt } from "../../src/support/json";
import { arrayAt, objectAt } from "../../src/kubernetes/review";
import type { Manifest } from "../../src/manifests";
import { NAMESPACES, RbacGenerator } from "./authorization/generator";
import { ALLOWED, denialsOfLast, expectSameVerdicts, manifestsOf, type VerdictPair } from "./support/generated-cases";

const SEED = 1;
const CASES_OF_EACH_TOPIC = 250;
const FIXES_TRIED = 60;
const CLUSTER_ROLES = "/apis/rbac.authorization.k8s.io/v1/clusterroles";
/** The authorizer learns of a new binding through a watch. */
const SETTLING_IN_MILLISECONDS = 1000;
const DRY_RUN = { dryRun: "All" };

interface RbacCase {
  readonly topic: string;
  readonly user: User;
  /** What `check` is given. */
  readonly document: JsonObject;
  readonly askServer: () => Promise<string>;
  readonly verdictOf: (denials: readonly CheckFinding[]) => string;
}

test("server-rbac gives the server's verdicts, and each fix that it suggests works", () =>
  withApiServer(async (server) => {
    const generator = new RbacGenerator(new Random(SEED, "authorization"));
    const objects = generator.cluster();
    for (const name of NAMESPACES) await server.create({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
    for (const object of objects) await server.create(object);
    await aggregate(server);
    await setTimeout(SETTLING_IN_MILLISECONDS);

    const state = manifestsOf(objects);
    const cases = [applyCase, reviewCase, newGrantCase, changedRoleCase].flatMap((make) =>
      Array.from({ length: CASES_OF_EACH_TOPIC }, () => make(server, generator)),
    );
    const pairs = await Promise.all(cases.map((one) => compare(one, state)));
    const refused = cases.filter((_, index) => pairs[index]?.server !== ALLOWED);
    const sample = refused.filter((_, index) => index % Math.ceil(refused.length / FIXES_TRIED) === 0);
    expectSameVerdicts([...pairs, ...(await applySuggestedFixes(server, sample, state))]);
  }));

async function compare(
  { topic, user, document, askServer, verdictOf }: RbacCase,
  state: readonly Manifest[],
): Promise<VerdictPair> {
  const server = await askServer();
  return {
    topic,
    server,
    ours: verdictOf(denialsOfLast(authorization, [document], state, user)),
    input: { user, document },
  };
}

/** Applies the `help` of each denial, and asks the server again. */
async function applySuggestedFixes(
  server: ApiClient,
  cases: readonly RbacCase[],
  state: readonly Manifest[],
): Promise<VerdictPair[]> {
  const helps = cases.flatMap(({ document, user }) =>
    denialsOfLast(authorization, [document], state, user).flatMap(({ help }) => help ?? []),
  );
  for (const { document } of [...new Set(helps)].flatMap((help) => manifestsOf(help))) await server.create(document);
  await setTimeout(SETTLING_IN_MILLISECONDS);
  return Promise.all(
    cases.map(async ({ user, document, askServer }) => ({
      topic: "After the suggested fix",
      server: await askServer(),
      ours: ALLOWED,
      input: { user, document },
    })),
  );
}

/** Does the aggregation controller's work, leaving it to the server to match the labels. */
async function aggregate(server: ApiClient): Promise<void> {
  const list = async (labelSelector: string): Promise<readonly JsonObject[]> =>
    arrayAt((await server.request("GET", CLUSTER_ROLES, { query: { labelSelector } })).body, "items") as JsonObject[];
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const role of (await list("")).filter((one) => one.aggregationRule !== undefined)) {
      const selectors = arrayAt(role, "aggregationRule", "clusterRoleSelectors").map((selector) =>
        Object.entries(objectAt(selector, "matchLabels") ?? {})
          .map((label) => (label as string[]).join("="))
          .join(),
      );
      const sources = (await Promise.all(selectors.map(list))).flat();
      const rules = new Map(
        sources.flatMap((source) => arrayAt(source, "rules")).map((rule) => [JSON.stringify(rule), rule]),
      );
      if (rules.size === arrayAt(role, "rules").length) continue;
      isChanged = true;
      await server.request("PUT", `${CLUSTER_ROLES}/${objectName(role)}`, {
        body: { ...role, rules: [...rules.values()] },
      });
    }
  }
}

function objectName(object: JsonObject): string {
  return stringAt(object, "metadata", "name") ?? "";
}

/** Sends a request that stores nothing, about `object` or, if `suffix` is empty, its collection. */
async function send(
  server: ApiClient,
  user: User,
  method: string,
  object: JsonObject,
  suffix: string,
): Promise<Response> {
  const path = `${(await server.collectionPath(object)) ?? ""}${suffix}`;
  const contentType = method === "PATCH" ? "application/merge-patch+json" : "application/json";
  const body = method === "GET" || method === "DELETE" ? {} : { body: object, contentType };
  return server.request(method, path, { as: user.name, groups: user.groups, query: DRY_RUN, ...body });
}

function lacksVerb({ status, body }: Response): boolean {
  return status === 403 && / cannot \w+ resource /.test(stringAt(body, "message") ?? "");
}

function reviewOf(operation: string, object: JsonObject, more: JsonObject = {}): JsonObject {
  return { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: { operation, object, ...more } };
}

function missingVerbs(denials: readonly CheckFinding[]): string {
  return (
    denials.map(({ message }) => /cannot ((?:\w+, )*(?:\w+ or )?\w+) /.exec(message)?.[1]?.replace(/,| or/g, ""))[0] ??
    ALLOWED
  );
}

function applyCase(server: ApiClient, generator: RbacGenerator): RbacCase {
  const [user, object] = [generator.user(), generator.object()];
  const steps = [
    ["get", "GET", `/${objectName(object)}`],
    ["create", "POST", ""],
    ["patch", "PATCH", `/${objectName(object)}`],
  ] as const;
  const askServer = async (): Promise<string> => {
    const verbs: string[] = [];
    for (const [verb, method, suffix] of steps)
      if (lacksVerb(await send(server, user, method, object, suffix))) verbs.push(verb);
    return verbs.join(" ") || ALLOWED;
  };
  return { topic: "The verbs of an apply", user, document: object, askServer, verdictOf: missingVerbs };
}

function reviewCase(server: ApiClient, generator: RbacGenerator): RbacCase {
  const [user, object] = [generator.user(), generator.object()];
  const { operation, subResource } = generator.operationOn(object);
  const methods = { CREATE: ["POST"], UPDATE: ["PUT", "PATCH"], DELETE: ["DELETE"] }[operation];
  const suffix =
    subResource === ""
      ? operation === "CREATE"
        ? ""
        : `/${objectName(object)}`
      : `/${objectName(object)}/${subResource}`;
  return {
    topic: "AdmissionReviews",
    user,
    document: reviewOf(operation, object, { subResource }),
    askServer: async () =>
      (await Promise.all(methods.map((method) => send(server, user, method, object, suffix)))).every(lacksVerb)
        ? "refused"
        : ALLOWED,
    verdictOf: (denials) => (denials.length > 0 ? "refused" : ALLOWED),
  };
}

function escalationVerdict(response: Response): string {
  if (lacksVerb(response)) return "lacks the verb";
  // A binding to a role that does not exist is 404.
  return response.status < 300
    ? ALLOWED
    : [403, 404].includes(response.status)
      ? "escalates"
      : JSON.stringify(response.body);
}

function ourEscalationVerdict([first]: readonly CheckFinding[]): string {
  return first ? (first.path[0] === "kind" ? "lacks the verb" : "escalates") : ALLOWED;
}

function newGrantCase(server: ApiClient, generator: RbacGenerator): RbacCase {
  const [user, object] = [generator.user(), generator.newRoleOrBinding()];
  const askServer = async (): Promise<string> => escalationVerdict(await send(server, user, "POST", object, ""));
  return {
    topic: "New roles and bindings",
    user,
    document: reviewOf("CREATE", object),
    askServer,
    verdictOf: ourEscalationVerdict,
  };
}

function changedRoleCase(server: ApiClient, generator: RbacGenerator): RbacCase {
  const [user, { object, oldObject }] = [generator.user(), generator.changedRole()];
  const askServer = async (): Promise<string> => {
    const patched = await send(server, user, "PATCH", object, `/${objectName(object)}`);
    return escalationVerdict(
      lacksVerb(patched) ? await send(server, user, "PUT", object, `/${objectName(object)}`) : patched,
    );
  };
  return {
    topic: "Changed roles",
    user,
    document: reviewOf("UPDATE", object, { oldObject }),
    askServer,
    verdictOf: ourEscalationVerdict,
  };
}
