// The index of the pages: the user's own policies, then the library's by theme.
import { compareCodePoints } from "../../support/json";
import { constraintKind } from "../gatekeeper/names";
import { code, codeList, paragraphs, prose, table } from "./markdown";
import type { Page, Theme } from "./model";

export function catalogueText(pages: readonly Page[]): string {
  const own = pages.filter(({ theme }) => theme === undefined);
  const themes = new Map(pages.flatMap(({ theme }) => (theme ? [[theme.name, theme] as const] : [])));
  const sorted = [...themes.values()].sort((a, b) => compareCodePoints(a.name, b.name));
  const links = sorted.map(({ name }) => `[${name}](#${name})`);
  return paragraphs(
    "# Policies",
    links.length > 0 && `The library's policies are grouped by theme: ${links.join(", ")}.`,
    own.length > 0 && paragraphs("## Your own policies", policyTable(own)),
    ...sorted.map((theme) => themeSection(theme, pages)),
  );
}

/** The folder's name replaces the README's title, so that it is the anchor. The table goes before any subsection. */
function themeSection({ name, readme }: Theme, pages: readonly Page[]): string {
  const [introduction, ...subsections] = readme.replace(/^# .*/, "").split(/^(?=##+ )/m);
  return paragraphs(
    `## ${name}`,
    introduction?.trim(),
    policyTable(pages.filter(({ theme }) => theme?.name === name)),
    ...subsections.map((subsection) => `#${subsection.trim()}`),
  );
}

function policyTable(pages: readonly Page[]): string {
  const rows = pages.map(({ policy, presets }) => [
    `[${policy.id}](${policy.id}.md)`,
    prose(policy.description),
    codeList([...new Set(presets.map(({ preset }) => preset))]),
    code(constraintKind(policy)),
  ]);
  return table(["Policy", "Requirement", "Presets", "Gatekeeper kind"], rows);
}
