// Variants of the mistakes that TypeScript does not catch, and similar-looking code that is correct.
import { withCompiled } from "../support/language";

const PRELUDE = `import { allContainers, type Container, type Context, definePolicy, type Pod } from "gatewright";
type Deny = Context<Pod, unknown>["deny"];
const isSafe = (pod: Pod) => !pod.spec.hostPID;
const report = (deny: Deny, at: object, key: string) => deny("no", at, key);
const strip = (container: Container) => { delete container.image; };`;

const KINDS = `import type { KubernetesObject } from "gatewright";
declare module "gatewright" {
  interface Kinds { "a.example/Local": KubernetesObject; "a.example/Global": KubernetesObject; "a.example/Unsaid": KubernetesObject }
  interface CustomResources {
    "a.example/Local": { scope: "Namespaced"; version: "v1" };
    "a.example/Global": { scope: "Cluster"; version: "v1" };
  }
}`;

const check = (body) => `check(pod, { deny, cluster, request, params }) { const c = pod.spec.containers[0]; ${body} }`;
const denying = (statement) => check(`${statement}; deny("no");`);

/** By code: [the policy's members, the text that is pointed at, a part of the message]. */
const REFUSED = {
  "check-returns-value": [
    ["check: (pod) => !pod.spec.hostPID", "!pod.spec.hostPID", "a boolean"],
    ["check: isSafe", "!pod.spec.hostPID"],
    ["check: function (pod) { return pod.spec.hostPID; }", "pod.spec.hostPID"],
    [check("return isSafe(pod);"), "isSafe(pod)"],
    [check('if (c.tty) deny("no"); for (const { stdin } of allContainers(pod)) if (stdin) return false;'), "false"],
    [check('if (c.tty) return true; deny("no");'), "true"],
    [check('if (c.tty) return "no tty";'), '"no tty"', "a string"],
    ["check: (pod) => allContainers(pod).map((c) => c.name)", "allContainers(pod).map((c) => c.name)", "a list"],
  ],
  "never-denies": [
    ["check() {}", "check"],
    ["check: (pod) => { isSafe(pod); }", "check"],
    [check("if (c.tty) deny;"), "check"],
    [check('return; deny("no");'), "check"],
    [check('if (false) deny("no");'), "check"],
    [check('const never = () => deny("no");'), "check"],
    [check("for (const name of [] as string[]) deny(name);"), "check"],
    [check("allContainers(pod).forEach((one) => one.tty !== true);"), "check"],
    [check('if (request.operation === "DELETE" && c.tty) deny("no");'), "check", "a CREATE or UPDATE"],
    [check('if (request.operation !== "DELETE") return; deny("no");'), "check", "a CREATE or UPDATE"],
  ],
  "invalid-policy": [
    [`${check('deny("no");')}, message: "no", valid: (pod: Pod) => isSafe(pod)`, "valid", "has both"],
    [`...{ message: "no", valid() { return true; } }, ${check('deny("no");')}`, "valid", "has both"],
  ],
  "unknown-deny-key": [
    [check('deny("no", c, "imgae");'), '"imgae"', 'did you mean "image"?'],
    [check('deny("no", c, "securityContext.privileged");'), '"securityContext.privileged"'],
    [check('deny("no", c.securityContext, "hostPID");'), '"hostPID"'],
    [check('deny("no", pod, "containers");'), '"containers"'],
    [check('const key = "imgae"; deny("no", c, key);'), "key"],
    [check('deny("no", c, c.tty ? "tty" : "stdni");'), 'c.tty ? "tty" : "stdni"', '"stdni"'],
    [check('deny("no", c, 0);'), "0", "not an array"],
    [check('deny("no", pod.spec.containers, "image");'), '"image"', "an index"],
    [check('report(deny, c, "imgae");'), "key", '"imgae"'],
    ['check(pod, context) { context.deny("no", pod.spec, "hostPid"); }', '"hostPid"'],
  ],
  "missing-namespace": [
    [denying('cluster.get("ConfigMap", "a")'), 'cluster.get("ConfigMap", "a")', "ConfigMap"],
    [denying('const { get } = cluster; get("apps/Deployment", "a")'), 'get("apps/Deployment", "a")'],
    [denying('const kind = c.tty ? "Node" : "Pod"; cluster.get(kind, "a")'), 'cluster.get(kind, "a")', "Pod"],
    [denying('cluster.get("a.example/Local", "a")'), 'cluster.get("a.example/Local", "a")'],
  ],
  "mutates-input": [
    ...[
      'c.image = "a"',
      'c["image"] += "a"',
      "pod.metadata.labels ??= {}",
      "pod.spec.priority!++",
      "[c.image] = [c.name]",
      "pod.spec.containers.length = 0",
      "pod.spec.containers[0] = c",
      ...["pop()", "shift()", "unshift(c)", "reverse()", "splice(0, 1)", "fill(c)"].map(
        (call) => `pod.spec.containers.${call}`,
      ),
      "(c.args ?? []).sort()",
      'Object.assign(c, { image: "a" })',
      "({ ...pod }).spec.hostPID = true",
      'allContainers(pod)[0].image = "a"',
      'params.names.push("a")',
      "request.oldObject!.spec.hostPID = true",
      'cluster.get("Node", "a")!.metadata.name = "b"',
    ].map((statement) => [denying(statement), statement]),
    [denying("allContainers(pod).forEach(strip)"), "delete container.image"],
  ],
};

const ACCEPTED = [
  check('if (c.tty) return deny("no"); if (c.stdin) return; deny("yes"); return undefined;'),
  'check: (pod, { deny }) => pod.spec.hostPID && deny("no")',
  'check: (pod, { deny }) => isSafe(pod) || deny("no")',
  'check: (pod, { deny }) => (isSafe(pod) ? undefined : deny("no"))',
  "check: (pod, { deny }) => allContainers(pod).map((c) => deny(c.name))",
  check('if (allContainers(pod).some((one) => { return one.tty === true; })) deny("no");'),
  check("for (const name of params.names) deny(name);"),
  `operations: ["DELETE"], ${check('if (request.operation === "DELETE") deny("no");')}`,
  'message: "no", valid: isSafe',
  check(
    'deny("no", c, "tty"); deny("no", pod.spec.containers, 0); deny("no", c, undefined); deny("no", undefined, "a");',
  ),
  check('deny("no", pod.metadata.labels, "team"); deny("no", c.resources?.limits ?? {}, "nvidia.com/gpu");'),
  check('for (const key of Object.keys(c)) deny("no", c, key);'),
  check('for (const key of ["newer", "tty"] as const) if (key in c) deny("no", c, key);'),
  check('for (const key of ["newer", "tty"]) if (Object.keys(c).includes(key)) deny("no", c, key);'),
  check('deny("no", c as Container & { newer?: string }, "newer");'),
  check('const named: { name: string } = c; deny("no", named, "image"); report(deny, c, "image");'),
  check('deny("no", c.securityContext ?? c, c.securityContext ? "privileged" : "name");'),
  denying('cluster.get("Secret", "a", pod.metadata.namespace); cluster.get("Secret", "a", undefined)'),
  denying('cluster.get("Node", "a"); cluster.list("Secret"); cluster.get("a.example/Global", "a")'),
  denying('cluster.get("a.example/Unsaid", "a")'),
  denying(
    '[...(c.args ?? [])].sort(); c.args?.slice().reverse(); allContainers(pod).pop(); cluster.list("Pod").shift()',
  ),
  denying('const copy = { ...c }; copy.image = "a"; const labels = { ...pod.metadata.labels }; delete labels.a'),
];

const CASES = Object.entries(REFUSED).flatMap(([code, rows]) => rows.map((row) => [code, ...row]));
const ALL = [...CASES.map(([, members]) => members), ...ACCEPTED];

let compiled;
beforeAll(async () => {
  const files = ALL.map((members, index) => [
    `p${index}.ts`,
    `${PRELUDE}\nexport default definePolicy({ id: "p${index}", description: "", match: "Pod", params: { names: [] as string[] }, ${members} });`,
  ]);
  compiled = await withCompiled({ "kinds.ts": KINDS, ...Object.fromEntries(files) }, (result) => result);
});

function outcomeOf(members) {
  const id = `p${ALL.indexOf(members)}`;
  const diagnostics = compiled.diagnostics
    .filter(({ span }) => span.label === `policies/${id}.ts`)
    .map(({ code, message, span }) => [code, span.lineText.substr(span.column - 1, span.length), message]);
  return { diagnostics, isCompiled: compiled.policies.some((policy) => policy.id === id) };
}

test.each(CASES.map(([code, members, text, message = ""]) => [code, members, text, message]))(
  "%s: %s",
  (code, members, text, message) => {
    expect(outcomeOf(members)).toEqual({
      diagnostics: [[code, text, expect.stringContaining(message)]],
      isCompiled: false,
    });
  },
);

test.each(ACCEPTED)("no mistake: %s", (members) => {
  expect(outcomeOf(members)).toEqual({ diagnostics: [], isCompiled: true });
});
