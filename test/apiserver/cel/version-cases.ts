// Expressions, and the versions that accept each in a new policy or rule. The conformance suite asks the real servers.

const nested = (depth: number, open: string, inner: string, close: string): string =>
  open.repeat(depth) + inner + close.repeat(depth);

export const NEVER = Infinity;

/** For a variable of a policy, with the first minor version that accepts it. */
// prettier-ignore
export const POLICY_EXPRESSIONS: readonly (readonly [source: string, firstMinor: number])[] = [
  ["sets.contains([1], [1]) && quantity('1').isInteger() && isURL('a') && optional.of(1).optFlatMap(x, optional.of(x)).hasValue()", 30],
  ["authorizer.serviceAccount('a', 'b').group('').resource('pods').namespace('a').name('b').subresource('c').check('get').allowed()", 30],
  ["authorizer.path('/a').check('get').errored() || authorizer.requestResource.check('get').reason() == ''", 30],
  ["'%s and %d'.format(['a', 1]) + strings.quote('a')", 30],
  ["isIP('a')", 31],
  ["cidr('10.0.0.0/8').containsIP('10.0.0.1') && type(ip('::1')) == net.IP", 31],
  ["type(optional.none()) == optional_type", 31],
  ["'%s'.format([[1, 'a'].size()])", 31],
  ["object.?c.d.optMap(x, x + 1)", 30],
  ["object.?a.optMap(x, x).optMap(y, y)", 32],
  ["optional.none().optMap(x, 1)", 32],
  ["format.dns1123Label().validate('a')", 32],
  ["authorizer.requestResource.fieldSelector('a=b').labelSelector('c').check('list').allowed()", 32],
  ["[1].all(i, v, v > i)", 33],
  ["[1].existsOne(i, v, v > i) && {'a': 1}.transformMapEntry(k, v, {v: k}).size() == 1", 33],
  ["[1].first().or([1].last())", 33],
  ["optional.unwrap([optional.of(1)]) + [optional.of(1)].unwrapOpt()", 33],
  ["semver('1.0.0').isLessThan(semver('v2', true)) && isSemver('1')", 34],
  ["[2, 1].sort()", 35],
  ["[[1]].flatten().distinct().reverse().slice(0, 1) + lists.range(2).sortBy(x, -x)", 35],
  ["[1].existsOne(x, true)", NEVER],
  ["'ab'.reverse()", NEVER],
  ["math.abs(1)", NEVER],
  ["base64.encode(b'a')", NEVER],
  ["jsonpatch.escapeKey('a')", NEVER],
  ["JSONPatch{op: 'add'}", NEVER],
  ["quantity('1').sign()", NEVER],
  ["authorizer.check('get')", NEVER],
  ["duration(1)", NEVER],
  ["int('a')", NEVER],
  ["object[null]", NEVER],
  ["[?object.a]", NEVER],
  ["matches('(', 'a')", NEVER],
  ["-1u", NEVER],
  ["namespaceObject.metadata.uid", NEVER],
  ["namespaceObject.metadata.UID + namespaceObject.status.conditions[0].type", 30],
  ["namespaceObject == null || request.name == null", NEVER],
  ["google.protobuf.Int64Value{value: 1} == null", 30],
  ["object" + ".a".repeat(250), 30],
  ["object" + ".a".repeat(251), NEVER],
  ["1" + " + 1".repeat(250), 30],
  ["1" + " + 1".repeat(251), NEVER],
  ["true" + " && true".repeat(1000), 30],
  [nested(249, "(", "1", ")"), 30],
  [nested(250, "(", "1", ")"), NEVER],
  [nested(249, "true ? 1 : ", "1", ""), 30],
  [nested(250, "true ? 1 : ", "1", ""), NEVER],
];

/** For the two forms of a mutation, with whether a server that has mutating policies accepts it. */
// prettier-ignore
export const MUTATIONS: Readonly<Record<"applyConfiguration" | "jsonPatch", readonly (readonly [source: string, isAccepted: boolean])[]>> = {
  applyConfiguration: [
    ["Object{}", true],
    ["Object{spec: Object.spec{any: [Object.spec.any{a: variables.text, ?b: object.?b}]}}", true],
    ["authorizer.requestResource.check('get').allowed() ? Object{a: 1} : Object{}", true],
    ["Object{spec: Object.wrong{}}", true],
    ["Object.spec{}", false],
    ["object", false],
    ["{'spec': 1}", false],
    ["Objet{}", false],
    ["Object{a: [1, 'a']}", false],
    ["[JSONPatch{}]", false],
  ],
  jsonPatch: [
    ["[JSONPatch{op: 'add', path: '/' + jsonpatch.escapeKey('a/b'), value: Object.a{b: 1}}]", true],
    ["object.items.map(item, JSONPatch{op: 'move', from: item.a, path: item.b})", true],
    ["true ? [] : [JSONPatch{}]", true],
    ["[]", false],
    ["JSONPatch{}", false],
    ["[JSONPatch{op: 1}]", false],
    ["[JSONPatch{opp: 'add'}]", false],
    ["[{'op': 'add'}]", false],
    ["[dyn(JSONPatch{})]", false],
  ],
};
