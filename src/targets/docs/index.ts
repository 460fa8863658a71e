// A Markdown page for each policy, and their index.
import { cached, type OutputCache } from "../../model/output-cache";
import { type CompiledPolicy, matchedKinds } from "../../model/policy";
import { compareCodePoints } from "../../support/json";
import { constraintKind } from "../gatekeeper/names";
import { catalogueText } from "./catalogue";
import { exampleSections } from "./example";
import { code, codeList, paragraphs, prose } from "./markdown";
import type { Membership, Page } from "./model";
import { inlineJson, parameterTable } from "./parameters";

export { differenceBetween, exampleSections } from "./example";
export type { Example, Membership, Page, Theme } from "./model";

/** Policy ids are in lower case, so no page has the same name as the index. */
export function pageFiles(pages: readonly Page[], cache?: OutputCache): Map<string, string> {
  const sorted = pages.toSorted((a, b) => compareCodePoints(a.policy.id, b.policy.id));
  return new Map([
    ["README.md", withGeneratedNotice(catalogueText(sorted))],
    ...sorted.map((page): [string, string] => [
      `${page.policy.id}.md`,
      withGeneratedNotice(cached(cache, ["page", page], () => pageText(page))),
    ]),
  ]);
}

function withGeneratedNotice(text: string): string {
  return `<!-- Written by \`gatewright build\`. Do not edit. -->\n\n${text}\n`;
}

export function pageText(page: Page): string {
  const { policy, example } = page;
  const parameters = parameterTable(policy.paramsSchema);
  return paragraphs(
    `# ${policy.id}`,
    prose(policy.description),
    policy.why && paragraphs("## Why", prose(policy.why)),
    "## Where it applies",
    applicabilityList(page),
    parameters && paragraphs("## Parameters", parameters),
    example && exampleSections(policy.id, example),
  );
}

function applicabilityList({ policy, presets, targets = [], celObstacle, theme }: Page): string {
  const updateNote = policy.immutable
    ? "; an update of a bare Pod is checked only if it adds ephemeral containers"
    : "";
  const facts = {
    Matches: matchText(policy),
    Operations: codeList(policy.operations) + updateNote,
    "Reads from the cluster": codeList(policy.lookups),
    "Default enforcement": code(policy.enforcement),
    Presets: presets.map((membership) => membershipText(policy, membership)).join(", "),
    "Targets in this project": codeList(targets.filter((target) => target !== "vap" || celObstacle === undefined)),
    "No ValidatingAdmissionPolicy": prose(celObstacle ?? ""),
    "Gatekeeper kind": code(constraintKind(policy)),
    Theme: theme ? `[${theme.name}](README.md#${theme.name})` : "",
    Source: code(policy.span.label),
  };
  return Object.entries(facts)
    .flatMap(([name, text]) => (text === "" ? [] : `- **${name}:** ${text}`))
    .join("\n");
}

function matchText(policy: CompiledPolicy): string {
  if (policy.match.includes("*")) return "every kind";
  const workloads = matchedKinds(policy).filter((kind) => !policy.match.includes(kind));
  return codeList(policy.match) + (workloads.length > 0 ? `, and the Pod templates of ${codeList(workloads)}` : "");
}

function membershipText(policy: CompiledPolicy, { preset, enforcement, params }: Membership): string {
  const settings = { ...(enforcement !== policy.enforcement && { enforcement }), ...params };
  const changes = Object.entries(settings).map(([name, value]) => `${name}: ${inlineJson(value)}`);
  return code(preset) + (changes.length > 0 ? ` (${codeList(changes)})` : "");
}
