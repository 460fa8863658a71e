// Custom resources and the server's verdict on each. The conformance suite checks this table against a real server.
import type { Json, JsonObject } from "../../../../src/support/json";
import {
  ANYTHING,
  definitionOf,
  INTEGER,
  keyedBy,
  list,
  NUMBER,
  object,
  resourceOf,
  rules,
  STRING,
  versionWith,
} from "./definitions";

interface Field {
  readonly schema: JsonObject;
  readonly accepted: readonly Json[];
  readonly refused: readonly Json[];
}

function field(schema: JsonObject, accepted: readonly Json[], refused: readonly Json[]): Field {
  return { schema, accepted, refused };
}

function format(name: string, accepted: readonly string[], refused: readonly string[]): Field {
  return field({ type: "string", format: name }, accepted, refused);
}

const POD = { apiVersion: "v1", kind: "Pod" };
const UUID = "123e4567-e89b-42d3-a456-426614174000";
const PORT = object({ port: INTEGER, protocol: { ...STRING, default: "TCP" }, note: STRING }, { required: ["port"] });

// prettier-ignore
const FIELDS: Readonly<Record<string, Field>> = {
  string: field(STRING, ["", "a"], [1, true, [], {}]),
  integer: field(INTEGER, [0, -1, 2 ** 53], [1.5, "1", 1e30]),
  int32: field({ ...INTEGER, format: "int32" }, [2 ** 31 - 1, 2 ** 31], [1.5]),
  number: field(NUMBER, [1, 1.5], ["1.5"]),
  boolean: field({ type: "boolean" }, [false], ["true", 0]),
  intOrString: field({ "x-kubernetes-int-or-string": true, anyOf: [INTEGER, STRING], pattern: "^\\d+%$" }, [1, "5%"], [1.5, 1e19, true, "five", {}]),
  enum: field({ ...STRING, enum: ["A", "B"] }, ["A"], ["a", ""]),
  nullableEnum: field({ ...STRING, nullable: true, enum: ["A", null] }, ["A"], [null]),
  length: field({ ...STRING, minLength: 2, maxLength: 3 }, ["ab", "😀😀😀"], ["😀", "abcd"]),
  pattern: field({ ...STRING, pattern: "(?i)b[[:digit:]]\\pL$" }, ["aB1é"], ["b1", "b1a\n"]),
  range: field({ ...INTEGER, minimum: 1, maximum: 3 }, [1, 3], [0, 4]),
  openRange: field({ ...NUMBER, minimum: 0, maximum: 1, exclusiveMinimum: true, exclusiveMaximum: true }, [0.5], [0, 1]),
  multiple: field({ ...INTEGER, multipleOf: 5 }, [0, -10], [7]),
  fraction: field({ ...NUMBER, multipleOf: 0.1 }, [0.3, 0.7], [0.35, 1]),
  overflowingMinimum: field({ ...NUMBER, minimum: 1e30 }, [1], [1.5]),
  fractionalRange: field({ ...NUMBER, minimum: 0.5 }, [0, 0.5], [0.4, -1]),
  listForFormat: field({ ...STRING, format: "date" }, [["a"]], [{}]),
  items: field(list(STRING, { minItems: 1, maxItems: 2 }), [["a"]], [[], ["a", "b", "c"], [null], [1], "a", {}]),
  nullableItems: field(list({ ...STRING, nullable: true }), [[null]], [[1]]),
  defaultedItems: field(list({ ...STRING, default: "a" }), [[null]], [[1]]),
  map: field({ type: "object", additionalProperties: STRING, minProperties: 1, maxProperties: 2 }, [{ a: "" }, { a: "", b: "", c: null }], [{}, { a: null }, { a: 1 }, { a: "", b: "", c: "" }]),
  openMap: field({ type: "object", additionalProperties: true }, [{ a: 1, b: {} }], [{ a: { b: 1 } }]),
  closedMap: field({ type: "object", additionalProperties: false }, [{}], [{ a: 1 }]),
  bareObject: field({ type: "object" }, [{}], [{ a: 1 }, { a: null }, []]),
  required: field(object({ a: STRING }, { required: ["a"] }), [{ a: "" }], [{}, { a: null }, { a: "", b: 1 }]),
  requiredNullable: field(object({ a: { ...STRING, nullable: true } }, { required: ["a"] }), [{ a: null }], [{}]),
  requiredDefault: field(object({ a: { ...STRING, default: "x" } }, { required: ["a"] }), [{}, { a: null }], [{ a: 1 }]),
  preserved: field({ ...ANYTHING, properties: { known: object({ a: STRING }) } }, [{ x: { y: null } }], [{ known: { b: 1 } }, 1]),
  preservedList: field(list({ type: "object" }, { "x-kubernetes-preserve-unknown-fields": true }), [[{ a: 1 }]], [[1]]),
  untyped: field({ "x-kubernetes-preserve-unknown-fields": true }, [1, [{ a: null }], { a: {} }], []),
  embedded: field(
    { ...ANYTHING, "x-kubernetes-embedded-resource": true },
    [POD, { ...POD, metadata: { name: "Any_Name", labels: { a: "" }, creationTimestamp: null }, spec: {} }],
    [{}, { kind: "Pod" }, { ...POD, kind: "" }, { ...POD, kind: 1 }, { ...POD, kind: "a b" }, { ...POD, apiVersion: "a/b/c" },
      { ...POD, metadata: { label: {} } }, { ...POD, metadata: { name: 1 } }, { ...POD, metadata: { name: "a/b" } },
      { ...POD, metadata: { namespace: "A" } },
      { ...POD, metadata: { labels: { a: "b c" } } }, { ...POD, metadata: { annotations: { "a b": "" } } }],
  ),
  set: field(list(STRING, { "x-kubernetes-list-type": "set" }), [["a", "b"]], [["a", "b", "a"]]),
  objectSet: field(list(object({ a: INTEGER, b: INTEGER }, { "x-kubernetes-map-type": "atomic" }), { "x-kubernetes-list-type": "set" }), [[{ a: 1 }, { b: 1 }]], [[{ a: 1, b: 2 }, { b: 2, a: 1 }]]),
  keyed: field(list(PORT, keyedBy("port", "protocol")), [[{ port: 1 }, { port: 1, protocol: "UDP" }]], [[{ port: 1 }, { port: 1, protocol: "TCP", note: "x" }]]),
  oneOf: field(object({ a: STRING, b: STRING }, { oneOf: [{ required: ["a"] }, { required: ["b"] }] }), [{ a: "" }], [{}, { a: "", b: "" }]),
  anyOf: field({ ...STRING, anyOf: [{ format: "ipv4" }, { format: "ipv6" }] }, ["::1", "10.0.0.1"], ["x"]),
  allOf: field({ ...INTEGER, allOf: [{ minimum: 1 }, { not: { enum: [3] } }] }, [2], [0, 3]),
  rule: field(object({ min: INTEGER, max: INTEGER }, rules("self.min <= self.max")), [{ min: 1, max: 1 }], [{ min: 2, max: 1 }, { min: 1 }]),
  ruleAfterDefault: field(object({ a: { ...INTEGER, default: 1 } }, rules("self.a == 1")), [{}], [{ a: 2 }]),
  ruleOnNull: field({ ...STRING, nullable: true, ...rules("self == 'a'") }, [null], ["b"]),
  ruleOnItems: field(list({ ...INTEGER, ...rules("self > 0") }), [[1]], [[1, 0]]),
  ruleOnValues: field({ type: "object", maxProperties: 4, additionalProperties: { ...INTEGER, ...rules("self > 0") } }, [{ a: 1 }], [{ a: 0 }]),
  ruleOnEither: field({ "x-kubernetes-int-or-string": true, ...rules("self > 1") }, [2], [1, "2"]),
  transition: field({ ...STRING, ...rules("self == oldSelf && false") }, ["a"], []),
  optionalOld: field({ ...INTEGER, ...rules({ rule: "oldSelf.hasValue() || self == 0", optionalOldSelf: true }) }, [0], [1]),
  unknownFormat: format("colour", ["x"], []),
  bsonobjectid: format("bsonobjectid", ["507f1f77bcf86cd799439011"], ["507f"]),
  byte: format("byte", ["YQ==", "YWJj"], ["", "YQ", "Y Q=", "-_-_"]),
  cidr: format("cidr", ["10.0.0.1/8", "::/0", "010.0.0.0/08"], ["10.0.0.0", "10.0.0.0/33"]),
  creditcard: format("creditcard", ["4111 1111 1111 1111"], ["4111111111111112"]),
  date: format("date", ["2024-02-29"], ["2023-02-29", "2024-2-1", ""]),
  dateTime: format("date-time", ["2024-01-02T03:04:05Z", "2024-01-02t03:04:05.5+01:00"], ["2024-01-02", "2024-01-02T24:00:00Z", "2024-01-02T03:04:05", "2024-01-02 03:04:05Z"]),
  duration: format("duration", ["1h30m", "-1.5s", "0", "3 days", "1w", "P1D"], ["", "5", "1y", "soon"]),
  email: format("email", ["a@b", "A B <a.b@c.d>"], ["a", "a@", "a b@c", "a..b@c"]),
  hexcolor: format("hexcolor", ["#fff", "FF8800"], ["#ffff"]),
  hostname: format("hostname", ["a", "a-b", "www.example.com", "1.example.org"], ["", "-a", "a_b.com", "a.b", "a.com.", "my-host", "10.0.0.1", "*.a.com"]),
  ipv4: format("ipv4", ["10.0.0.1", "010.0.0.1", "::ffff:1.2.3.4"], ["10.0.0", "256.0.0.1", "::1"]),
  ipv6: format("ipv6", ["::1", "2001:DB8::1.2.3.4"], ["10.0.0.1", "fe80::1%eth0", ":::"]),
  isbn: format("isbn", ["0-321-75104-3", "978-0321751041"], ["0321751044", "978-0321751042"]),
  longName: format("k8s-long-name", ["a.b", "A.b"], []),
  shortName: format("k8s-short-name", ["a-b", "a.b"], []),
  mac: format("mac", ["00:1a:2B:3c:4d:5e", "001a.2b3c.4d5e"], ["00:1a:2b:3c:4d", "00:1a-2b:3c:4d:5e"]),
  rgbcolor: format("rgbcolor", ["rgb(0, 128,255)"], ["rgb(0,0,256)"]),
  ssn: format("ssn", ["123-45-6789"], ["123456789"]),
  uri: format("uri", ["https://a:1/b c?d#e", "/a", "mailto:a@b", "a:80", "s3://[::1]"], ["", "a/b", "example.com", "http://a b", "http://a:b", "http://a/%zz", "http://a#b", "http://[a]"]),
  uuid: format("uuid", [UUID, UUID.replaceAll("-", "")], ["123"]),
  uuid4: format("uuid4", [UUID], [UUID.replace("-4", "-1")]),
};

const SCALE = { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" };
const WHOLE = object(
  {
    metadata: object({ name: { ...STRING, maxLength: 8 } }),
    spec: ANYTHING,
    status: object({ phase: { ...STRING, enum: ["Ready"] } }),
  },
  rules("!self.metadata.name.startsWith('x') && self.kind == 'Whole'"),
);

export const RESOURCE_DEFINITIONS: readonly JsonObject[] = [
  definitionOf("Field", [
    versionWith(
      object({ spec: object(Object.fromEntries(Object.entries(FIELDS).map(([name, { schema }]) => [name, schema]))) }),
    ),
  ]),
  definitionOf("Whole", [
    versionWith(WHOLE, { subresources: { status: {}, scale: SCALE } }),
    versionWith(WHOLE, { name: "v1beta1", storage: false, deprecated: true }),
    versionWith(WHOLE, { name: "v1alpha1", storage: false, served: false }),
  ]),
];

export interface Case {
  readonly title: string;
  readonly object: JsonObject;
  readonly isAccepted: boolean;
}

function whole(title: string, isAccepted: boolean, fields: JsonObject): Case {
  return { title, isAccepted, object: resourceOf("Whole", fields) };
}

export const RESOURCE_CASES: readonly Case[] = [
  ...Object.entries(FIELDS).flatMap(([name, { accepted, refused }]) =>
    [...accepted, ...refused].map((value, at) => ({
      title: `${name}: ${JSON.stringify(value)}`,
      object: resourceOf("Field", { spec: { [name]: value } }),
      isAccepted: at < accepted.length,
    })),
  ),
  whole("a null spec", true, { spec: null }),
  whole("an unknown field at the root", false, { specs: {} }),
  whole("an unknown field in the metadata", false, { metadata: { name: "a", label: {} } }),
  whole("a name that the schema restricts", false, { metadata: { name: "much-too-long" } }),
  whole("a name that a rule restricts", false, { metadata: { name: "xy" } }),
  whole("a generated name that fits", true, { metadata: { generateName: "ab-" } }),
  whole("a generated name that is too long", false, { metadata: { generateName: "abc-" } }),
  whole("a wrong status beside its subresource", true, { status: { phase: "Lost" } }),
  whole("an unknown field in such a status", false, { status: { phases: "Ready" } }),
  whole("a wrong status without a subresource", false, {
    apiVersion: "crd.example.com/v1beta1",
    status: { phase: "Lost" },
  }),
  whole("replicas", true, { spec: { replicas: 0 } }),
  whole("negative replicas", false, { spec: { replicas: -1 } }),
  whole("replicas as text", false, { spec: { replicas: "1" } }),
  whole("a deprecated version", true, { apiVersion: "crd.example.com/v1beta1" }),
  whole("a version that is not served", false, { apiVersion: "crd.example.com/v1alpha1" }),
  whole("a version that is not listed", false, { apiVersion: "crd.example.com/v2" }),
  whole("a kind in the wrong case", false, { kind: "whole" }),
];
