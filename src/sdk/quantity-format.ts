/** From the largest down. */
const SUFFIXES = [
  { suffix: "Pi", size: 1_125_899_906_842_624 },
  { suffix: "P", size: 1_000_000_000_000_000 },
  { suffix: "Ti", size: 1_099_511_627_776 },
  { suffix: "T", size: 1_000_000_000_000 },
  { suffix: "Gi", size: 1_073_741_824 },
  { suffix: "G", size: 1_000_000_000 },
  { suffix: "Mi", size: 1_048_576 },
  { suffix: "M", size: 1_000_000 },
  { suffix: "Ki", size: 1024 },
  { suffix: "k", size: 1000 },
];

/** The reverse of `units`: a whole number as a quantity, with the largest suffix that loses nothing ("1536Mi", "2G"). */
export function formatUnits(amount: number): string {
  const largest = SUFFIXES.find(({ size }) => amount !== 0 && amount % size === 0);
  return largest ? `${Math.trunc(amount / largest.size)}${largest.suffix}` : String(amount);
}

/** The reverse of `milliUnits`: 1500 is "1500m", and 2000 is "2". */
export function formatMilliUnits(thousandths: number): string {
  return thousandths % 1000 === 0 ? String(Math.trunc(thousandths / 1000)) : `${thousandths}m`;
}
