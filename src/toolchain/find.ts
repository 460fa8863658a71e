import { basename, resolve } from "node:path";
import { UserError } from "../support/errors";
import { cachedPath, copiesOnPath, setting } from "./places";
import { type ProgramName, programs, variableFor } from "./programs";
import { objectionTo } from "./version";

/** A suitable copy: the one that the program's variable names, else one on PATH, else the one in the cache. */
export function findProgram(name: ProgramName): string | undefined {
  return namedCopy(name) ?? firstSuitable(name, [...copiesOnPath(name), ...cachedCopies(name)]);
}

/** As `findProgram`, but the pinned version in the cache comes before PATH. For output that must be reproducible. */
export function findProgramPreferringPinned(name: ProgramName): string | undefined {
  return namedCopy(name) ?? firstSuitable(name, [...cachedCopies(name), ...copiesOnPath(name)]);
}

function namedCopy(name: ProgramName): string | undefined {
  const variable = variableFor(name);
  const value = setting(variable);
  if (value === undefined) return undefined;
  const path = (basename(value) === value ? copiesOnPath(value)[0] : undefined) ?? resolve(value);
  const objection = objectionTo(name, path);
  if (objection === undefined) return path;
  throw new UserError(`${variable} names ${value}, but ${objection}. Set it to a suitable ${name}, or unset it.`);
}

function cachedCopies(name: ProgramName): string[] {
  const { pinned } = programs[name];
  return pinned === undefined ? [] : [cachedPath(name, pinned)];
}

function firstSuitable(name: ProgramName, paths: readonly string[]): string | undefined {
  return paths.find((path) => objectionTo(name, path) === undefined);
}
