import { admissionEvaluator, computedMessage, evaluate, readsVariable } from "../../../src/apiserver/cel";

const object = { metadata: { name: "a", labels: null }, spec: { replicas: 3, share: 0.5 } };

test.each([
  ["object.spec.replicas / 2 == 1 && object.spec.share < 1.0", { kind: "value", value: true }],
  ["object.metadata.?namespace.orValue('default')", { kind: "value", value: "default" }],
  ["oldObject == null && object.metadata.labels == null", { kind: "value", value: true }],
  ["! !( // one\n// two\n object.spec.replicas > 0) // three", { kind: "value", value: true }],
  ["'''a\r\nb\rc\\r'''", { kind: "value", value: "a\nb\nc\r" }],
  ["object.spec", { kind: "value", value: undefined }],
  ["object.status.ready", { kind: "error", reason: "status is not set" }],
  ["true || request.dryRun", { kind: "unsupported", reason: "request is not available offline" }],
  ["object.spec.shuffle()", { kind: "unsupported", reason: "shuffle() is not available offline" }],
  ["object.", { kind: "unsupported", reason: "it cannot be parsed" }],
])("evaluate: %s", (expression, outcome) => {
  expect(evaluate(expression, { object, oldObject: null })).toEqual(outcome);
});

test.each([
  ["self == oldSelf", true],
  ["self.oldSelf == 'oldSelf'", false],
  ["self.all(oldSelf, oldSelf > 0)", false],
])("whether %s reads oldSelf", (expression, expected) => {
  expect(readsVariable(expression, "oldSelf")).toBe(expected);
});

const run = (expression, form, input = { value: object }, options = {}) =>
  admissionEvaluator(new Map(), { object: input, request: { value: REQUEST } }, options)(expression, form);
const REQUEST = { resource: { group: "apps", resource: "deployments" }, namespace: "shop", name: "web" };

test.each([
  ["authorizer.path('/healthz')", { path: "/healthz" }],
  [
    "authorizer.requestResource",
    { group: "apps", resource: "deployments", subresource: "", namespace: "shop", name: "web" },
  ],
  [
    "authorizer.serviceAccount('ci', 'bot').group('').resource('pods').subresource('exec').labelSelector('a=b')",
    {
      serviceAccount: { namespace: "ci", name: "bot" },
      group: "",
      resource: "pods",
      subresource: "exec",
      namespace: "",
      name: "",
    },
  ],
])("the access check %s", (source, attributes) => {
  const authorizer = jest.fn(() => true);
  expect(run(`${source}.check('get').allowed()`, undefined, undefined, { authorizer })).toEqual({
    kind: "value",
    value: true,
  });
  expect(authorizer.mock.calls).toEqual([[{ ...attributes, verb: "get" }]]);
});

test("an access check that is not decided makes the result unknown, even where it would be absorbed", () => {
  const authorizer = () => ({ unknown: "no roles were given" });
  const source = "authorizer.path('/').check('get').allowed() || true";
  expect(run(source, undefined, undefined, { authorizer })).toEqual({
    kind: "unsupported",
    reason: "no roles were given",
  });
  expect(run(source).kind).toBe("unsupported");
});

test.each([
  [
    "applyConfiguration",
    "Object{spec: Object.spec{replicas: object.spec.replicas + 1, ?gone: object.?gone, ports: [Object.spec.ports{share: 0.5}]}}",
    { patch: { spec: { replicas: 4, ports: [{ share: 0.5 }] } } },
  ],
  [
    "applyConfiguration",
    "Object{spec: Object.status{}}",
    { kind: "error", reason: "Object.status must be written Object.spec" },
  ],
  [
    "jsonPatch",
    "[JSONPatch{op: 'add', path: '/' + jsonpatch.escapeKey('a/~'), value: null}, JSONPatch{op: 'move', from: '/a', path: '/b'}]",
    {
      patch: [
        { op: "add", path: "/a~1~0", value: null },
        { op: "move", from: "/a", path: "/b" },
      ],
    },
  ],
  ["jsonPatch", "[JSONPatch{op: 'add', path: '/a', value: {1: 2}}]", { kind: "error" }],
  [undefined, "Object{} == null", { kind: "unsupported" }],
])("a patch of the form %s: %s", (form, expression, result) => {
  expect(run(expression, form)).toMatchObject(result);
});

test.each([
  ["object.metadata != null && object.metadata.name == 'a' && object.args.size() == 1", "value"],
  ["has(object.metadata.uid) || true", "unsupported"],
  ["size(object.metadata) > 0", "unsupported"],
  ["object.metadata == {}", "unsupported"],
  ["object.secrets[0] == 'a'", "unsupported"],
])("with gaps, %s gives the kind %s", (expression, kind) => {
  const gaps = [
    ["metadata", "uid"],
    ["secrets", 0],
  ].map((path) => ({ path, reason: "it is unknown" }));
  expect(run(expression, undefined, { value: { ...object, args: ["a"], secrets: ["a"] }, gaps }).kind).toBe(kind);
});

test.each([
  ["' a '", "a"],
  ["'a\\nb'", undefined],
  ["object.absent", undefined],
  ["lists.range(5121).map(i, 'a').join()", undefined],
])("the message from %s", (expression, message) => {
  expect(computedMessage(run(expression))).toBe(message);
});
