// Objects that hold CEL, and the server's verdict on each. The conformance suite checks this table against a real server.
import type { JsonObject } from "../../../../src/support/json";
import type { Case } from "../server-custom-schema/resource-cases";

const ADMISSION = "admissionregistration.k8s.io/v1";
const DEVICES = "resource.k8s.io/v1";
const metadata = { name: "one" };
const RULE = { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] };

export function policyWith(spec: JsonObject): JsonObject {
  const usual = { matchConstraints: { resourceRules: [RULE] }, validations: [{ expression: "true" }] };
  return { apiVersion: ADMISSION, kind: "ValidatingAdmissionPolicy", metadata, spec: { ...usual, ...spec } };
}

export function mutatingPolicyWith(spec: JsonObject): JsonObject {
  const usual = { matchConstraints: { resourceRules: [RULE] }, reinvocationPolicy: "Never" };
  return { apiVersion: `${ADMISSION}beta1`, kind: "MutatingAdmissionPolicy", metadata, spec: { ...usual, ...spec } };
}

/** A variable may be of any type. */
export function policyOf(expression: string): JsonObject {
  return policyWith({ variables: [{ name: "a", expression }] });
}

function webhookOf(kind: string, expression: string): JsonObject {
  const settings = {
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { url: "https://example.com" },
  };
  const webhooks = [{ name: "a.example.com", ...settings, matchConditions: [{ name: "a", expression }] }];
  return { apiVersion: ADMISSION, kind, metadata, webhooks };
}

const selecting = (expression: string): JsonObject => ({ selectors: [{ cel: { expression } }] });
const claiming = (request: JsonObject): JsonObject => ({ devices: { requests: [{ name: "a", ...request }] } });
const ofDevices = (kind: string, spec: JsonObject): JsonObject => ({ apiVersion: DEVICES, kind, metadata, spec });
const DECLARED = { variables: [{ name: "a", expression: "1" }], paramKind: { apiVersion: "v1", kind: "ConfigMap" } };
const asText = (condition: string): string => `${condition} ? 'a' : 'b'`;

const REQUEST = ["object", "oldObject", "request", "namespaceObject"];
const WEBHOOK = [...REQUEST, "authorizer"];
const POLICY = [...WEBHOOK, "params", "variables.a"];

/** Each field that holds CEL, with the names that it may read. */
// prettier-ignore
const PLACES: readonly (readonly [string, readonly string[], (condition: string) => JsonObject])[] = [
  ["a validating webhook", WEBHOOK, (expression): JsonObject => webhookOf("ValidatingWebhookConfiguration", expression)],
  ["a mutating webhook", WEBHOOK, (expression): JsonObject => webhookOf("MutatingWebhookConfiguration", expression)],
  ["a policy that declares nothing", WEBHOOK, (expression): JsonObject => policyWith({ validations: [{ expression }] })],
  ["a validation", POLICY, (expression): JsonObject => policyWith({ ...DECLARED, validations: [{ expression }] })],
  ["a policy's condition", [...WEBHOOK, "params"], (expression): JsonObject => policyWith({ ...DECLARED, matchConditions: [{ name: "a", expression }] })],
  ["a first variable", WEBHOOK, policyOf],
  ["a second variable", POLICY, (expression): JsonObject => policyWith({ ...DECLARED, variables: [...DECLARED.variables, { name: "b", expression }] })],
  ["a message", [...REQUEST, "params", "variables.a"], (text): JsonObject => policyWith({ ...DECLARED, validations: [{ expression: "true", messageExpression: asText(text) }] })],
  ["an annotation", POLICY, (text): JsonObject => policyWith({ ...DECLARED, auditAnnotations: [{ key: "a", valueExpression: asText(text) }] })],
  ["a class", ["device.driver"], (text): JsonObject => ofDevices("DeviceClass", selecting(text))],
  ["a claim", ["device.driver"], (text): JsonObject => ofDevices("ResourceClaim", claiming({ exactly: { deviceClassName: "a", ...selecting(text) } }))],
  ["a template", ["device.driver"], (text): JsonObject => ofDevices("ResourceClaimTemplate", { spec: claiming({ firstAvailable: [{ name: "a", deviceClassName: "a", ...selecting(text) }] }) })],
];
const NAMES = [...POLICY, "variables.b", "request.uid", "device.driver", "device.name", "self"];

const linesOf = (text: string): string[] => text.trim().split("\n");

const RESULTS: readonly (readonly [string, boolean, JsonObject])[] = [
  ["a webhook", false, webhookOf("ValidatingWebhookConfiguration", "object.spec.hostNetwork")],
  ["a validation", false, policyWith({ validations: [{ expression: "oldObject.?a.orValue(true)" }] })],
  ["a validation, tested for", true, policyWith({ validations: [{ expression: "has(object.a)" }] })],
  [
    "a validation, by an optional index",
    true,
    policyWith({ validations: [{ expression: "object.a[?0].orValue(true)" }] }),
  ],
  ["a validation, compared", true, policyWith({ validations: [{ expression: "object.a == true" }] })],
  [
    "a message",
    false,
    policyWith({ validations: [{ expression: "true", messageExpression: "object.metadata.name" }] }),
  ],
  [
    "an annotation",
    false,
    policyWith({ ...DECLARED, auditAnnotations: [{ key: "a", valueExpression: "params.data['a']" }] }),
  ],
  ["a variable", true, policyOf("object.a")],
  ["a selector", true, ofDevices("DeviceClass", selecting("device.attributes['a'].b"))],
];

const COMPILED = [
  ...linesOf(String.raw`
object.?a.?b.orValue(1) > -1 ? [1, ?optional.of(2),] : object.b ? [,] : [int(object[?'k'].orValue(0))]
{?'a': optional.of(1), "b": 2,}.all(key, value, key in object.a || !(value == 1))
object.a.transformMap(i, v, i > 0x1F, v * 2 % 3).size() > -object.b / 1.5e3
object.?a.optMap(x, x + 1).or(optional.none( )).hasValue()
sets.contains(object.a, [1]) || ip.isCanonical('::1') || format.dns1123Label().validate('a').hasValue()
type(object.a) == google.protobuf.Duration || type(object.a) == net.IP || type(1) == .int
google.protobuf.Duration{seconds: 1} < duration('1h30m') && timestamp('2030-01-31T00:00:00Z') > object.a
object.a.matches(r'^\d+\.$') && object.a.matches('^\\d\x2e') && """a"b""" != ''''a'''
b'\xff\101' != br'\u' && '\u00e9\U0001F600\?' != R"\"
[request.kind.kind, request.requestKind.group, request.resource.version, request.requestResource.resource]
[request.userInfo.username, request.userInfo.uid, request.userInfo.groups[0], request.userInfo.extra.a[0]]
object.if.namespace == object.in_ && ! !true && has((object.a).b)
object.a.all(trueish, object.b.all(--inner, inner == trueish))
-9223372036854775808 < 9223372036854775807 && 18446744073709551615u > 0u && 1in[1]
`),
  "// one\n// two\ntrue // three",
];

const REFUSED = [
  ...linesOf(String.raw`
object.a = 1
object.a and object.b
object.a &&
(object.a
object.a)
object.a ? 1
true ? true ? 1 : 2 : 3
size(object.a,)
[1 2]
[, 1]
{'a' 1}
object.
object.in
object.?a()
!-object.a
'a
'\.'
'\ud800'
b'\u0041'
9223372036854775808
18446744073709551616u
1e999
namespace
request.userInfo.name
request.resource.kind
has(object)
has(object['a'])
has(object.?a)
object.a.all(x.y, true)
object.a.all(x, x, true)
object.a.all(true)
object.a.all(x, true) && x
x.all(x, true)
Object{a: 1}
cel.bind(a, 1, a)
sets.includes([1], [1])
object.a.toLowerCase()
[2, 1].sort()
object.a.matches('(?!a)')
object.a.find('(')
duration('1d')
timestamp('2030-01-31')
timestamp('2030-01-31t00:00:00z') > object.a
matches('a', '(')
// nothing
`),
  "“a”",
  "'a\nb'",
  "object.`a-b`",
  `'${"a".repeat(99_999)}'`,
  `${"(".repeat(20_000)}1${")".repeat(20_000)}`,
];

export const EXPRESSION_CASES: readonly Case[] = [
  ...[COMPILED, REFUSED].flatMap((table) =>
    table.map((text) => ({ title: text.slice(0, 100), object: policyOf(text), isAccepted: table === COMPILED })),
  ),
  ...RESULTS.map(([place, isAccepted, object]) => ({ title: `a field as the result of ${place}`, object, isAccepted })),
  ...PLACES.flatMap(([place, declared, objectOf]) =>
    NAMES.map((name) => ({
      title: `${name} in ${place}`,
      object: objectOf(`[${name}].size() > 0`),
      isAccepted: declared.includes(name),
    })),
  ),
  {
    title: "cel.bind in a class",
    object: ofDevices("DeviceClass", selecting("cel.bind(a, 1, a == 1)")),
    isAccepted: true,
  },
  { title: "a blank selector", object: ofDevices("DeviceClass", selecting(" ")), isAccepted: false },
];
