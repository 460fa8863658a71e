import { webhookConfigurations } from "../../../../src/admission/checks/server-webhook-lint";
import { checkFindings } from "../../../support/built-in-checks";
import {
  WRONG_VALUES,
  configuration,
  deployment,
  malformedObjects,
  namespace,
  object,
  pod,
  rule,
  wants,
} from "../../webhooks/objects";

describe("the lint", () => {
  const lint = (input, ...cluster) =>
    checkFindings(webhookConfigurations, input, { cluster }).map(
      ({ name, path, message }) => `${name} ${path}: ${message}`,
    );
  const onLabel = configuration({ objectSelector: wants("gpu") });

  test.each([
    [{ objectSelector: wants("on") }, /objectSelector is no field of a rule.*matches all pods, whatever their labels/],
    [{ failurePolicy: "Ignore" }, /the default, Fail, applies/],
    [{ resources: ["Pod"] }, /resources\[0\] is "Pod", which no request ever matches.*write "pods"/],
    [{ resources: ["pod"] }, /write "pods"/],
    [{ apiGroups: ["core"] }, /"pods" is in the API group ""/],
  ])("finds %j in a checked configuration, and at the objects that one in the cluster affects", (fields, message) => {
    const mistaken = configuration({ rules: [rule(fields)] });
    expect(lint([mistaken, pod()])).toEqual([expect.stringMatching(/^site webhooks\[0\]\.rules\[0\]/)]);
    expect(lint([mistaken])[0]).toMatch(message);
    expect(lint([deployment(), object("v1", "Secret")], mistaken)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    { resources: ["endpoints", "pods/exec", "*/scale"] },
    { apiGroups: ["", "apps"], resources: ["pods", "deployments"] },
    { apiGroups: ["example.com"], resources: ["redis", "pods"] },
  ])("passes %j", (fields) => {
    expect(lint([configuration({ rules: [rule(fields)] })])).toEqual([]);
  });

  test("finds an objectSelector on a label that only Namespaces carry", () => {
    const labelled = namespace({ gpu: "true" });
    expect(lint([onLabel], labelled)).toEqual([expect.stringMatching(/^site .*objectSelector.*only Namespaces carry/)]);
    expect(lint([deployment()], labelled, onLabel)).toEqual([expect.stringMatching(/^a : in the cluster's/)]);
    expect(lint([labelled, deployment()], onLabel)).toEqual([expect.stringMatching(/^ml metadata\.labels\.gpu: /)]);
    expect(lint([labelled, deployment({ gpu: "true" })], onLabel)).toEqual([]);
  });
});

test.each(WRONG_VALUES)("nothing is thrown when any field is %j", (odd) => {
  expect(() => checkFindings(webhookConfigurations, malformedObjects(odd))).not.toThrow();
});
