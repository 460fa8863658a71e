// What a compilation learnt from the file system. Its result holds for as long as every answer stays the same.
import { readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { digestOf } from "../../toolchain/cache";

export type Question = "text" | "isFile" | "isFolder" | "realPath";

/** Undefined answers a question that fails, as for a file that is not there. */
export type Fact = readonly [question: Question, path: string, answer: string | boolean | undefined];

/** Texts are compared by content: a size and a time can stay the same through an edit. */
const ANSWERS: Readonly<Record<Question, (path: string) => string | boolean>> = {
  text: (path) => digestOf(sourceText(path)),
  isFile: (path) => statusOf(path)?.isFile() ?? false,
  isFolder: (path) => statusOf(path)?.isDirectory() ?? false,
  realPath: (path) => realpathSync.native(path),
};

/** TypeScript drops a byte order mark. */
export function sourceText(path: string): string {
  return readFileSync(path, "utf8").replace(/^\ufeff/, "");
}

function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function ask(question: Question, path: string): Fact {
  try {
    return [question, path, ANSWERS[question](path)];
  } catch {
    return [question, path, undefined];
  }
}

export function textFact(path: string, text: string | undefined): Fact {
  return ["text", path, text === undefined ? undefined : digestOf(text)];
}

export function holds([question, path, answer]: Fact): boolean {
  return ask(question, path)[2] === answer;
}
