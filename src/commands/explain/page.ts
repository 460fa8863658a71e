// The page that `explain` prints for a policy or a built-in check.
import { readFileSync } from "node:fs";
import { normalize } from "node:path";
import { AUTHORIZATION, BUILT_IN_CHECKS, type CheckDefinition } from "../../admission/checks";
import { instanceName } from "../../model/link";
import { policiesOf, type PolicyInstance, type PolicyOutline } from "../../model/policy";
import { SDK_LABEL } from "../../model/span";
import { UserError } from "../../support/errors";
import { type Json, stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import { scenariosOf } from "../../project/sources/fixtures";
import { suggestionFor } from "../../support/suggestions";
import { pagesOf } from "../build/pages";
import { allPresetEntries, presetNames } from "../../project/selection/presets";
import { idOfGatekeeperKind } from "../../project/sources";
import { exampleSections, pageText } from "../../targets/docs";
import { code, codeBlock, codeList, paragraphs } from "../../targets/docs/markdown";
import { conftestModules } from "../../targets/conftest";
import { admissionOf } from "../../targets/vap";
import { type Catalogue, compileInstances, defaultInstance, type Instance } from "../catalogue/load";
import { exemptionText, listItem, parametersText, scopeFacts } from "../catalogue/settings";

const MAX_SUGGESTIONS = 8;

/** `name` is that of a policy, an instance or a built-in check, on or off. Broken fixtures are reported to `warn`. */
export async function explanationOf(name: string, catalogue: Catalogue, warn: (line: string) => void): Promise<string> {
  const check = BUILT_IN_CHECKS.find(({ id }) => id === name);
  if (check) return builtInPage(check, catalogue);

  const shown = instanceCalled(name, catalogue) ?? refuseUnknown(name, catalogue);
  const instances = await compileInstances([shown], catalogue);
  const pages = await pagesOf(policiesOf(instances), scenariosOf, warn);
  return paragraphs(
    ...pages.flatMap(({ policy, presets, example }) => [
      pageText({ policy, presets }),
      paragraphs("## In this project", stateText(policy, catalogue)),
      example && exampleSections(policy.id, example),
    ]),
    ...instances.flatMap((instance) => [
      typeScriptSection(instance.policy),
      regoSection(instance),
      celSection(instance, catalogue),
    ]),
  );
}

/** The instance whose code is shown. */
function instanceCalled(name: string, { instances, loaded }: Catalogue): Instance | undefined {
  const named =
    instances.find((one) => instanceName(one) === name) ?? instances.find(({ policy }) => policy.id === name);
  if (named) return named;
  const entry = allPresetEntries().find((one) => one.name === name);
  const policy = loaded.find(({ id }) => id === (entry?.id ?? name));
  return policy && { ...defaultInstance(policy), ...entry };
}

function refuseUnknown(name: string, { knownIds, instances }: Catalogue): never {
  if (presetNames().includes(name)) {
    throw new UserError(`"${name}" is a preset; to see its policies, run: gatewright list --only ${name}`);
  }
  const ofKind = idOfGatekeeperKind(name);
  const containing = ofKind === undefined ? knownIds.filter((id) => id.includes(name.toLowerCase())) : [ofKind];
  const hint =
    containing.length > 0 && containing.length <= MAX_SUGGESTIONS
      ? `; did you mean ${containing.map((id) => `"${id}"`).join(" or ")}?`
      : suggestionFor(name, [...knownIds, ...instances.map(instanceName)]);
  throw new UserError(`no policy is called "${name}"${hint}\nTo see them all, run: gatewright list --all`);
}

function offText(id: string): string {
  return `It is off. To try it, pass ${code(`--only ${id}`)}; to switch it on, add ${code(`- id: ${id}`)} to \`policies\` in the configuration.`;
}

function stateText({ id }: PolicyOutline, catalogue: Catalogue): string {
  const items = catalogue.instances
    .filter(({ policy }) => policy.id === id)
    .map((instance) =>
      listItem(`On as **${instanceName(instance)}**, with the enforcement ${code(instance.enforcement)}`, [
        ["Runs only in", codeList(instance.targets ?? [])],
        ["Parameters", parametersText(instance)],
        ...scopeFacts(instance.scope),
        ...(instance.exemptions ?? []).map((one): [string, string] => ["Exempt", exemptionText(one, catalogue)]),
      ]),
    );
  return items.join("\n") || offText(id);
}

function typeScriptSection({ span, labels }: PolicyOutline): string {
  const imported = [...labels]
    .filter(([file, label]) => normalize(file) !== normalize(span.file) && !label.startsWith(SDK_LABEL))
    .map(([, label]) => label);
  return paragraphs(
    "## TypeScript",
    codeBlock("ts", readFileSync(span.file, "utf8").replace(/^\uFEFF|\r/g, "")),
    imported.length > 0 && `It also uses ${codeList(imported.sort())}.`,
  );
}

function regoSection(instance: PolicyInstance): string {
  const modules = [...conftestModules([instance])].filter(([path]) => path.startsWith("gatewright/policy/"));
  return paragraphs("## Rego", ...modules.map(([, text]) => codeBlock("rego", text)));
}

function celSection(instance: PolicyInstance, { profile }: Catalogue): string {
  const admission = admissionOf(instance, profile);
  if ("obstacle" in admission) return paragraphs("## CEL", `No CEL: ${admission.obstacle}.`);
  const expressionOf = (part: Json): string => stringAt(part, "expression") ?? "";
  const variables = arrayAt(admission.policy, "spec", "variables").map(
    (variable) => `// variables.${stringAt(variable, "name") ?? ""}\n${expressionOf(variable)}`,
  );
  const validations = arrayAt(admission.policy, "spec", "validations").map(
    (validation) => `// The request is allowed if\n${expressionOf(validation)}`,
  );
  return paragraphs("## CEL", codeBlock("cel", paragraphs(...variables, ...validations)));
}

function builtInPage(check: CheckDefinition, { checks }: Catalogue): string {
  const { id, stage, description, why } = check;
  const enforcement = checks.find((one) => one.check === check)?.enforcement;
  const state = enforcement ? `It is on, with the enforcement ${code(enforcement)}.` : offText(id);
  return paragraphs(
    `# ${id}`,
    description,
    paragraphs("## Why", why),
    "## Where it applies",
    `It is built into \`gatewright check\`, at the ${code(stage)} stage, and models what the API server itself does. So it has no Rego, no CEL and no parameters, and takes no scope or exemption.`,
    `The manual describes it in ${code(`docs/reference/checks/${id}.md`)}.`,
    "## In this project",
    check === AUTHORIZATION ? "It runs whenever `check` is given `--as USER`." : state,
  );
}
