// What a namespace requires, as a page for a runbook.
import type { Cluster } from "../../kubernetes/cluster";
import { groupedBy } from "../../support/grouping";
import { type JsonObject, stringAt } from "../../support/json";
import { groupAndKind } from "../../kubernetes/kinds";
import { objectAt } from "../../kubernetes/review";
import type { Enforcement } from "../../sdk";
import { code, codeList, paragraphs } from "../../targets/docs/markdown";
import { type Catalogue, type Instance, nameOf } from "../catalogue/load";
import { followsLabels, isControl } from "./pod-security";
import { exemptionText, item, parametersText, selectorText, sentence } from "../catalogue/settings";
import { type Namespace, type Standing, standingsIn } from "./applicability";

const LEVEL_LABELS = "pod-security.kubernetes.io/";

const HEADINGS: readonly (readonly [Enforcement, string])[] = [
  ["deny", "Refused unless met"],
  ["warn", "Warned of"],
  ["dryrun", "Only recorded"],
];

export async function requirementsPage(name: string, cluster: Cluster, catalogue: Catalogue): Promise<string> {
  const namespace = { name, object: cluster.get("Namespace", name) };
  const standings = await standingsIn(namespace, catalogue);
  const having = (wanted: Standing["applies"]): Standing[] => standings.filter(({ applies }) => applies === wanted);
  const stock = having("yes").filter((standing) => isStock(standing, catalogue));
  const own = having("yes").filter((standing) => !stock.includes(standing));
  const describe = (standing: Standing): string => requirementOf(standing, catalogue);

  return paragraphs(
    `# Requirements in namespace ${name}`,
    namespaceFacts(namespace, cluster),
    own.length + having("maybe").length === 0 && "No policy adds a requirement here.",
    ...HEADINGS.map(([enforcement, heading]) =>
      section(
        heading,
        own
          .filter(({ instance }) => instance.enforcement === enforcement)
          .map(describe)
          .join("\n"),
      ),
    ),
    section("Depends on the Namespace's labels", conditional(having("maybe"), catalogue)),
    section("As in any cluster", stockText(stock, catalogue)),
    section(
      "On, but not here",
      groupedBy(having("no"), ({ because }) => because)
        .map((alike) => item(`${alike[0].because ?? ""}: ${namesOf(alike)}`))
        .join("\n"),
    ),
  );
}

function section(heading: string, text: string): string {
  return text && paragraphs(`## ${heading}`, text);
}

function namesOf(standings: readonly Standing[]): string {
  return codeList(standings.map(({ instance }) => nameOf(instance)));
}

function namespaceFacts({ name, object }: Namespace, cluster: Cluster): string {
  if (!object) {
    return "The Namespace was not given, so its labels, its Pod Security level and its quotas are not known. Add it with `--cluster`.";
  }
  const labels = pairsOf(objectAt(object, "metadata", "labels"));
  const levels = labels.filter((label) => label.startsWith(LEVEL_LABELS));
  const nameIn = (one: JsonObject): string => code(stringAt(one, "metadata", "name") ?? "");
  return [
    `Labels: ${codeList(labels.filter((label) => !levels.includes(label))) || "none"}`,
    `Pod Security labels: ${codeList(levels.map((label) => label.slice(LEVEL_LABELS.length))) || "none"}`,
    ...cluster
      .list("ResourceQuota", name)
      .map((quota) => `ResourceQuota ${nameIn(quota)}: ${codeList(pairsOf(objectAt(quota, "spec", "hard")))}`),
    ...cluster.list("LimitRange", name).map((range) => `LimitRange ${nameIn(range)}`),
  ]
    .map((fact) => item(fact))
    .join("\n");
}

function pairsOf(map: JsonObject = {}): string[] {
  return Object.entries(map).map(
    ([key, value]) => `${key}=${typeof value === "string" ? value.replaceAll("\n", " ") : JSON.stringify(value)}`,
  );
}

/** One of the API server's field rules, which the configuration leaves as it is. */
function isStock({ instance, exemptions }: Standing, { stages }: Catalogue): boolean {
  const { policy, enforcement, params, scope = {} } = instance;
  const isPlain = [params, scope, exemptions].every((settings) => Object.keys(settings).length === 0);
  return stages.get(policy.id) === "validation" && enforcement === "deny" && isPlain;
}

function stockText(rules: readonly Standing[], { checks }: Catalogue): string {
  const ids = checks.map(({ check }) => check.id);
  return [
    ...(rules.length > 0 ? [item(`The API server's field rules: ${namesOf(rules)}`)] : []),
    ...(ids.length > 0 ? [item(`Its schemas, quotas and other checks: ${codeList(ids)}`)] : []),
  ].join("\n");
}

function requirementOf({ instance, exemptions }: Standing, catalogue: Catalogue, showsEnforcement = false): string {
  const { policy, enforcement, scope } = instance;
  const isOfLevel = isControl(instance, catalogue);
  const version = stringAt(instance.params, "version");
  const head = `**${nameOf(instance)}**${showsEnforcement ? ` (${enforcement})` : ""}: ${sentence(policy.description)}`;
  return item(head, [
    ["For", isOfLevel && !scope?.kinds ? "" : kindsText(instance)],
    ["Only objects labelled", selectorText(scope?.labelSelector)],
    isOfLevel
      ? ["At version", followsLabels(instance) ? "" : (version ?? "")]
      : ["Parameters", parametersText(instance)],
    ["Also depends on the cluster's", isOfLevel ? "" : bareKinds(policy.lookups)],
    ...exemptions.map((exemption): [string, string] => ["Exempt", exemptionText(exemption, catalogue)]),
  ]);
}

function kindsText({ policy: { match }, scope }: Instance): string {
  if (scope?.kinds) return bareKinds(scope.kinds);
  if (match.includes("*")) return "every kind";
  return bareKinds(match.map((kind) => (kind === "Pod" ? "Pods and workloads" : kind)));
}

function bareKinds(keys: readonly string[]): string {
  return keys.map((key) => groupAndKind(key).kind).join(", ");
}

/** A control has an instance for each mode of the labels, and is named once. */
function conditional(standings: readonly Standing[], catalogue: Catalogue): string {
  const groups = groupedBy(standings, ({ because }) => because).map((alike) => {
    const controls = alike.filter(
      ({ instance, exemptions }) =>
        isControl(instance, catalogue) && followsLabels(instance) && exemptions.length === 0,
    );
    const ids = [...new Set(controls.map(({ instance }) => instance.policy.id))];
    const items = [
      ...(ids.length > 0 ? [item(`The Pod Security controls: ${codeList(ids)}`)] : []),
      ...alike.filter((one) => !controls.includes(one)).map((one) => requirementOf(one, catalogue, true)),
    ];
    return paragraphs(`${alike[0].because ?? ""}:`, items.join("\n"));
  });
  return paragraphs(...groups);
}
