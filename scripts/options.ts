import { InvalidArgumentError } from "commander";

/** Parses an option that takes a whole number. */
export function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number from ${least}.`);
    return Number(text);
  };
}
