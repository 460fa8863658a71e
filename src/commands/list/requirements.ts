// What a namespace requires, as a page for a runbook.
import type { Cluster } from "../../kubernetes/cluster";
import { instanceName } from "../../model/link";
import { groupedBy } from "../../support/grouping";
import { type JsonObject, stringAt } from "../../support/json";
import { groupAndKind } from "../../kubernetes/kinds";
import { objectAt } from "../../kubernetes/review";
import type { Enforcement } from "../../sdk";
import { code, codeList, paragraphs } from "../../targets/docs/markdown";
import type { Catalogue, Instance } from "../catalogue/load";
import { followsLabels, isControl } from "./pod-security";
import { exemptionText, listItem, parametersText, selectorText, sentence } from "../catalogue/settings";
import { type Namespace, type Applicability, applicabilitiesIn } from "./applicability";

const LEVEL_LABELS = "pod-security.kubernetes.io/";

const HEADINGS: readonly (readonly [Enforcement, string])[] = [
  ["deny", "Refused unless met"],
  ["warn", "Warned of"],
  ["dryrun", "Only recorded"],
];

export async function requirementsPage(name: string, cluster: Cluster, catalogue: Catalogue): Promise<string> {
  const namespace = { name, object: cluster.get("Namespace", name) };
  const applicabilities = await applicabilitiesIn(namespace, catalogue);
  const having = (wanted: Applicability["applies"]): Applicability[] =>
    applicabilities.filter(({ applies }) => applies === wanted);
  const serverRules = having("yes").filter((applicability) => isUnchangedServerRule(applicability, catalogue));
  const own = having("yes").filter((applicability) => !serverRules.includes(applicability));
  const describe = (applicability: Applicability): string => requirementOf(applicability, catalogue);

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
    section("Depends on the Namespace's labels", conditionalText(having("maybe"), catalogue)),
    section("As in any cluster", serverRulesText(serverRules, catalogue)),
    section(
      "On, but not here",
      groupedBy(having("no"), ({ because }) => because)
        .map((alike) => listItem(`${alike[0].because ?? ""}: ${instanceNames(alike)}`))
        .join("\n"),
    ),
  );
}

function section(heading: string, text: string): string {
  return text && paragraphs(`## ${heading}`, text);
}

function instanceNames(applicabilities: readonly Applicability[]): string {
  return codeList(applicabilities.map(({ instance }) => instanceName(instance)));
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
    .map((fact) => listItem(fact))
    .join("\n");
}

function pairsOf(map: JsonObject = {}): string[] {
  return Object.entries(map).map(
    ([key, value]) => `${key}=${typeof value === "string" ? value.replaceAll("\n", " ") : JSON.stringify(value)}`,
  );
}

/** Whether this is one of the API server's field rules, and the configuration leaves it unchanged. */
function isUnchangedServerRule({ instance, exemptions }: Applicability, { stages }: Catalogue): boolean {
  const { policy, enforcement, params, scope = {} } = instance;
  const isPlain = [params, scope, exemptions].every((settings) => Object.keys(settings).length === 0);
  return stages.get(policy.id) === "validation" && enforcement === "deny" && isPlain;
}

function serverRulesText(rules: readonly Applicability[], { checks }: Catalogue): string {
  const ids = checks.map(({ check }) => check.id);
  return [
    ...(rules.length > 0 ? [listItem(`The API server's field rules: ${instanceNames(rules)}`)] : []),
    ...(ids.length > 0 ? [listItem(`Its schemas, quotas and other checks: ${codeList(ids)}`)] : []),
  ].join("\n");
}

function requirementOf(
  { instance, exemptions }: Applicability,
  catalogue: Catalogue,
  showsEnforcement = false,
): string {
  const { policy, enforcement, scope } = instance;
  const isPodSecurity = isControl(instance, catalogue);
  const version = stringAt(instance.params, "version");
  const head = `**${instanceName(instance)}**${showsEnforcement ? ` (${enforcement})` : ""}: ${sentence(policy.description)}`;
  return listItem(head, [
    ["For", isPodSecurity && !scope?.kinds ? "" : kindsText(instance)],
    ["Runs only in", codeList(instance.targets ?? [])],
    ["Only objects labelled", selectorText(scope?.labelSelector)],
    isPodSecurity
      ? ["At version", followsLabels(instance) ? "" : (version ?? "")]
      : ["Parameters", parametersText(instance)],
    ["Also depends on the cluster's", isPodSecurity ? "" : bareKinds(policy.lookups)],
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

/** A Pod Security control has an instance for each mode (enforce and warn), but is listed once. */
function conditionalText(applicabilities: readonly Applicability[], catalogue: Catalogue): string {
  const groups = groupedBy(applicabilities, ({ because }) => because).map((alike) => {
    const controls = alike.filter(
      ({ instance, exemptions }) =>
        isControl(instance, catalogue) && followsLabels(instance) && exemptions.length === 0,
    );
    const ids = [...new Set(controls.map(({ instance }) => instance.policy.id))];
    const items = [
      ...(ids.length > 0 ? [listItem(`The Pod Security controls: ${codeList(ids)}`)] : []),
      ...alike.filter((one) => !controls.includes(one)).map((one) => requirementOf(one, catalogue, true)),
    ];
    return paragraphs(`${alike[0].because ?? ""}:`, items.join("\n"));
  });
  return paragraphs(...groups);
}
