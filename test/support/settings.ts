// Jest passes no arguments to a test, so long runs are configured by environment variables.

/** Whether the variable is set to 1. */
export function flagSetting(variable: string): boolean {
  return process.env[variable] === "1";
}

export function integerSetting(variable: string, minimum: number): number | undefined {
  const value = process.env[variable];
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= minimum) return Number(value);
  throw new Error(`${variable} must be a whole number of at least ${minimum}, not "${value}"`);
}
