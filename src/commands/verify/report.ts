import { groupBy } from "../../support/grouping";
import { inert } from "../../support/terminal";
import type { Fault, Result } from "./results";

const FAULTS_SHOWN = 3;
const MAX_DETAIL_LENGTH = 600;

export function formatVerification(results: readonly Result[]): string {
  const failed = results.filter((result) => result.status === "failed");
  const unverified = results.filter((result) => result.status === "unverified");
  const verified = results.filter((result) => result.status === "verified");
  const byServer = verified.filter(({ isSeen }) => !isSeen).length;
  const skipped = results.flatMap((result) => result.skipped);
  const confirmed = results.reduce((sum, result) => sum + result.confirmed, 0);
  const paragraphs = [
    ...failed.map(({ name, faults, drift }) => [...faultLines(name, faults), ...(drift ? [`  ${drift}`] : [])]),
    ...[...groupBy(unverified, ({ reason }) => reason)].map(([reason, all]) => [
      `not verified: ${all.map(({ name }) => name).join(", ")}`,
      `  ${reason}`,
    ]),
    [
      `Verified:      ${verified.length} of ${results.length} policies${byServer > 0 ? `, ${byServer} of them by the API server's own refusal` : ""}`,
      `Failed:        ${failed.length}`,
      `Not verified:  ${unverified.length}`,
      `Fixtures:      ${confirmed} answered as they should be, ${skipped.length} showed nothing`,
      ...[...groupBy(skipped, (reason) => reason)].map(([reason, all]) => `  ${all.length}: ${shortened(reason)}`),
    ],
  ];
  return `${paragraphs.map((lines) => lines.map(inert).join("\n")).join("\n\n")}\n`;
}

function faultLines(name: string, faults: readonly Fault[]): string[] {
  const more = faults.length - FAULTS_SHOWN;
  return [
    ...faults
      .slice(0, FAULTS_SHOWN)
      .flatMap(({ kind, detail, place }) => [
        `${kind}[${name}]: ${shortened(detail)}`,
        ...(place === undefined ? [] : [`  ${place}`]),
      ]),
    ...(more > 0 ? [`  and ${more} more of its fixtures`] : []),
  ];
}

function shortened(text: string): string {
  return text.length > MAX_DETAIL_LENGTH ? `${text.slice(0, MAX_DETAIL_LENGTH)}...` : text;
}
