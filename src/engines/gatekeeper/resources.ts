// Parses ConstraintTemplates and Constraints from YAML in the way that Gatekeeper does.
import { parse } from "yaml";
import { defaulted } from "../../apiserver/crd/defaults";
import { pruned } from "../../apiserver/crd/pruning";
import { Schema } from "../../apiserver/crd/schema";
import { schemaErrors } from "../../apiserver/crd/validation";
import { UserError } from "../../support/errors";
import { type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { CEL_ENGINE } from "../../model/target";

export interface Template {
  readonly text: string;
  /** The kind of its Constraints. */
  readonly kind: string;
  /** The policy's id, or the name of a linked template. */
  readonly title: string;
  readonly schema: Schema;
  readonly rego: string;
  readonly libs: readonly string[];
  /** The source, if the template holds CEL and no Rego. */
  readonly cel?: JsonObject;
}

export interface Constraint {
  readonly text: string;
  readonly template: Template;
  readonly name: string;
  readonly enforcementAction: string;
  readonly match: JsonObject;
  /** The parameters after the schema's defaults are applied. */
  readonly parameters: Json;
}

const PARAMETERS = ["spec", "parameters"];

export function readYaml(text: string): Json {
  return parse(text, { version: "1.1" }) as Json;
}

export function readTemplate(text: string): Template {
  const object = readYaml(text);
  const crd = valueAt(object, "spec", "crd", "spec");
  const code = valueAt(object, "spec", "targets", 0, "code", 0);
  const source = objectAt(code, "source");
  return {
    text,
    kind: stringAt(crd, "names", "kind") ?? "",
    title: stringAt(object, "metadata", "annotations", "metadata.gatekeeper.sh/title") ?? "",
    schema: Schema.at(crd, "validation", "openAPIV3Schema") ?? Schema.EMPTY,
    rego: stringAt(source, "rego") ?? "",
    libs: arrayAt(source, "libs").filter((lib) => typeof lib === "string"),
    ...(stringAt(code, "engine") === CEL_ENGINE && { cel: source }),
  };
}

/** Throws if Gatekeeper would refuse the Constraint. */
export function readConstraint(text: string, templates: readonly Template[]): Constraint {
  const object = readYaml(text);
  const [kind = "", name = ""] = [stringAt(object, "kind"), stringAt(object, "metadata", "name")];
  const template = templates.find((one) => one.kind === kind);
  if (template === undefined) throw new UserError(`no template has the kind ${kind}`);

  const { schema } = template;
  const given = valueAt(object, ...PARAMETERS) ?? schema.default;
  const parameters = given === undefined ? {} : defaulted(given, schema);
  // Gatekeeper does not validate a Constraint that has no `parameters`, even if some are required.
  const errors =
    given === undefined
      ? []
      : [...pruned(parameters, schema, PARAMETERS).unknown, ...schemaErrors(parameters, schema, PARAMETERS)];
  if (errors.length > 0) {
    throw new UserError(`Gatekeeper would refuse ${kind} ${name}: ${errors.map(({ message }) => message).join("; ")}`);
  }
  return {
    text,
    template,
    name,
    enforcementAction: stringAt(object, "spec", "enforcementAction") ?? "deny",
    match: objectAt(object, "spec", "match") ?? {},
    parameters,
  };
}
