// Generates denials that depend on plain fields of a Sample, which is what a precondition is derived from.
import type { Random } from "./random";

const WORDS = ['"a"', '"a"', '"web"', '"b"', '""'];
const STRINGS = ["spec.s", "spec.maybe", "spec.nested?.inner?.text", "spec.labels.a", "metadata.labels?.web"];
const FLAGS = ["spec.on", "spec.nested?.inner?.flag", '"a" in spec.labels', "spec.n > 0"];

interface Operands {
  readonly strings: readonly string[];
  readonly flags: readonly string[];
}

function fieldTest(random: Random, { strings, flags }: Operands, depth: number): string {
  const [text, word] = [random.pick(strings), (): string => random.pick(WORDS)];
  const filled = `((${text} as string | undefined) ?? ${word()})`;
  const leaves = [
    (): string => `(${random.pick(flags)})`,
    (): string => text,
    (): string => `String(${text}) === ${word()}`,
    (): string => `(${text} as string | undefined) ${random.pick(["===", "===", "!=="])} ${word()}`,
    (): string => `${text}?.${random.pick(["startsWith", "endsWith", "includes"])}(${word()})`,
    (): string => `${filled} ${random.pick(["===", "!=="])} ${word()}`,
    (): string => `[${word()}, ${word()}].includes(${filled})`,
  ];
  const inner = (more: Partial<Operands> = {}): string => fieldTest(random, { strings, flags, ...more }, depth - 1);
  const search = (list: string, more: Partial<Operands>): string =>
    `${list}.${random.pick(["some", "some", "find", "every"])}((x${depth}) => ${inner(more)})`;
  const item = `x${depth}`;
  const branches = [
    (): string => `!(${inner()})`,
    (): string => `(${inner()} && ${inner()})`,
    (): string => `(${inner()} || ${inner()})`,
    (): string => `(${inner()} ? ${inner()} : ${inner()})`,
    (): string => search("spec.items", { strings: [`${item}.name`, text], flags: [`${item}.on`] }),
    (): string =>
      search(random.pick(["[...spec.words, ...(spec.extras ?? [])]", "Object.keys(spec.labels)", '["a", "b"]']), {
        strings: [item, `spec.labels[${item}]`],
      }),
  ];
  return random.pick(depth > 0 && random.chance(0.6) ? branches : leaves)();
}

export function fieldDenials(random: Random): string[] {
  return ["first", "second"].map(
    (message) => `if (${fieldTest(random, { strings: STRINGS, flags: FLAGS }, 3)}) deny("${message} test");`,
  );
}
