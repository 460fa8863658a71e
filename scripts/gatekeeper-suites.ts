// The test suites of gatekeeper-library, and our templates for their Constraints.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readTemplate, readYaml, type Template } from "../src/engines/gatekeeper/resources";
import { type Json, type JsonObject, stringAt, valueAt } from "../src/support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../src/kubernetes/review";
import type { GatekeeperSettings } from "../src/model/target";
import { compileLibrary } from "../src/project/sources/compile-policies";
import { libraryFiles } from "../src/project/sources";
import { gatekeeperFiles, SEPARATE, templatePath } from "../src/targets/gatekeeper";

/** Matches the findings which say that a policy could not evaluate the object. */
export const EVALUATION_ERROR = /^(malformed: |policy failed at )/;

/** One test case, with the contents of its files. */
export interface Case {
  readonly name: string;
  readonly kind: string;
  readonly constraint: string;
  readonly object: string;
  readonly inventory: readonly string[];
  readonly isDenied: boolean;
  /** The total number of violations, if the suite states it. */
  readonly count: number | undefined;
}

/** The suite files below a folder. `only` has the names of the folders that hold them. */
export function suitesIn(folder: string, only?: readonly string[]): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "suite.yaml" && (only?.includes(basename(dirname(path))) ?? true))
    .map((path) => join(folder, path))
    .sort();
}

export function casesOf(suite: string): Case[] {
  const read = (path: Json | undefined): string => readFileSync(join(dirname(suite), path as string), "utf8");
  return arrayAt(readYaml(read("suite.yaml")), "tests").flatMap((test) => {
    const constraint = read(valueAt(test, "constraint"));
    return arrayAt(test, "cases").map((one, at) => {
      const assertions = arrayAt(one, "assertions");
      // YAML 1.1 reads "yes" and "no" as booleans, and an assertion without a number means "yes".
      const counts = assertions.map((assertion) => valueAt(assertion, "violations") ?? true);
      const total = counts.find((_, index) => valueAt(assertions, index, "message") === undefined);
      return {
        name: [basename(dirname(suite)), stringAt(test, "name"), `${at + 1}-${stringAt(one, "name") ?? ""}`].join("/"),
        kind: stringAt(readYaml(constraint), "kind") ?? "",
        constraint,
        object: read(valueAt(one, "object")),
        inventory: arrayAt(one, "inventory").map(read),
        isDenied: counts.some((count) => count !== false && count !== "no" && count !== 0),
        count: typeof total === "number" ? total : undefined,
      };
    });
  });
}

export function templatesFor(kinds: ReadonlySet<string>, settings: GatekeeperSettings = SEPARATE): Template[] {
  const files = [...libraryFiles().values()].filter((file) =>
    kinds.has(/gatekeeperKind: "(\w+)"/.exec(readFileSync(file, "utf8"))?.[1] ?? ""),
  );
  const { policies } = compileLibrary(files);
  const generated = gatekeeperFiles([], policies, settings);
  return policies.map((policy) => readTemplate(generated.get(templatePath(policy)) ?? ""));
}

/** Unlike a cluster, gator files an object that names no namespace as cluster-scoped, whatever its kind. */
export function gatorInventory(objects: readonly Json[]): JsonObject {
  const put = (
    tree: JsonObject | undefined,
    [key = "", ...rest]: readonly (string | undefined)[],
    leaf: Json,
  ): JsonObject => ({
    ...tree,
    [key]: rest.length === 0 ? leaf : put(objectAt(tree, key), rest, leaf),
  });
  return objects.reduce<JsonObject>((inventory, object) => {
    const [namespace, name] = ["namespace", "name"].map((key) => nonEmptyStringAt(object, "metadata", key));
    const place = namespace === undefined ? ["cluster"] : ["namespace", namespace];
    return put(
      inventory,
      [...place, nonEmptyStringAt(object, "apiVersion"), nonEmptyStringAt(object, "kind"), name],
      object,
    );
  }, {});
}
