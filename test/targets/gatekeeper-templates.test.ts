import { evaluate } from "../../src/engines/gatekeeper/evaluation";
import { install } from "../../src/engines/gatekeeper/installation";
import { fromApiServer, reviewsOf } from "../../src/engines/gatekeeper/reviews";
import { loadProject } from "../../src/project/load";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";

const source = (
  id,
  settings,
  body,
) => `import { allContainers, definePolicy, listedContainers, parseImage } from "gatewright";
declare module "gatewright" { interface Kinds { "example.com/Widget": { spec: { size: number } } } }
const isExempt = (name: string): boolean => name.startsWith("exempt-") || name === "sidecar";
const phrase = (term: { topologyKey: string }): string => \`<\${term.topologyKey}/\${term.topologyKey}>\`;
const keyIn = (term: { topologyKey: string }): string => term.topologyKey;
export default definePolicy({
  id: "${id}", description: "A sample.", ${settings},
  check(object, { params, deny }) { ${body} },
});`;

const SOURCES = {
  tty: [
    'match: "Pod", immutable: true',
    `for (const { container, list } of listedContainers(object).filter(({ container }) => !isExempt(container.name)))
       if (container.tty) deny(\`\${list} \${container.name}\`);`,
  ],
  owners: [
    'match: "Pod"',
    `const holders = [
       { owner: "pod", user: object.spec.securityContext?.runAsUser },
       ...allContainers(object).map((one) => ({ owner: \`in \${one.name}\`, user: one.securityContext?.runAsUser })),
     ];
     for (const { owner, user } of holders) if (user === undefined) deny(owner);`,
  ],
  home: ['match: "Service"', 'deny(object.metadata?.namespace ?? "none");'],
  terms: [
    'match: "Pod"',
    `for (const one of object.spec.affinity?.podAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? []) {
       deny(phrase(one.podAffinityTerm));
       deny("=" + keyIn(one.podAffinityTerm));
     }`,
  ],
  size: ['match: "example.com/Widget"', 'if (object.spec.size > 1) deny("large");'],
  sources: [
    'match: "Pod"',
    "for (const volume of object.spec.volumes ?? []) for (const key of Object.keys(volume)) deny(`${volume.name} ${key}`);",
  ],
  scaled: ['match: "*"', 'if ((object as { spec?: { replicas?: unknown } }).spec?.replicas !== 1) deny("not one");'],
  pinned: [
    'match: "Pod"',
    'for (const { image = "" } of allContainers(object)) if (!parseImage(image).digest) deny(image);',
  ],
  mixed: [
    'match: ["Service", "ConfigMap", "Secret", "Namespace"]',
    'if (object.kind === "Service") deny("a service"); else if (object.kind !== "Namespace") deny("data");',
  ],
  named: ['match: "Service", params: {} as { name: string }', "deny(params.name);"],
};

const pod = (spec, metadata = {}) => ({ apiVersion: "v1", kind: "Pod", metadata, spec });
const deployment = (spec) => ({ apiVersion: "apps/v1", kind: "Deployment", spec: { template: { spec } } });
const service = { apiVersion: "v1", kind: "Service", metadata: { name: "web" } };
const audited = (object) => reviewsOf(object)[1];
const sent = (object, more = {}) => fromApiServer({ ...reviewsOf(object)[0], ...more });
const updated = (oldObject, object) => sent(object, { operation: "UPDATE", oldObject });

const tty = (name) => ({ name, tty: true });
const ttys = { initContainers: [null, tty("a")], containers: [tty("sidecar"), tty("b")] };
const mistyped = pod({ containers: [{ name: "a", tty: "yes" }] });
const debugged = pod({ ...ttys, ephemeralContainers: [tty("debug")] });
const bare = { containers: [null, { name: "a" }, { name: "b", securityContext: { runAsUser: 1 } }] };
const held = (finalizers) => pod(bare, { finalizers });

const CASES = [
  ["a Pod", "tty", sent(pod(ttys)), ["containers b", "initContainers a"]],
  ["a workload", "tty", sent(deployment(ttys)), ["containers b", "initContainers a"]],
  ["an update of a Pod", "tty", updated(pod(ttys), pod(ttys)), []],
  ["an added ephemeral container", "tty", updated(pod(ttys), debugged), ["ephemeralContainers debug"]],
  ["a wrong type in gator", "tty", audited(mistyped), ["malformed: spec.containers[0].tty must be boolean"]],
  ["a type that the API server has already checked", "tty", sent(mistyped), []],
  ["a list of records", "owners", updated(pod(bare), pod(bare)), ["in ", "in a", "pod"]],
  ["a finalizer that stays", "owners", updated(held(["a"]), held(["a"])), ["in ", "in a", "pod"]],
  ["a finalizer that goes", "owners", updated(held(["a"]), held([])), []],
  [
    "a required object that is missing",
    "terms",
    sent(pod({ affinity: { podAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{}] } } })),
    ["</>", "="],
  ],
  ["another kind", "owners", sent(service), []],
  ["the request's namespace", "home", sent(service, { namespace: "shop" }), ["shop"]],
  ["a kind of the same name", "home", sent({ ...service, apiVersion: "serving.knative.dev/v1" }), []],
  [
    "a custom kind",
    "size",
    sent({ apiVersion: "example.com/v1", kind: "Widget", spec: { size: "0" } }),
    ["malformed: spec.size must be number"],
  ],
  [
    "a required string in gator",
    "sources",
    audited(pod({ volumes: [{}] })),
    ["malformed: spec.volumes[0].name must be string"],
  ],
  ["an object's keys", "sources", sent(pod({ volumes: [{ name: "a", nfs: {}, csi: null }] })), ["a name", "a nfs"]],
  ["any kind's spec", "scaled", sent({ ...service, spec: { replicas: 2 } }), ["not one"]],
  ["any kind without a spec", "scaled", sent(service), ["not one"]],
  ["a spec that is no object", "scaled", sent({ ...service, spec: [] }), ["malformed: spec must be object"]],
  ["one field of a record", "pinned", sent(pod({ containers: [{ image: "a@b" }, { image: "c" }] })), ["c"]],
  ["the first of several kinds", "mixed", sent(service), ["a service"]],
  ["kinds that compile to the same rules", "mixed", sent({ ...service, kind: "Secret" }), ["data"]],
  ["one of several kinds in gator", "mixed", audited({ ...service, kind: "Secret" }), ["data"]],
  ["a kind with no denial", "mixed", sent({ ...service, kind: "Namespace" }), []],
  ["a Constraint without parameters", "named", sent(service), ["malformed: parameters.name must be string"]],
];

let instances, templates, messages;

beforeAll(async () => {
  const files = Object.entries(SOURCES).map(([id, [settings, body]]) => [`${id}.ts`, source(id, settings, body)]);
  const config =
    folderWith({ "gatewright.yaml": "version: 1\npolicies: [{ id: named, params: { name: x } }]\n" }) +
    "/gatewright.yaml";
  const options = { policies: folderWith(Object.fromEntries(files)), config, only: Object.keys(SOURCES) };
  ({ instances } = loadProject(options, "evaluate"));
  const constraints = install(instances).map(({ constraint }) => constraint);
  templates = Object.fromEntries(constraints.map(({ template }) => [template.title, template]));
  const calls = CASES.map(([, id, review]) => ({
    constraint: { template: templates[id], parameters: {} },
    review,
    inventory: {},
  }));
  const outcomes = await evaluate(program("opa"), calls);
  messages = new Map(CASES.map(([title], at) => [title, outcomes.get(calls[at])]));
});

test.each(CASES)("a template evaluates %s", (title, _, __, expected) => {
  expect(messages.get(title)).toEqual({ messages: expected });
});

test("without the type guard, a template keeps only the checks that the API server has not made", () => {
  const guarded = instances.filter((instance) => {
    const [{ constraint }] = install([instance], { link: false, typeGuard: false });
    return constraint.template.text.includes("malformed contains");
  });
  expect(guarded.map(({ policy }) => policy.id).sort()).toEqual(["named", "scaled", "size"]);
});

test("a function computes only the fields that its callers read", () => {
  const libs = templates.pinned.libs.join("");
  expect(libs).toContain('"digest"');
  expect(libs).not.toContain('"repository"');
});

test("a loop runs over the request's own lists, and tests for an exemption last", () => {
  expect(templates.tty.rego).toContain(`
	some list in ["initContainers", "containers", "ephemeralContainers"]
	some container in review.pod.spec[list]
	container.tty == true
	not is_exempt(`);
});
