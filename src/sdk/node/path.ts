// `node:path`, always for POSIX paths. Like the prelude, the modules in this folder run only in the targets.
import { abort } from "../prelude/abort";

export const sep = "/";
export const delimiter = ":";

function checked(path: string): string {
  if (typeof path !== "string") throw new TypeError("a path must be a string");
  return path;
}

/** The names that are left once each ".." has removed the one before it. It needs no stack, so CEL can express it. */
function segmentsOf(path: string): string[] {
  const written = path.split("/").filter((name) => name !== "" && name !== ".");
  const depths = written.map((_, at) => at + 1 - 2 * written.slice(0, at + 1).filter((name) => name === "..").length);
  return written.filter((name, at) => {
    const depth = depths[at] ?? 0;
    return name === ".."
      ? !path.startsWith("/") && depth < 0 && depths.slice(0, at).every((earlier) => earlier > depth)
      : depths.slice(at).every((later) => later >= depth);
  });
}

export function isAbsolute(path: string): boolean {
  return checked(path).startsWith("/");
}

export function normalize(path: string): string {
  const names = segmentsOf(checked(path)).join("/");
  const ending = path.endsWith("/") ? "/" : "";
  if (path.startsWith("/")) return names === "" ? "/" : `/${names}${ending}`;
  return (names === "" ? "." : names) + ending;
}

export function join(...paths: string[]): string {
  return normalize(paths.filter((path) => checked(path) !== "").join("/"));
}

export function resolve(...paths: string[]): string {
  const start = paths.findLastIndex((path) => isAbsolute(path));
  if (start === -1) abort("a policy has no working directory, so one of the paths must be absolute");
  return `/${segmentsOf(paths.slice(start).join("/")).join("/")}`;
}

export function relative(from: string, to: string): string {
  if (!isAbsolute(from) || !isAbsolute(to)) abort("a policy has no working directory, so both paths must be absolute");
  const [source, target] = [segmentsOf(from), segmentsOf(to)];
  const differing = source.findIndex((name, at) => name !== target[at]);
  const common = differing === -1 ? source.length : differing;
  return [...source.slice(common).map(() => ".."), ...target.slice(common)].join("/");
}

const withoutEndingSlashes = (path: string): string => /^[^]*[^/]/.exec(checked(path))?.[0] ?? "";

export function dirname(path: string): string {
  const end = withoutEndingSlashes(path).lastIndexOf("/");
  if (end < 1) return path.startsWith("/") ? "/" : ".";
  return end === 1 && path.startsWith("/") ? "//" : path.slice(0, end);
}

export function basename(path: string, suffix = ""): string {
  const trimmed = withoutEndingSlashes(path);
  const name = trimmed.slice(trimmed.lastIndexOf("/") + 1);
  if (suffix === "") return name;
  if (suffix.includes("/") || path.endsWith("/")) abort("with a suffix, neither argument may end in or hold a slash");
  if (suffix === path) return "";
  return name !== suffix && name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
}

export function extname(path: string): string {
  const name = basename(path);
  const dot = name.lastIndexOf(".");
  return dot < 1 || name === ".." ? "" : name.slice(dot);
}

export const posix = { sep, delimiter, isAbsolute, normalize, join, resolve, relative, dirname, basename, extname };

export default { ...posix, posix };
