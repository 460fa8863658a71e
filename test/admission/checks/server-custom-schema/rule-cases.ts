// CEL rules over one object, and the server's result for each.
import type { JsonObject } from "../../../../src/support/json";
import { definitionOf, INTEGER, keyedBy, list, NUMBER, object, resourceOf, rules, versionWith } from "./definitions";

const TEXT = { type: "string", maxLength: 32 };
const SET = list(INTEGER, { "x-kubernetes-list-type": "set" });
const KEYED = list(object({ id: INTEGER }, { required: ["id"] }), keyedBy("id"));

// prettier-ignore
const FIELDS: Readonly<Record<string, readonly [schema: JsonObject, value?: JsonObject[string]]>> = {
  count: [INTEGER, 7], ratio: [NUMBER, 2], text: [TEXT, "a😀 b,c"], absent: [TEXT], nil: [{ ...TEXT, nullable: true }, null],
  inner: [object({ a: INTEGER, b: INTEGER }), { a: 1 }], noInner: [object({ a: INTEGER })],
  numbers: [list(INTEGER), [3, 1, 2]], none: [list(INTEGER), []], words: [list(TEXT), ["x", "y"]],
  labels: [{ type: "object", maxProperties: 4, additionalProperties: TEXT }, { "a/b": "1", c: "2" }],
  set: [SET, [1, 2]], otherSet: [SET, [2, 1]],
  keyed: [list(KEYED), [[{ id: 1 }, { id: 2 }], [{ id: 2 }, { id: 1 }]]],
  either: [{ "x-kubernetes-int-or-string": true }, "50%"],
  time: [{ ...TEXT, format: "date-time" }, "2024-01-02T03:04:05.5+01:00"], day: [{ ...TEXT, format: "date" }, "2024-01-02"],
  wait: [{ ...TEXT, format: "duration" }, "1d"], blob: [{ ...TEXT, format: "byte" }, "YWJj"],
  "a-b.c/d": [INTEGER, 1], a__b: [INTEGER, 2], namespace: [TEXT, "n"],
};

const HOLDING = String.raw`
self.count / 2 == 3 && self.count % 2 == 1 && self.ratio / 4.0 == 0.5 && self.count > 6.5
type(self.count) == int && type(self.ratio) == double && type(self.either) == string
size(self.text) == 6 && self.text.contains('😀') && self.text.upperAscii().startsWith('A')
self.text.split(',') == ['a😀 b', 'c'] && 'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'ab'.split('') == ['a', 'b']
self.text.substring(1, 2) == '😀' && self.text.charAt(1) == '😀' && self.text.indexOf('b') == 3 && self.text.lastIndexOf('c') == 5
''.indexOf('a') == -1 && ''.lastIndexOf('a') == -1 && 'abc'.substring(3) == '' && 'abc'.charAt(3) == ''
'a😀a'.indexOf('a', 1) == 2 && 'a😀a'.lastIndexOf('a', 1) == 0 && 'a'.indexOf('a', 5) == -1
' a '.trim() == 'a' && 'aaa'.replace('a', 'b', 2) == 'bba' && 'a.a'.replace('.', '$&') == 'a$&a' && self.words.join('-') == 'x-y'
'%s is %d, %.1f'.format(['a', 1, 0.25]).startsWith('a is 1, 0.') && strings.quote('a') == '"a"'
self.text.matches('^a.\\s') && self.text.matches(r'\pL$') && matches(self.text, '(?i)B') && self.text.matches("""b,?""")
'a1b22'.find('[0-9]+') == '1' && 'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'a1b22'.findAll('[0-9]', 1) == ['1'] && 'a'.find('b') == ''
!has(self.absent) && !has(self.nil) && has(self.inner.a) && !has(self.inner.b) && has(self.labels.c)
self.absent == 'a' || true
!(self.absent == 'a' && false)
self.a__dash__b__dot__c__slash__d == 1 && self.a__underscores__b == 2 && self.__namespace__ == 'n' && self.namespace == 'n'
'a/b' in self.labels && self.labels['a/b'] == '1' && !('x' in self.labels) && 2 in self.numbers && self.numbers[0] == 3
self.numbers.all(n, n > 0) && self.numbers.exists_one(n, n == 1) && self.numbers.filter(n, n > 1).map(n, n * 2) == [6, 4]
self.labels.all(k, k.size() < 4) && self.numbers.map(n, n > 2, -n) == [-3]
self.numbers.exists(n, 6 / (n - 3) == -3)
self.set == self.otherSet && self.set == [2, 1] && self.numbers != [1, 2, 3] && self.keyed[0] == self.keyed[1]
size(self.set + self.otherSet) == 2 && size(self.numbers + self.numbers) == 6
self.numbers.sum() == 6 && self.none.sum() == 0 && self.numbers.min() == 1 && self.words.max() == 'y'
self.words.isSorted() && !self.numbers.isSorted() && self.numbers.indexOf(1) == 1 && self.numbers.lastIndexOf(9) == -1
sets.contains(self.numbers, [1]) && sets.equivalent([1, 1], [1]) && !sets.intersects(self.numbers, [9])
self.?absent.orValue('x') == 'x' && self.?inner.a.value() == 1 && !self.?noInner.a.hasValue() && !self.?nil.hasValue()
self.labels[?'c'].value() == '2' && !self.labels[?'x'].or(optional.none()).hasValue() && !self.numbers[?5].hasValue()
[?self.?absent, ?self.?text, 'b'].size() == 2 && {?'a': self.?absent, ?'t': self.?text, 'b': 'c'}.size() == 2
self.?count.optMap(n, n + 1).value() == 8 && self.?inner.optFlatMap(i, i.?b).or(optional.of(5)).value() == 5
self.?count.orValue(1 / (self.count - 7)) == 7 && !optional.ofNonZeroValue('').hasValue() && has(self.?inner.a) && !has(self.?noInner.a)
'a.?b[?c'.size() == 7 && (true ? [true ? 1 : 2] : [3]) == [1]
self.numbers.all(i, n, self.numbers[i] == n) && self.labels.exists(k, v, k == 'c' && v == '2') && self.numbers.existsOne(i, n, i == n - 3)
self.numbers.transformList(i, n, i + n) == [3, 2, 4] && self.numbers.transformList(i, n, i > 0, n) == [1, 2]
self.labels.transformMap(k, v, k == 'c', v + v) == {'c': '22'} && self.labels.transformMapEntry(k, v, {v: k})['1'] == 'a/b'
self.numbers.all(i, a, self.numbers.all(j, b, i == j || a != b))
self.time == timestamp('2024-01-02T02:04:05.5Z') && self.time - self.day > duration('2h') && self.day.getFullYear() == 2024
self.wait == duration('24h') && duration('1h30m') > duration('0') && duration('1.5s').getSeconds() == 1 && self.wait.getHours() == 24
type(self.wait) == google.protobuf.Duration
self.blob == b'abc' && size(self.blob) == 3 && int('-12') == -12 && string(1) == '1' && double('1.5') == 1.5
size(b'😀') == 4 && b'ÿ\xff\377' == bytes('ÿ') + b'\xff\xff' && size(br'\né') == 4 && '\u0001\\"'.size() == 3
timestamp('2024-01-02T2:04:05,5Z') == self.time
type(self.either) == string ? self.either.endsWith('%') : self.either > 0
self.either != 50
quantity('99Ti').isInteger() && !quantity('100Ti').isInteger() && quantity('700m').asApproximateFloat() > 0.7 && quantity('1').add(quantity('0m')).isInteger()
url('/%41 é(').getEscapedPath() == '/A%20%C3%A9%28' && url('/%41(').getEscapedPath() == '/%41(' && optional.ofNonZeroValue(self.none).hasValue()
[optional.of(self)].all(held, type(held.value().time) == string && !held.?__namespace__.hasValue())
semver('1.2.3-rc.1').isLessThan(semver('1.2.3-rc.1.0')) && semver('1.2.3-2').isLessThan(semver('1.2.3-10')) && semver('1.2.3-a').isGreaterThan(semver('1.2.3-9'))
semver('1.2.3+a') == semver('1.2.3+b') && semver('v01.2', true).compareTo(semver('1.2.0')) == 0 && semver('1.2.3').isGreaterThan(semver('1.2.3-z'))
!isSemver('v1.2.3') && !isSemver('1.2.3-01') && !isSemver('1.2.3+') && !isSemver('1.2-a', true) && !isSemver('', true) && isSemver('1.2.03-a', true)
size(self.keyed[0] + self.keyed[1]) == 2 && self.time.getHours('Asia/Kolkata') == 7 && self.time.getDayOfYear('-03:00') == 0
quantity('1').add(1) == quantity('2')
url('https://a/?b=1;c=2&d=%zz&e').getQuery() == {'e': ['']}
quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('500m').add(1).compareTo(quantity('1.5')) == 0 && quantity('1k') == quantity('1000')
isQuantity('1e3') && !isQuantity('1GB') && quantity('1Ki').asInteger() == 1024 && quantity('1').sub(quantity('250m')).asApproximateFloat() == 0.75
!quantity('1000m').isInteger() && quantity('1.5k').isInteger() && sign(quantity('-1')) == -1
isURL('https://a.b') && !isURL('a.b') && url('https://a.b:8/c d?e=1&e=2').getEscapedPath() == '/c%20d' && url('/a').getScheme() == ''
url('https://[::1]:8/').getHost() == '[::1]:8' && url('https://[::1]:8/').getHostname() == '::1' && url('https://a:8').getPort() == '8'
url('https://a/?e=1&e=2#f').getQuery() == {'e': ['1', '2']}
isIP('::1') && !isIP('01.2.3.4') && !isIP('::ffff:1.2.3.4') && ip('1.2.3.4').family() == 4 && ip('::1').isLoopback() && ip('::').isUnspecified()
ip.isCanonical('2001:db8::1') && !ip.isCanonical('2001:DB8::1') && string(ip('2001:db8:0::1')) == '2001:db8::1'
ip('10.0.0.1').isGlobalUnicast() && ip('fe80::1').isLinkLocalUnicast() && ip('ff02::1').isLinkLocalMulticast()
isCIDR('10.0.0.1/8') && !isCIDR('10.0.0.0') && cidr('10.0.0.0/8').containsIP('10.1.1.1') && !cidr('10.0.0.0/16').containsCIDR(cidr('10.0.0.0/8'))
cidr('10.0.0.1/8').masked() == cidr('10.0.0.0/8') && cidr('10.0.0.1/8').ip() == ip('10.0.0.1') && cidr('::/5').prefixLength() == 5
!format.dns1123Label().validate('a-b').hasValue() && format.dns1035Label().validate('1a').hasValue() && !format.dns1123LabelPrefix().validate('a-').hasValue()
format.named('labelValue').value().validate('a b').value().size() == 1 && !format.named('x').hasValue() && format.qualifiedName().validate('a/b/c').hasValue()
`;

const BROKEN = String.raw`
self.count == 8
self.numbers == [1, 2, 3]
self.?absent.hasValue()
self.numbers.all(i, n, i < n)
`;

const FAILING = String.raw`
self.absent == ''
self.nil == ''
timestamp('2030-02-' + '30T00:00:00Z') > self.time
has(self.noInner.a)
self.labels['x'] == ''
self.numbers[3] == 0
self.numbers.all(n, 6 / (n - 3) < 0)
self.none.min() == 0
optional.of('1').optMap(text, quantity('1')).value().isInteger()
quantity('2') == quantity('1').add(1)
has(dyn(self.numbers).a)
self.either > 1
self.?absent.value() == ''
int(self.text) == 0
int(self.text.substring(0, 0)) == 0
duration(self.text) > duration('0s')
quantity(self.text).isInteger()
url(self.text).getHost() == ''
ip(self.text).family() == 4
self.count * 9223372036854775807 > 0
self.text.substring(7) == ''
`;

export interface RuleCase {
  readonly rule: string;
  readonly outcome: "holds" | "broken" | "fails";
  /** The rule's message, by which a refusal names it. */
  readonly tag: string;
}

export const RULE_CASES: readonly RuleCase[] = (
  [
    [HOLDING, "holds"],
    [BROKEN, "broken"],
    [FAILING, "fails"],
  ] as const
)
  .flatMap(([lines, outcome]) =>
    lines
      .trim()
      .split("\n")
      .map((rule) => ({ rule, outcome })),
  )
  .map((one, at) => ({ ...one, tag: `<${at}>` }));

const entries = Object.entries(FIELDS);

export const RULE_DEFINITION = definitionOf("Rule", [
  versionWith(
    object({
      spec: object(
        Object.fromEntries(entries.map(([name, [schema]]) => [name, schema])),
        rules(...RULE_CASES.map(({ rule, tag }) => ({ rule, message: tag }))),
      ),
    }),
  ),
]);

export const RULE_OBJECT = resourceOf("Rule", {
  spec: Object.fromEntries(entries.flatMap(([name, [, value]]) => (value === undefined ? [] : [[name, value]]))),
});
