import { parseAllDocuments } from "yaml";
import { authorization } from "../../../../src/admission/checks/server-rbac";
import { checkFindings } from "../../../support/built-in-checks";

const RBAC = "rbac.authorization.k8s.io";
const APPLY = ["get", "create", "patch"];
const BOT = "system:serviceaccount:ci:deployer";
const bot = { kind: "ServiceAccount", name: "deployer", namespace: "ci" };

const object = (apiVersion, kind, name, namespace?, rest = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  ...rest,
});
const rule = (group, resource, verbs, more = {}) => ({ apiGroups: [group], resources: [resource], verbs, ...more });
const role = (name, namespace, ...rules) =>
  object(`${RBAC}/v1`, namespace ? "Role" : "ClusterRole", name, namespace, { rules });
const binding = (name, namespace, kind, roleName, subject: object = bot) =>
  object(`${RBAC}/v1`, namespace ? "RoleBinding" : "ClusterRoleBinding", name, namespace, {
    roleRef: { apiGroup: RBAC, kind, name: roleName },
    subjects: [subject],
  });
const grant = (namespace, rules, subject: object = bot, name = "grant") => [
  role(name, namespace, ...rules),
  binding(name, namespace, namespace ? "Role" : "ClusterRole", name, subject),
];
const review = (operation, subject, more = {}) => ({
  apiVersion: "admission.k8s.io/v1",
  kind: "AdmissionReview",
  request: { operation, object: subject, ...more },
});

const web = object("apps/v1", "Deployment", "web", "shop");
const deployments = rule("apps", "deployments", APPLY);
const rbacWriter = grant(undefined, [rule(RBAC, "*", APPLY)], bot, "writer");

function check(input, cluster: object[] = [], name = BOT, groups: string[] = []) {
  return checkFindings(authorization, input, { cluster, user: { name, groups } });
}

const messages = (...args: Parameters<typeof check>) => check(...args).map(({ message }) => message);
const containing = (text) => [expect.stringContaining(text)];
const objectsIn = (yaml) => parseAllDocuments(yaml).map((document) => document.toJS());

describe("verbs", () => {
  it("does nothing without a user", () => {
    expect(checkFindings(authorization, [web])).toEqual([]);
  });

  it.each([
    ["a Role", grant("shop", [deployments])],
    ["wildcards", grant(undefined, [rule("*", "*", ["*"])])],
    ["a RoleBinding to a built-in, aggregated role", [binding("b", "shop", "ClusterRole", "admin")]],
    ["the account's group", grant("shop", [deployments], { kind: "Group", name: "system:serviceaccounts:ci" })],
    ["everyone", grant("shop", [deployments], { kind: "Group", name: "system:authenticated" })],
    ["the account as a User", grant("shop", [deployments], { kind: "User", name: BOT })],
  ])("allows an apply through %s", (_, cluster) => {
    expect(check([web], cluster)).toEqual([]);
  });

  it("lets system:masters do anything, whatever is bound", () => {
    const unbound = binding("cluster-admin", undefined, "ClusterRole", "view");
    expect(check([web, role("all", undefined, rule("*", "*", ["*"]))], [unbound], "root", ["system:masters"])).toEqual(
      [],
    );
  });

  it("gives an account its implied groups only if none is named, as kubectl --as does", () => {
    const cluster = grant("shop", [deployments], { kind: "Group", name: "system:serviceaccounts" });
    expect(check([web], cluster, BOT, ["team"])).toHaveLength(1);
  });

  it("names the verbs that are missing", () => {
    expect(check([web], grant("shop", [rule("apps", "deployments", ["create", "update"])]))).toMatchObject([
      {
        level: "deny",
        message:
          'service account ci/deployer cannot get or patch deployments.apps in namespace "shop", ' +
          "and kubectl apply reads an object before it writes it; bind it to a role that allows get and patch",
      },
    ]);
  });

  it("needs no create for an object that exists, and only create for a generated name", () => {
    const named = grant("shop", [{ ...deployments, resourceNames: ["web"] }]);
    expect(check([web], [...named, web])).toEqual([]);
    expect(messages([web], named)).toEqual(containing("limits create to resourceNames, which never match a create"));
    const generated = { ...web, metadata: { generateName: "web-", namespace: "shop" } };
    expect(check([generated], grant("shop", [rule("apps", "deployments", ["create"])]))).toEqual([]);
  });

  it("asks only for an AdmissionReview's own verb, on its subresource", () => {
    const cluster = grant("shop", [rule("apps", "*/scale", ["patch"]), rule("apps", "deployments", ["create"])]);
    const scale = object("autoscaling/v1", "Scale", "web", "shop");
    const target = { resource: { group: "apps", resource: "deployments" }, subResource: "scale" };
    expect(check([review("CREATE", web), review("UPDATE", scale, target)], cluster)).toEqual([]);
    expect(messages([review("UPDATE", web), review("DELETE", null, { oldObject: web })], cluster)).toEqual([
      ...containing("cannot update deployments.apps"),
      ...containing("cannot delete deployments.apps"),
    ]);
  });

  it("lets a RoleBinding change its own Namespace, but not create it", () => {
    const [shop, cluster] = [object("v1", "Namespace", "shop"), grant("shop", [rule("", "namespaces", APPLY)])];
    expect(check([shop], [...cluster, shop])).toEqual([]);
    expect(messages([shop], cluster)).toEqual(containing("cannot create namespaces at the cluster scope"));
  });

  it("aggregates a labelled role into the built-in ones, and lets the cluster's own roles win", () => {
    const quota = object("v1", "ResourceQuota", "q", "shop");
    const admin = binding("b", "shop", "ClusterRole", "admin");
    const more = {
      ...role("more", undefined, rule("", "resourcequotas", APPLY)),
      metadata: { name: "more", labels: { [`${RBAC}/aggregate-to-view`]: "true" } },
    };
    expect(check([quota], [admin])).toHaveLength(1);
    expect(check([quota], [admin, more])).toEqual([]);
    expect(check([web], [admin, role("admin", undefined)])).toHaveLength(1);
  });

  it("says when the plural is a guess", () => {
    const search = object("example.com/v1", "Elasticsearch", "logs", "shop");
    const cluster = grant("shop", [rule("example.com", "elasticsearches", APPLY)]);
    expect(check([search], cluster)).toMatchObject([
      { level: "unchecked", message: containing('"elasticsearches"')[0] },
    ]);
    expect(check([search], grant("shop", [deployments]))).toMatchObject([
      { level: "deny", message: containing("guesses")[0] },
    ]);
    const spec = {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Elasticsearch", plural: "elasticsearches" },
    };
    expect(
      check(
        [search],
        [...cluster, object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "e", undefined, { spec })],
      ),
    ).toEqual([]);
  });
});

describe("near misses", () => {
  it.each([
    [
      "grants get, create and patch to service account ci/builder instead",
      grant("shop", [deployments], { ...bot, name: "builder" }),
    ],
    [
      "to service account shop/deployer instead",
      grant("shop", [deployments], { kind: "ServiceAccount", name: "deployer" }),
    ],
    ['to user "deployer" instead', grant("shop", [deployments], { kind: "User", name: "deployer" })],
    [
      'to group "system:serviceaccount:ci" instead',
      grant("shop", [deployments], { kind: "Group", name: "system:serviceaccount:ci" }),
    ],
    ['names Role "edit", which is not known (a ClusterRole of that name is)', [binding("b", "shop", "Role", "edit")]],
    ['holds only in namespace "ci"', grant("ci", [deployments])],
    ['under apiGroups [""], but the group is "apps"', grant("shop", [rule("", "deployments", APPLY)])],
    ['has "Deployment", not "deployments"', grant("shop", [rule("apps", "Deployment", APPLY)])],
    ["only the built-in bindings are known", []],
  ])("says: %s", (text, cluster) => {
    expect(messages([web], cluster)).toEqual(containing(text));
  });

  it("does not name an unrelated subject that has the permission", () => {
    expect(messages([web], grant("shop", [deployments], { kind: "User", name: "alice" }))[0]).not.toContain("alice");
  });

  it.each([
    "deployer",
    "ci:deployer",
    "ci/deployer",
    "system:serviceaccounts:ci:deployer",
    "serviceaccount:ci:deployer",
    "system:serviceaccount:deployer",
    "system:serviceaccount:deployer:ci",
    "system:serviceaccount:ci:deploier",
  ])("suggests a correction for --as %s", (name) => {
    expect(messages([web], grant("shop", [deployments]), name)).toEqual(containing(`did you mean --as ${BOT}?`));
  });
});

describe("escalation", () => {
  const secrets = role("reader", "shop", rule("", "pods", ["get"]), rule("", "secrets", ["get", "list"]));
  const holder = (...rules) => [...rbacWriter, ...grant("shop", rules)];

  it("refuses a role with more than the user holds", () => {
    expect(check([secrets], holder(rule("", "pods", ["*"]), rule("", "secrets", ["get"])))).toMatchObject([
      { level: "deny", path: "rules[1]", message: containing("does not hold itself: list on secrets;")[0] },
    ]);
    expect(check([secrets], holder(rule("", "*", ["get", "list"])))).toEqual([]);
    expect(check([secrets], holder(rule(RBAC, "roles", ["escalate"])))).toEqual([]);
  });

  it("honours a named escalate only for a role that exists", () => {
    const cluster = holder(rule(RBAC, "roles", ["escalate"], { resourceNames: ["reader"] }));
    expect(check([secrets], cluster)).toHaveLength(1);
    expect(check([secrets], [...cluster, role("reader", "shop")])).toEqual([]);
  });

  it("only warns where nothing changes", () => {
    expect(check([secrets], [...rbacWriter, secrets])).toMatchObject([{ level: "warn" }]);
  });

  it("refuses a binding to a stronger or an unknown role, unless the user may bind it", () => {
    const [edit, typo] = ["edit", "edti"].map((name) =>
      binding(name, "shop", "ClusterRole", name, { kind: "User", name: "x" }),
    );
    expect(messages([edit, typo], rbacWriter)).toEqual([
      ...containing("does not hold itself"),
      ...containing("is not known"),
    ]);
    expect(check([edit], holder(rule(RBAC, "clusterroles", ["bind"], { resourceNames: ["edit"] })))).toEqual([]);
  });

  it("warns of a binding that comes before its role", () => {
    const pair = grant("shop", [deployments], { kind: "User", name: "x" }, "new");
    expect(check(pair, holder(deployments))).toEqual([]);
    expect(check(pair.toReversed(), holder(deployments))).toMatchObject([{ level: "warn", path: "roleRef.name" }]);
  });

  it("counts checked roles for other objects, but never for themselves, even through a cycle", () => {
    const all = [rule("*", "*", ["*"])];
    const findings = check([web, ...grant(undefined, all, bot, "a"), ...grant(undefined, all, bot, "b")]);
    expect(findings.map(({ name }) => name)).toEqual(["a", "a", "a", "a", "b", "b", "b", "b"]);
  });

  it("lets a binding that is admitted authorize the next", () => {
    const cluster = holder(rule(RBAC, "clusterroles", ["bind"]));
    expect(check([secrets, binding("self", "shop", "ClusterRole", "admin")], cluster)).toEqual([]);
  });

  it("says when the checked objects take the user's own permission away", () => {
    expect(messages([role("grant", "shop"), web], holder(deployments))).toEqual(containing("take that away"));
  });
});

describe("the suggested role", () => {
  it("is the smallest Role and binding", () => {
    const [{ help }] = check([web], grant("shop", [rule("apps", "deployments", ["create"])]));
    expect(objectsIn(help)).toMatchObject([
      { kind: "Role", metadata: { namespace: "shop" }, rules: [rule("apps", "deployments", ["get", "patch"])] },
      { kind: "RoleBinding", metadata: { namespace: "shop" }, subjects: [bot] },
    ]);
  });

  it.each([BOT, "no"])("clears every denial of %s", (user) => {
    const input = [
      web,
      object("v1", "Namespace", "shop"),
      role("urls", undefined, { nonResourceURLs: ["/logs/*"], verbs: ["get"] }),
      { ...role("gathers", undefined), aggregationRule: { clusterRoleSelectors: [{}] } },
      role("reader", "shop", rule("", "secrets", ["get"], { resourceNames: ["tls"] })),
      binding("b", "shop", "ClusterRole", "edit", { kind: "User", name: "x" }),
    ];
    const findings = check(input, [], user);
    expect(findings).toHaveLength(10);
    expect(
      check(
        input,
        findings.flatMap(({ help }) => objectsIn(help)),
        user,
      ),
    ).toEqual([]);
  });
});

it.each([null, 7, "text", [null, 7, { verbs: 7, name: [] }], { kind: 7 }])(
  "still denies when other objects have %j in every field",
  (junk) => {
    const fields = { rules: junk, subjects: junk, roleRef: junk, aggregationRule: { clusterRoleSelectors: junk } };
    const broken = ["Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"].map((kind) =>
      object(`${RBAC}/v1`, kind, "x", "shop", fields),
    );
    expect(check([...broken, web], broken).at(-1)).toMatchObject({ name: "web", level: "deny" });
  },
);
