import { inertLines } from "../../support/terminal";
import { EXIT, type ExitStatus, formatOptionsFor, print } from "../shared/terminal";
import { plainText } from "./plain-text";

export interface PageOptions {
  readonly format: "text" | "markdown";
}

export function printPage(markdown: string, { format }: PageOptions): Promise<ExitStatus> {
  if (format === "text") return print([plainText(markdown, formatOptionsFor(process.stdout))], EXIT.ok);
  // Rego is indented with tabs, which do no harm.
  return print([`${markdown.split("\t").map(inertLines).join("\t")}\n`], EXIT.ok);
}
