import type { Server } from "gatewright";
import type { INodeSelectorTerm } from "kubernetes-models/v1/NodeSelectorTerm";
import { checkItems, checkString, type Deny } from "../field-checks";
import { dnsSubdomainError, labelValueError, qualifiedNameError } from "../names";

/** Whether a required term's values must be those that a label can have. A preference's never have to. */
export function validatesNodeLabels(server: Server): boolean {
  return server.minor >= 33;
}

export function checkNodeTerm(deny: Deny, path: string, term: INodeSelectorTerm, validatesValues: boolean): void {
  for (const [index, expression] of (term.matchExpressions ?? []).entries()) {
    const field = `${path}.matchExpressions[${index}]`;
    checkString(deny, field, expression, "key", qualifiedNameError);
    checkString(deny, field, expression, "operator", (operator) =>
      arityError(operator, (expression.values ?? []).length),
    );
    if (validatesValues) checkItems(deny, `${field}.values`, expression.values, labelValueError);
  }

  for (const [index, { key, operator, values = [] }] of (term.matchFields ?? []).entries()) {
    const field = `${path}.matchFields[${index}]`;
    if (key === "metadata.name" && (operator === "In" || operator === "NotIn") && values.length === 1) {
      checkItems(deny, `${field}.values`, values, dnsSubdomainError);
    } else {
      deny(
        `${field} can only test metadata.name, with In or NotIn and one value; write that, or test a label in matchExpressions`,
        term.matchFields,
        index,
      );
    }
  }
}

function arityError(operator: string, count: number): string | undefined {
  if (["In", "NotIn"].includes(operator) && count === 0) return "has no values; list at least one";
  if (["Exists", "DoesNotExist"].includes(operator) && count > 0) return "takes no values; remove them";
  if (["Gt", "Lt"].includes(operator) && count !== 1) return `has ${count} values; give it exactly one`;
  return undefined;
}
