// Scalars as kubectl's YAML library, go-yaml v2, resolves them: close to YAML 1.1, but with Go's number syntax.

/** An integer is a bigint and a float is a number, because they make different keys. */
export type Scalar = null | boolean | bigint | number | string;

const KEYWORDS = new Map<string, Scalar>(
  (
    [
      [true, "y Y yes Yes YES on On ON true True TRUE"],
      [false, "n N no No NO off Off OFF false False FALSE"],
      [null, "~ null Null NULL"],
      [Infinity, ".inf .Inf .INF +.inf +.Inf +.INF"],
      [-Infinity, "-.inf -.Inf -.INF"],
      [NaN, ".nan .NaN .NAN"],
    ] as const
  ).flatMap(([value, spellings]) => spellings.split(" ").map((spelling) => [spelling, value] as const)),
).set("", null);

const MAX_KEYWORD_LENGTH = 5;
const decimalSyntax = /^(0|[1-9]\d{0,17})$/;
const numberCharacters = /^[-+.\da-fox_]+$/i;
const integerSyntax = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i;
const floatSyntax = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const fractionSyntax = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i;
const int64Limit = 2n ** 63n;

export function resolvePlain(text: string): Scalar {
  const keyword = text.length <= MAX_KEYWORD_LENGTH ? KEYWORDS.get(text) : undefined;
  if (keyword !== undefined) return keyword;
  const first = text.charAt(0);
  if (first > "9" || first < "+") return text;
  if (decimalSyntax.test(text)) return BigInt(text);
  if (!numberCharacters.test(text)) return text;
  const digits = text.replaceAll("_", "");
  if (first === "." && !fractionSyntax.test(text)) return text;
  return integerOf(digits) ?? floatOf(digits) ?? text;
}

function integerOf(text: string): bigint | undefined {
  // go-yaml also takes a sign after "0b".
  const [, sign, digits] = integerSyntax.exec(text.replace(/^0b([-+])/, "$10b")) ?? [];
  const literal = digits?.replace(/^0(?=\d)/, "0o");
  // BigInt takes far more than linear time over a long text.
  if (literal === undefined || Number(literal) > 2 ** 64) return undefined;
  const size = BigInt(literal);
  if (sign === "-") return size <= int64Limit ? -size : undefined;
  return size < (sign === "+" ? int64Limit : 2n * int64Limit) ? size : undefined;
}

function floatOf(text: string): number | undefined {
  return floatSyntax.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/**
 * Resolves a scalar with a tag such as `!!int`. Returns undefined if it is not of that type. An unknown tag gives a
 * string.
 */
export function resolveTagged(tag: string, text: string): Scalar | undefined {
  const plain = resolvePlain(text);
  switch (tag.replace(/^!<tag:yaml\.org,2002:(.*)>$/, "!!$1")) {
    case "!!null":
      return plain === null ? null : undefined;
    case "!!bool":
      return typeof plain === "boolean" ? plain : undefined;
    case "!!int":
      return typeof plain === "bigint" ? plain : undefined;
    case "!!float":
      return typeof plain === "bigint" || typeof plain === "number" ? Number(plain) : undefined;
    case "!!timestamp":
      return /^\d{4}-\d\d?-\d\d?/.test(text) ? text : undefined;
    case "!!binary":
      return decodeBase64(text.replace(/[\r\n]/g, ""));
    default:
      return text;
  }
}

function decodeBase64(text: string): string | undefined {
  return text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text)
    ? Buffer.from(text, "base64").toString()
    : undefined;
}

/** The JSON key that a scalar becomes, or undefined if kubectl refuses it as one. */
export function jsonKeyOf(scalar: Scalar): string | undefined {
  if (typeof scalar === "string") return scalar;
  if (scalar === null || (typeof scalar === "bigint" && scalar >= int64Limit)) return undefined;
  return typeof scalar === "number" ? floatKey(Math.fround(scalar)) : String(scalar);
}

/** Go's shortest "%g" of a 32-bit float. */
function floatKey(float: number): string {
  if (Number.isNaN(float)) return ".nan";
  if (float < 0 || Object.is(float, -0)) return `-${floatKey(-float)}`;
  if (float === Infinity) return ".inf";
  let decimals = 0;
  while (Math.fround(Number(float.toExponential(decimals))) !== float) decimals++;
  const shortest = float.toExponential(decimals);
  const exponent = Number(shortest.split("e")[1]);
  return exponent < -4 || exponent >= 6 ? shortest.replace(/(e[-+])(\d)$/, "$10$2") : String(Number(shortest));
}
