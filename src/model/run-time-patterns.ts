// The syntax that a pattern must avoid if it is known only at run time. Every engine applies this one test, and fails
// the policy on a match.

const IN_CLASS = String.raw`\[(?:\\.|[^\]\\])*\\?`;
const ASTRAL = String.raw`[\x{10000}-\x{10FFFF}]`;

/** The Latin letters that have exactly one other case, and the main blocks that have no cases. */
const SIMPLY_CASED = [
  String.raw`\x00-\xB4\xB6-\x{12F}\x{132}-\x{17E}`,
  String.raw`\x{590}-\x{109F}\x{2000}-\x{20FF}\x{2190}-\x{23FF}\x{2500}-\x{2BFF}\x{3000}-\x{9FFF}\x{AC00}-\x{D7A3}`,
  String.raw`\x{FE00}-\x{FE0F}\x{1F000}-\x{1FAFF}`,
].join("");

const ALWAYS = [
  // Octal and control escapes, named backreferences and the tenth backreference.
  String.raw`\\(?:\d\d|[ck])`,
  String.raw`\\u(?:\{0*)?[dD][89a-fA-F][[:xdigit:]]{2}`,
  // Whether flags inside a pattern are valid depends on Node's version.
  String.raw`\(\?[ims-]+:`,
  String.raw`\(\?<[\w$]*(?:\\|[^\x00-\x7F])`,
  // RE2 reads such a count as literal characters.
  String.raw`\{(?:\d+,)?(?:0\d|\d{9})`,
];
const WITH_UNICODE = [String.raw`\\[pP]`];
const WITHOUT_UNICODE = [String.raw`\\u\{`, String.raw`-\\u[efEF]`, String.raw`\\?${ASTRAL}[*+?{]`, IN_CLASS + ASTRAL];
const IGNORING_CASE = [
  String.raw`\\(?:x[89a-fA-F]|u)`,
  String.raw`\\?[^${SIMPLY_CASED}]`,
  String.raw`${IN_CLASS}[^\x00-\x7F]`,
];

/** An RE2 pattern that matches the sources which the targets cannot translate exactly. */
export function untranslatableSyntax(flags: string): string {
  const forms = [
    ...ALWAYS,
    ...(flags.includes("u") ? WITH_UNICODE : WITHOUT_UNICODE),
    ...(flags.includes("i") ? IGNORING_CASE : []),
  ];
  return String.raw`(?s)^(?:\\.|[^\\])*(?:${forms.join("|")})`;
}
