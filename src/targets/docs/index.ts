// A Markdown page for each policy, and their index.
import { type CompiledPolicy, matchedKinds } from "../../model/policy";
import { compareCodePoints } from "../../support/json";
import { constraintKind } from "../gatekeeper/names";
import { exampleSections } from "./example";
import { code, codeList, paragraphs, prose, table } from "./markdown";
import type { Membership, Page } from "./model";
import { inlineJson, parameterTable } from "./parameters";

export { differenceBetween, exampleSections } from "./example";
export type { Example, Membership, Page } from "./model";

/** An id is in lower case, so the index has a name of its own. */
export function pageFiles(pages: readonly Page[]): Map<string, string> {
  const sorted = pages.toSorted((a, b) => compareCodePoints(a.policy.id, b.policy.id));
  return new Map([
    ["README.md", fileOf(indexText(sorted))],
    ...sorted.map((page): [string, string] => [`${page.policy.id}.md`, fileOf(pageText(page))]),
  ]);
}

function fileOf(text: string): string {
  return `<!-- Written by \`gatewright build\`. Do not edit. -->\n\n${text}\n`;
}

function indexText(pages: readonly Page[]): string {
  const rows = pages.map(({ policy, presets }) => [
    `[${policy.id}](${policy.id}.md)`,
    prose(policy.description),
    codeList([...new Set(presets.map(({ preset }) => preset))]),
    code(constraintKind(policy)),
  ]);
  return paragraphs("# Policies", table(["Policy", "Demands", "Presets", "Gatekeeper kind"], rows));
}

export function pageText({ policy, presets, example }: Page): string {
  const parameters = parameterTable(policy.paramsSchema);
  return paragraphs(
    `# ${policy.id}`,
    prose(policy.description),
    policy.why && paragraphs("## Why", prose(policy.why)),
    "## Where it applies",
    factsOf(policy, presets),
    parameters && paragraphs("## Parameters", parameters),
    example && exampleSections(policy.id, example),
  );
}

function factsOf(policy: CompiledPolicy, presets: readonly Membership[]): string {
  const skipped = policy.immutable ? "; an update of a bare Pod only if it adds ephemeral containers" : "";
  const facts = {
    Matches: matchText(policy),
    Operations: codeList(policy.operations) + skipped,
    "Reads from the cluster": codeList(policy.lookups),
    "Default enforcement": code(policy.enforcement),
    Presets: presets.map((membership) => membershipText(policy, membership)).join(", "),
    "Gatekeeper kind": code(constraintKind(policy)),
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
