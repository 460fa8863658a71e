// `test --update`: makes each document of a denied.yaml expect what the TypeScript reports for it.
import { readFileSync, writeFileSync } from "node:fs";
import { loadReference } from "../../engines/reference";
import { placeOfManifest } from "../../manifests/manifest";
import { appliesTo, type FixtureCase } from "../../model/fixture";
import type { CompiledPolicy } from "../../model/policy";
import { canBeExpected, withExpectations } from "../../project/sources/expectations";
import { deniedCasesOf, draftScenariosOf } from "../../project/sources/fixtures";
import { UserError } from "../../support/errors";

/** Tells of each file that it changes, and of each document that it must leave. The test then fails on the latter. */
export async function updateFixtures(policies: readonly CompiledPolicy[], tell: (line: string) => void): Promise<void> {
  for (const scenario of policies.flatMap(draftScenariosOf)) {
    const denied = deniedCasesOf(scenario);
    const source = denied[0]?.manifest.source;
    if (source === undefined) continue;
    const reference = await loadReference([scenario.instance]);
    const cases = denied.map((fixture): FixtureCase => {
      if (!appliesTo(scenario.instance.policy, fixture)) return fixture;
      const { manifest, expected } = fixture;
      const messages = reference.findings(manifest.document, scenario.inventory).map(({ message }) => message);
      const obstacle = whyNotExpected(messages);
      if (obstacle !== undefined) tell(`warning: ${placeOfManifest(manifest)} is not updated: ${obstacle}`);
      return { manifest, expected: obstacle === undefined ? messages : expected };
    });
    const updated = withExpectations(source.text, cases);
    if (updated === source.text) continue;
    if (updated === undefined) {
      throw new UserError(`${source.name} cannot be updated; start each of its documents on a line of its own`);
    }
    replaceText(source.name, source.text, updated);
    tell(`updated ${source.name}`);
  }
}

function whyNotExpected(messages: readonly string[]): string | undefined {
  // A policy that has stopped denying must not pass by losing its expectations.
  if (messages.length === 0) return "the policy allows it; fix the policy, or move the document to allowed.yaml";
  return messages.every(canBeExpected) ? undefined : "a comment cannot hold a line break or a control character";
}

/** `before` is the text as it was parsed, which lacks any byte order mark. */
function replaceText(file: string, before: string, after: string): void {
  const bytes = readFileSync(file);
  const mark = ["", "\ufeff"].find((one) => bytes.equals(Buffer.from(one + before)));
  if (mark === undefined) throw new UserError(`${file} cannot be updated: it is not UTF-8, or it has just been edited`);
  writeFileSync(file, mark + after);
}
