// Writes TypeScript names and comments, escaped so that a CRD's text can never become code.

export function pascalCase(text: string): string {
  return text
    .split(/[^A-Za-z0-9]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}

export function propertyKey(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
}

/** The lines of a doc comment, or none if there is nothing to say. */
export function docComment(...paragraphs: readonly (string | undefined)[]): string[] {
  const text = paragraphs
    .map((paragraph) => paragraph?.trim() ?? "")
    .filter((paragraph) => paragraph !== "")
    .join("\n\n")
    .replaceAll("*/", "*\\/")
    .replaceAll("@ts-", "\\@ts-");
  if (text === "") return [];
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/).map((line) => line.replace(/\p{Cc}/gu, " "));
  return lines.length === 1
    ? [`/** ${lines.join("")} */`]
    : ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"];
}
