import { existsSync } from "node:fs";
import { join } from "node:path";
import { libraryPresets } from "../../../src/project/selection/presets";
import { Cluster } from "../../../src/kubernetes/cluster";
import { BUILT_IN_CHECK_IDS } from "../../../src/admission/checks";
import { explanationOf } from "../../../src/commands/explain/page";
import { listMarkdown, listText, rowsOf } from "../../../src/commands/list/table";
import { loadCatalogue } from "../../../src/commands/catalogue/load";
import { instanceName } from "../../../src/model/link";
import { plainText } from "../../../src/commands/catalogue/plain-text";
import { requirementsPage } from "../../../src/commands/list/requirements";
import { applicabilitiesIn } from "../../../src/commands/list/applicability";
import { packageRoot } from "../../../src/support/package-root";
import { folderWith } from "../../support/folders";

const idsOfPreset = (name) =>
  libraryPresets()
    .get(name)
    .map(({ id }) => id);
const BASELINE = idsOfPreset("pod-security-baseline");
const RESTRICTED = idsOfPreset("pod-security-restricted").filter((id) => !BASELINE.includes(id));

const folder = folderWith({
  "gatewright.yaml": `version: 1
presets: [api-server]
scope: {excludedNamespaces: [kube-*]}
policies:
  - {id: container-limits, enforcement: warn}
  - id: container-limits
    name: trial-limits
    params: {resources: [memory]}
    scope: {namespaceSelector: {matchLabels: {tier: trial}}}
  - id: no-latest-image
    scope:
      namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [lab]}]}
      labelSelector: {matchLabels: {app: web}}
  - {id: no-node-port-services, scope: {namespaces: [team-*]}}
exemptions:
  - {policies: [no-latest-image], namespace: shop, container: proxy, reason: "The <mesh>.", expires: 2999-01-31}
  - {policies: [container-limits], namespace: batch, user: ci, reason: It has its own nodes.}
`,
  "small.yaml":
    "version: 1\npolicies: [{id: unique-ingress-hosts, enforcement: warn}, {id: no-latest-image}, {id: server-quota}]",
});
let catalogue;
beforeAll(async () => (catalogue = await loadCatalogue({ config: join(folder, "gatewright.yaml") })));

const namespaceOf = (name, labels) => labels && { apiVersion: "v1", kind: "Namespace", metadata: { name, labels } };
const applicabilities = (name, labels) => applicabilitiesIn({ name, object: namespaceOf(name, labels) }, catalogue);
const level = (labels) =>
  Object.fromEntries(Object.entries(labels).map(([key, value]) => [`pod-security.kubernetes.io/${key}`, value]));

test("list gives what is on, and why a policy has no CEL", async () => {
  const rows = await rowsOf(await loadCatalogue({ config: join(folder, "small.yaml") }), false);
  expect(listText(rows, { colour: false }).split("\n")).toEqual([
    expect.stringMatching(/^no-latest-image {7}deny {4}Every image/),
    expect.stringMatching(/^unique-ingress-hosts {2}warn {4}\w/),
    expect.stringMatching(/^ {30}No CEL: it looks up networking.k8s.io\/Ingress/),
    expect.stringMatching(/^server-quota {10}deny {4}The deploy fits/),
    "",
  ]);
  expect(listMarkdown(rows)).toMatch(/^\| `unique-ingress-hosts` \| warn \| .* \| it looks up /m);
});

test("list --all adds what is off", async () => {
  const loaded = catalogue.loaded.filter(({ id }) => ["image-digests", "no-latest-image"].includes(id));
  const instances = catalogue.instances.filter(({ policy }) => loaded.includes(policy));
  const rows = await rowsOf({ ...catalogue, loaded, instances, checks: [] }, true);
  expect(rows.map(({ name, state }) => `${name} ${state}`)).toEqual([
    "no-latest-image deny",
    ...["image-digests", ...BUILT_IN_CHECK_IDS].map((id) => `${id} off`),
  ]);
});

describe("in a namespace", () => {
  test.each([
    ["shop", { tier: "trial" }, "trial-limits", "yes"],
    ["shop", { tier: "paid" }, "trial-limits", "no"],
    ["shop", undefined, "trial-limits", "maybe"],
    ["kube-system", undefined, "trial-limits", "no"],
    ["kube-system", undefined, "valid-name", "yes"],
    ["shop", undefined, "no-latest-image", "yes"],
    ["lab", undefined, "no-latest-image", "no"],
    ["team-a", {}, "no-node-port-services", "yes"],
    ["shop", {}, "no-node-port-services", "no"],
    ["shop", {}, "valid-storage-class", "no"],
    ["shop", undefined, "pss-privileged-enforced", "maybe"],
  ])("%s with the labels %j: %s is %s", async (name, labels, wanted, applies) => {
    expect(
      (await applicabilities(name, labels)).find(({ instance }) => instanceName(instance) === wanted).applies,
    ).toBe(applies);
  });

  const named = (ids, suffix) => ids.map((id) => `${id}-${suffix}`);
  test.each([
    [{}, []],
    [{ enforce: "restricted" }, named([...BASELINE, ...RESTRICTED], "enforced")],
    [{ enforce: "baseline", warn: "restricted" }, [...named(BASELINE, "enforced"), ...named(RESTRICTED, "warned")]],
    [
      { enforce: "baseline", "enforce-version": "v1.18" },
      named(
        BASELINE.filter((id) => id !== "pss-host-probes"),
        "enforced",
      ),
    ],
  ])("the Pod Security labels %j ask for their controls", async (labels, expected) => {
    const inForce = (await applicabilities("shop", level(labels))).filter(({ applies }) => applies === "yes");
    const names = inForce.map(({ instance }) => instanceName(instance)).filter((name) => name.startsWith("pss-"));
    expect(names.sort()).toEqual(expected.toSorted());
  });

  test("the page gives enforcement, parameters and exemptions, and says what is not known", async () => {
    const page = await requirementsPage("shop", new Cluster([]), catalogue);
    expect(page).toContain("The Namespace was not given");
    expect(page).toContain(`## Refused unless met

- **no-latest-image**: Every image has a digest, or a tag other than latest.
  - For: Pods and workloads
  - Only objects labelled: \`app=web\`
  - Exempt: container \`proxy\` in \`shop\`, until 2999-01-31 (The \\<mesh>.)

## Warned of

- **container-limits**: `);
    expect(page).toMatch(
      /labelled `tier=trial`:\n\n- \*\*trial-limits\*\* \(deny\).*\n.*\n {2}- Parameters: `resources: \["memory"\]`/,
    );
    expect(page).toContain("- Only for the namespaces `team-*`: `no-node-port-services`");
    expect(page).not.toContain("own nodes");
  });
});

describe("explain", () => {
  const explained = (name) =>
    explanationOf(name, catalogue, (line) => {
      throw new Error(line);
    });

  test("an instance has its policy's page, and its own parameters in the code", async () => {
    const page = await explained("trial-limits");
    const headings = [
      "Why",
      "Details",
      "Where it applies",
      "Parameters",
      "In this project",
      "Example",
      "Repair",
      "TypeScript",
      "Rego",
      "CEL",
    ];
    expect(page.match(/(?<=^## ).*/gm)).toEqual(headings);
    expect(page).toContain("On as **trial-limits**");
    expect(page).toContain("export default definePolicy");
    expect(page).toContain("package gatewright.policy.trial_limits");
    expect(page.slice(page.indexOf("```cel"))).toMatch(/^(?![^]*'cpu')[^]*'memory'/);
  });

  test("a policy that is off says how to switch it on, and why it has no CEL", async () => {
    expect(await explained("unique-ingress-hosts")).toMatch(/It is off\.[^]*## CEL\n\nNo CEL: it looks up/);
  });

  test.each(BUILT_IN_CHECK_IDS)("the built-in %s has a reason and a page", async (id) => {
    expect(await explained(id)).toContain("## Why");
    expect(existsSync(join(packageRoot, "docs/reference/checks", `${id}.md`))).toBe(true);
  });

  test.each([
    ["no-latest-imgae", 'did you mean "no-latest-image"?'],
    ["trial-limit", 'did you mean "trial-limits"?'],
    ["privileged", 'did you mean "psp-privileged" or "pss-privileged"?'],
    ["K8sRequiredLabels", 'did you mean "required-labels"?'],
    ["recommended", "list --only recommended"],
  ])("%s is not a policy", async (name, hint) => {
    await expect(explained(name)).rejects.toThrow(hint);
  });
});

test("a terminal gets a page without its markup, and code as it is", () => {
  const page = [
    "# Title",
    "- **a**: `*.b` \\<c> \u001b[2J",
    "| Name | Type |\n| --- | --- |\n| `x` | `a \\| b` |",
    "````ts\n`a` **b**\n\n```\n\tc\n````",
    "<details><summary>More</summary>\n\nhidden\n\n</details>",
  ];
  expect(plainText(page.join("\n\n"), { colour: false })).toBe(
    "Title\n=====\n\n- a: *.b <c> \\u001b[2J\n\n- x\n    Type: a | b\n\n    `a` **b**\n\n    ```\n      c\n",
  );
});
