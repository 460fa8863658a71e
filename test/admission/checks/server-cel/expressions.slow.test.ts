import { join } from "node:path";
import { compiledExpressions } from "../../../../src/admission/checks/server-cel";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { readManifests } from "../../../../src/manifests";
import { packageRoot } from "../../../../src/support/package-root";
import { checkFindings } from "../../../support/built-in-checks";
import { EXPRESSION_CASES, policyOf, policyWith } from "./cases";
import { loadProject } from "../../../../src/project/load";
import { vapOutput } from "../../../../src/targets/vap";
import { folderWith } from "../../../support/folders";

test("the server's verdicts", () => {
  const disagreements = EXPRESSION_CASES.filter(
    ({ object, isAccepted }) => isAccepted !== (checkFindings(compiledExpressions, [object]).length === 0),
  );
  expect(disagreements.map(({ title }) => title)).toEqual([]);
});

test.each([
  ["object.a = 1", ' at `= 1`: "=" is no part of CEL; compare with "=="'],
  ["true && (false || )\n|| true", ' at `)…`: ")" is out of place; CEL expects a value there'],
  ["size(object.a", ': it ends too early; add "," or ")"'],
  ["object.a ==\u00a01", " at `\u00a01`: U+00A0 is no part of CEL; remove or replace it"],
  ["'\\d'", " at `'\\d'`: \\d is no escape of CEL; double the backslash, or write r before the string"],
  ["objet.a + objet.b", ' at `objet.a + objet.b`: "objet" is not declared; did you mean "object"?'],
  ["params.a", ' at `params.a`: "params" is not declared; set spec.paramKind'],
  ["request.userinfo", ' at `request.userinfo`: request has no field "userinfo" here; did you mean "userInfo"?'],
  [
    "'a'.startWith('a')",
    " at `startWith('a')`: Kubernetes 1.34 has no function startWith(); did you mean \"startsWith\"?",
  ],
  ["[1].all(true)", " at `all(true)`: all() cannot be called like this; write it as in a.all(x, …)"],
])("the message for %j", (expression, rest) => {
  const path = "spec.variables[0].expression";
  expect(checkFindings(compiledExpressions, [policyOf(expression)])).toEqual([
    { name: "one", level: "deny", path, message: `${path} does not compile${rest}` },
  ]);
});

test("a blank expression, and a value of the wrong type, are left to other checks", () => {
  const policy = policyWith({ variables: [null, { name: 1, expression: 1 }], validations: [{ expression: " " }] });
  expect(checkFindings(compiledExpressions, [policy, policyWith({ variables: "a", validations: {} })])).toEqual([]);
});

test("the library's own CEL is not denied", () => {
  const { instances } = loadProject({ only: ["recommended", "gpu"] }, "evaluate");
  const separate = folderWith(Object.fromEntries(vapOutput(instances).files));
  const { manifests } = readManifests([separate, join(packageRoot, "generated", "vap")]);
  expect(manifests.length).toBeGreaterThan(100);
  expect(compiledExpressions(admissionContextOf(manifests, [], undefined)).map(({ message }) => message)).toEqual([]);
});
