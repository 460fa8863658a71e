// Confirms on a real API server what the unit tests expect of custom resources, CRDs, CEL and immutable fields.
import { beforeAll, expect, test } from "@jest/globals";
import { immutableFields } from "../../src/admission/checks/server-immutable";
import { admissionContextOf } from "../../src/admission/context/submissions";
import { type ApiClient } from "../../src/toolchain/test-server";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { type Json, type JsonObject, stringAt } from "../../src/support/json";
import { parseManifests } from "../../src/manifests";
import { DEFINITION_CASES } from "../admission/checks/server-crd/cases";
import { resourceOf } from "../admission/checks/server-custom-schema/definitions";
import {
  type Case,
  RESOURCE_CASES,
  RESOURCE_DEFINITIONS,
} from "../admission/checks/server-custom-schema/resource-cases";
import { RULE_CASES, RULE_DEFINITION, RULE_OBJECT } from "../admission/checks/server-custom-schema/rule-cases";
import { LAX_DEFINITION, STRICT_DEFINITION, UPDATE_CASES } from "../admission/checks/server-custom-schema/update-cases";
import { EXPRESSION_CASES } from "../admission/checks/server-cel/cases";
import { APPLY_CASES } from "../admission/checks/server-immutable/cases";
import { useApiServer } from "../support/api-server";
import { printFigures } from "../support/figures";

/** For each case, how the server disagrees with it. */
type Disagreements = readonly string[][];

const apiServer = useApiServer();

beforeAll(() =>
  Promise.all([...RESOURCE_DEFINITIONS, RULE_DEFINITION, LAX_DEFINITION].map((one) => apiServer().create(one))),
);

test.each<[string, (server: ApiClient) => Promise<Disagreements>]>([
  ["CRDs", (server) => creates(server, DEFINITION_CASES)],
  ["applies over built-in objects", applies],
  ["custom resources", (server) => creates(server, RESOURCE_CASES)],
  ["CEL rules", rules],
  ["which CEL compiles", (server) => creates(server, EXPRESSION_CASES)],
  ["updates of custom resources", updates],
])("the server agrees on %s", async (_, compare) => {
  const cases = await compare(apiServer());
  printFigures(`${cases.filter((one) => one.length === 0).length} of ${cases.length}`);
  expect(cases.flat()).toEqual([]);
});

function disagreement(title: string, isAccepted: boolean, refusal: string | undefined): string[] {
  return isAccepted === (refusal === undefined) ? [] : [`${title}: the server says ${refusal ?? "yes"}`];
}

function creates(server: ApiClient, cases: readonly Case[]): Promise<Disagreements> {
  return Promise.all(
    cases.map(async ({ title, object, isAccepted }) => {
      const { accepted, message } = await server.dryRun(object);
      return disagreement(title, isAccepted, accepted ? undefined : message);
    }),
  );
}

async function rules(server: ApiClient): Promise<Disagreements> {
  const { causes } = await server.dryRun(RULE_OBJECT);
  return RULE_CASES.map(({ rule, outcome, tag }) => {
    const message = causes.find((cause) => cause.message.includes(tag))?.message;
    const actual =
      message === undefined ? "holds" : /evaluating rule|no such overload/.test(message) ? "fails" : "broken";
    return actual === outcome ? [] : [`${rule}: the server says ${message ?? "yes"}`];
  });
}

/** Why the server refuses to change an object, if it does. */
async function refusalOf(
  server: ApiClient,
  object: JsonObject,
  contentType: string,
  body: Json,
  dryRun = true,
): Promise<string | undefined> {
  const path = `${(await server.collectionPath(object)) ?? ""}/${stringAt(object, "metadata", "name") ?? ""}`;
  const response = await server.request("PATCH", path, { body, contentType, query: dryRun ? { dryRun: "All" } : {} });
  return response.status === 200 ? undefined : (stringAt(response.body, "message") ?? `${response.status}`);
}

async function updates(server: ApiClient): Promise<Disagreements> {
  const replaceSpec = (object: JsonObject, dryRun: boolean): Promise<string | undefined> =>
    refusalOf(
      server,
      object,
      "application/json-patch+json",
      [{ op: "replace", path: "/spec", value: object.spec ?? null }],
      dryRun,
    );
  await Promise.all(UPDATE_CASES.map(({ old }) => server.create(old)));
  await replaceSpec(STRICT_DEFINITION, false);
  const probe = resourceOf("Update", { spec: { unknown: true } });
  await waitFor("the stricter CRD", async () => !(await server.dryRun(probe)).accepted);
  return Promise.all(
    UPDATE_CASES.map(async ({ title, object, isAccepted }) =>
      disagreement(title, isAccepted, await replaceSpec(object, true)),
    ),
  );
}

/** The unit tests give the check each old object as it is written. Here the check also gets it as the server stores it. */
async function applies(server: ApiClient): Promise<Disagreements> {
  const stored = new Map<JsonObject, Promise<JsonObject>>();
  for (const { old } of APPLY_CASES) if (!stored.has(old)) stored.set(old, server.create(old));
  return Promise.all(
    APPLY_CASES.map(async ({ title, old, object, refusedAt }) => {
      const live = await stored.get(old);
      const refusal = await refusalOf(server, object, "application/strategic-merge-patch+json", object);
      const denial = live && denialOf(object, live);
      return [
        ...disagreement(title, refusedAt === undefined, refusal),
        ...((denial === undefined) === (refusal === undefined)
          ? []
          : [`${title}: over the stored object, check says ${denial ?? "yes"}`]),
      ];
    }),
  );
}

function denialOf(object: JsonObject, live: JsonObject): string | undefined {
  const [input = [], state = []] = [object, live].map(
    (one) => parseManifests({ name: "case.json", text: JSON.stringify(one) }).manifests,
  );
  return immutableFields(admissionContextOf(input, state, undefined)).find(({ level }) => level === "deny")?.message;
}
