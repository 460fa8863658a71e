import { basename, resolve } from "node:path";
import { UserError } from "../support/errors";
import { cachedPath, copiesOnPath, environmentVariable } from "./paths";
import { programFor, type ProgramName, variableFor } from "./programs";
import { whyUnsuitable } from "./version";

/** Finds a suitable copy: the one that the program's environment variable names, else on PATH, else in the cache. */
export function findProgram(name: ProgramName, minimum?: string): string | undefined {
  return (
    namedCopy(name, minimum) ?? firstSuitable(name, [...copiesOnPath(name), ...cachedCopies(name, minimum)], minimum)
  );
}

/** Says why `findProgram` has found nothing: no copy is on PATH, or the first one will not do. */
export function whyNotFound(name: ProgramName, minimum?: string): string {
  const [path] = copiesOnPath(name);
  const reason = path && whyUnsuitable(name, path, minimum);
  return reason ? `${path} will not do, as ${reason}` : `no ${name} is on PATH`;
}

/** Like `findProgram`, but prefers the pinned version in the cache to PATH, so that output is reproducible. */
export function findProgramPreferringPinned(name: ProgramName, minimum?: string): string | undefined {
  return (
    namedCopy(name, minimum) ?? firstSuitable(name, [...cachedCopies(name, minimum), ...copiesOnPath(name)], minimum)
  );
}

function namedCopy(name: ProgramName, minimum?: string): string | undefined {
  const variable = variableFor(name);
  const value = environmentVariable(variable);
  if (value === undefined) return undefined;
  const path = (basename(value) === value ? copiesOnPath(value)[0] : undefined) ?? resolve(value);
  const reason = whyUnsuitable(name, path, minimum);
  if (reason === undefined) return path;
  throw new UserError(`${variable} names ${value}, but ${reason}. Set it to a suitable ${name}, or unset it.`);
}

function cachedCopies(name: ProgramName, minimum?: string): string[] {
  const { pinned } = programFor(name, minimum);
  return pinned === undefined ? [] : [cachedPath(name, pinned)];
}

function firstSuitable(name: ProgramName, paths: readonly string[], minimum?: string): string | undefined {
  return paths.find((path) => whyUnsuitable(name, path, minimum) === undefined);
}
