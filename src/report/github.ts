// GitHub Actions' workflow commands, which become annotations on a pull request.
import type { Position } from "../manifests/manifest";
import { repositoryLocator, repositoryRoot } from "./repository-paths";
import { noticesOf } from "./notices";
import { fails, type Report } from "./report";
import { summaryLine } from "./summary";
import { inert } from "../support/terminal";
import { findingLines, placeText } from "./wording";

interface Annotation {
  readonly command: "error" | "warning" | "notice";
  readonly title: string;
  readonly lines: readonly string[];
  readonly file?: string;
  readonly position?: Position;
}

/** GitHub shows only the first few annotations of each level, so unreadable input comes first. The log has them all. */
export function* githubReport(report: Report): Generator<string> {
  const locate = repositoryLocator(repositoryRoot());
  const print = ({ command, title, lines, file, position }: Annotation): string => {
    const at = file === undefined ? undefined : locate(file, position);
    const properties = Object.entries({ file: at?.path, line: at?.position?.line, col: at?.position?.column, title })
      .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${escaped(String(value), /[%:,]/g)}`))
      .join();
    return `::${command} ${properties}::${lines.map((line) => escaped(line, /%/g)).join("%0A")}\n`;
  };

  const notices = noticesOf(report, report.detail === "folded").map(({ topic, level, ...rest }): Annotation => ({
    command: level === "note" ? "notice" : level,
    title: `gatewright: ${topic}`,
    ...rest,
  }));
  for (const notice of notices) if (notice.command === "error") yield print(notice);
  for (const finding of report.findings) {
    const { enforcement, policy, file } = finding;
    const command = fails(finding, report) ? "error" : enforcement === "warn" ? "warning" : "notice";
    // The log shows only the message, so that has to include the policy and the position.
    const lines = [...findingLines(finding), `${enforcement}[${policy}] at ${placeText(finding)}`];
    yield print({ command, title: policy, lines, file, position: finding });
  }
  for (const notice of notices) if (notice.command !== "error") yield print(notice);
  if (report.detail !== "quiet") yield `${inert(summaryLine(report))}\n`;
}

function escaped(text: string, special: RegExp): string {
  return inert(text).replace(special, encodeURIComponent);
}
