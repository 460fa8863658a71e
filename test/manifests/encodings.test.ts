import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { readManifests } from "../../src/manifests";
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";

const original = join(__dirname, "../../test/differential/seeds/workloads.yaml");
const text = readFileSync(original, "utf8");
const documents = readManifests([original]).manifests.map(({ document }) => document);

async function findingsIn(content) {
  const folder = folderWith({ "saved.yaml": content });
  const { findings } = await checkPaths([folder], { only: ["recommended", "pod-security-restricted"] });
  return findings.map(({ policy, enforcement, message }) => `${policy} ${enforcement} ${message}`).sort();
}

test.each([
  ["with CRLF", text.replaceAll("\n", "\r\n")],
  ["with a byte order mark", `\ufeff${text}`],
  ["as UTF-16LE", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["as UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["with trailing spaces", text.replaceAll("\n", "  \n")],
  ["with comments after ---", text.replace(/^---$/gm, "--- # next")],
  ["in flow style", documents.map((one) => stringify(one, { collectionStyle: "flow", version: "1.1" })).join("---\n")],
  ["as JSON", documents.map((one) => JSON.stringify(one, undefined, "\t")).join("\n")],
])(
  "manifests saved %s give the same findings",
  async (_, saved) => {
    const expected = await findingsIn(text);
    expect(expected.length).toBeGreaterThan(10);
    expect(saved).not.toBe(text);
    expect(await findingsIn(saved)).toEqual(expected);
  },
  60_000,
);
