// The server converts an object to a version that a policy's rules name, before the policy sees it.
import type { Inputs } from "../../apiserver/admission-policy/invocation";
import type { PartlyKnown } from "../../apiserver/cel";
import { pruned } from "../../apiserver/crd/pruning";
import { versionsOf } from "../../apiserver/crd/versions";
import { objectAt } from "../../kubernetes/review";
import { isJsonObject, stringAt } from "../../support/json";
import type { AdmissionContext } from "../context";
import type { Hook } from "../webhooks/hooks";
import type { HookRequest } from "../webhooks/requests";
import { matchRules } from "../../apiserver/admission-policy/rules";
import { inputsOf } from "./inputs";

function namesVersion({ rules }: Hook, request: HookRequest): boolean {
  return (
    matchRules(
      rules.map(({ value }) => value),
      { matchPolicy: "Exact" },
      request,
    ) === "yes"
  );
}

export function whyVersionDiffers(hook: Hook, request: HookRequest): string | undefined {
  return namesVersion(hook, request) ? undefined : `it is for another version of ${request.kindName}`;
}

/** Only a custom resource without a conversion webhook can be converted here: it keeps the fields that both versions have. */
export function convertedInputs(hook: Hook, request: HookRequest, context: AdmissionContext): Inputs | undefined {
  const definition = context.after.definitionOf(request.submission.review.kind);
  if (!definition || stringAt(definition, "spec", "conversion", "strategy") === "Webhook") return undefined;
  const [target, another] = versionsOf(definition).filter(({ name }) =>
    namesVersion(hook, { ...request, version: name }),
  );
  if (!target?.schema || another) return undefined;
  const { name: version, schema } = target;
  const converted = (input: PartlyKnown): PartlyKnown =>
    isJsonObject(input.value)
      ? { ...input, value: pruned({ ...input.value, apiVersion: `${request.group}/${version}` }, schema).value }
      : input;
  const inputs = inputsOf(request, context);
  const sent = objectAt(inputs.request.value);
  const [kind, resource] = [
    { ...objectAt(sent, "kind"), version },
    { ...objectAt(sent, "resource"), version },
  ];
  return {
    ...inputs,
    object: converted(inputs.object),
    oldObject: converted(inputs.oldObject),
    request: { ...inputs.request, value: { ...sent, kind, resource } },
  };
}
