import { groupBy } from "../../support/grouping";
import { inert } from "../../support/terminal";
import type { Verification, VerifyFailure } from "./results";

const MAX_FAILURES_SHOWN = 3;
const MAX_DETAIL_LENGTH = 600;

export function formatVerification({ results, offline, stale }: Verification): string {
  const failed = results.filter((result) => result.status === "failed");
  const unverified = results.filter((result) => result.status === "unverified");
  const verified = results.filter((result) => result.status === "verified");
  const byServer = verified.filter(({ hasReported }) => !hasReported).length;
  const skipped = results.flatMap((result) => result.skipped);
  const confirmed = results.reduce((sum, result) => sum + result.confirmed, 0);
  const paragraphs = [
    ...failed.map(({ name, failures, drift }) => [...failureLines(name, failures), ...(drift ? [`  ${drift}`] : [])]),
    ...[...groupBy(unverified, ({ reason }) => reason)].map(([reason, all]) => [
      `not verified: ${all.map(({ name }) => name).join(", ")}`,
      `  ${reason}`,
    ]),
    ...(stale.length > 0 ? [staleLines(stale)] : []),
    [
      `Verified:      ${verified.length} of ${results.length} policies${byServer > 0 ? `, ${byServer} of them by the API server's own refusal` : ""}`,
      `Failed:        ${failed.length}`,
      `Not verified:  ${unverified.length}`,
      ...(stale.length > 0 ? [`Stale objects: ${stale.length}`] : []),
      ...(offline > 0 ? [`Not tried:     ${offline}, whose targets are only check or conftest`] : []),
      `Fixtures:      ${confirmed} got the expected response, ${skipped.length} showed nothing`,
      ...[...groupBy(skipped, (reason) => reason)].map(([reason, all]) => `  ${all.length}: ${truncated(reason)}`),
    ],
  ];
  return `${paragraphs.map((lines) => lines.map(inert).join("\n")).join("\n\n")}\n`;
}

function staleLines(stale: readonly string[]): string[] {
  return [
    "stale: this configuration no longer builds these objects, which stay in force until you delete them",
    ...stale.map((name) => `  ${name}`),
  ];
}

function failureLines(name: string, failures: readonly VerifyFailure[]): string[] {
  const more = failures.length - MAX_FAILURES_SHOWN;
  return [
    ...failures
      .slice(0, MAX_FAILURES_SHOWN)
      .flatMap(({ kind, detail, place }) => [
        `${kind}[${name}]: ${truncated(detail)}`,
        ...(place === undefined ? [] : [`  ${place}`]),
      ]),
    ...(more > 0 ? [`  and ${more} more of its fixtures`] : []),
  ];
}

function truncated(text: string): string {
  return text.length > MAX_DETAIL_LENGTH ? `${text.slice(0, MAX_DETAIL_LENGTH)}...` : text;
}
