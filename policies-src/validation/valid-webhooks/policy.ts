import { definePolicy } from "gatewright";
import { checkMatchConditions } from "../match-conditions";
import { dnsSubdomainError, letterFirstLabelError } from "../names";
import { selectorErrors } from "../selectors";
import { WEBHOOK_KINDS } from "../webhook-kinds";

/**
 * When the API server refuses a webhook configuration, the webhook's own Pods still start and look healthy. No request
 * is ever sent to them.
 *
 * ## What it denies
 *
 * - An invalid or repeated webhook name.
 * - An invalid timeout, review version, selector or match condition.
 */
export default definePolicy({
  id: "valid-webhooks",
  description: "An admission webhook has a valid name, settings, review versions, selectors and match conditions.",
  match: WEBHOOK_KINDS,
  check({ webhooks = [] }, { request, deny }): void {
    // An update may repeat names if the stored configuration already does.
    const oldNames = (request.oldObject?.webhooks ?? []).map(({ name }) => name);
    const mayRepeatNames = oldNames.some((name, index) => oldNames.indexOf(name) < index);

    const names = webhooks.map(({ name }) => name);
    for (const [index, webhook] of webhooks.entries()) {
      const { name, timeoutSeconds = 10, admissionReviewVersions: versions } = webhook;
      const subject = `webhook "${name}"`;

      const error = webhookNameError(name, !mayRepeatNames && names.indexOf(name) < index);
      if (error !== undefined) deny(`webhook name "${name}" ${error}`, webhook, "name");
      if (timeoutSeconds < 1 || timeoutSeconds > 30) {
        deny(`${subject} has timeoutSeconds ${timeoutSeconds}; use 1 to 30`, webhook, "timeoutSeconds");
      }
      const { reinvocationPolicy = "Never" } = webhook as { reinvocationPolicy?: string };
      if (reinvocationPolicy !== "Never" && reinvocationPolicy !== "IfNeeded") {
        deny(
          `${subject} has reinvocationPolicy "${reinvocationPolicy}"; use Never or IfNeeded`,
          webhook,
          "reinvocationPolicy",
        );
      }

      if (versions.length > 0 && !versions.includes("v1") && !versions.includes("v1beta1")) {
        deny(
          `${subject} lists no version that the API server speaks in admissionReviewVersions; add v1`,
          webhook,
          "admissionReviewVersions",
        );
      }
      for (const [position, version] of versions.entries()) {
        const versionError =
          versions.indexOf(version) < position ? "is there twice; remove one" : letterFirstLabelError(version);
        if (versionError !== undefined)
          deny(`"${version}" in admissionReviewVersions of ${subject} ${versionError}`, versions, position);
      }

      for (const { field, selector } of [
        { field: "namespaceSelector", selector: webhook.namespaceSelector },
        { field: "objectSelector", selector: webhook.objectSelector },
      ]) {
        for (const selectorError of selectorErrors(selector))
          deny(`${field} of ${subject} ${selectorError}`, webhook, field);
      }

      checkMatchConditions(deny, subject, webhook);
    }
  },
});

function webhookNameError(name: string, isRepeated: boolean): string | undefined {
  if (name === "") return undefined;
  if (isRepeated) return "is used twice; rename one";
  if (name.split(".").length < 3) return 'has fewer than three parts; use one such as "check.example.com"';
  return dnsSubdomainError(name);
}
