import { definePolicy } from "gatewright";
import { checkString, checkValue, negativeError } from "../field-checks";
import { finalName } from "../generated-name";
import { scheduleError } from "./schedule";
import { isTimeZone } from "./time-zones";

const COUNTS = ["failedJobsHistoryLimit", "startingDeadlineSeconds", "successfulJobsHistoryLimit"] as const;

/**
 * Cron dialects differ, and to a schema a schedule is any string. The API server refuses one that it cannot read, so
 * the job never runs.
 *
 * ## What it denies
 *
 * - A schedule that the API server cannot parse.
 * - An unknown time zone. If your cluster knows a zone that IANA release 2025b does not, list it in `otherTimeZones`.
 * - A name of more than 52 characters.
 * - A negative history limit or starting deadline.
 */
export default definePolicy({
  id: "valid-cron-job",
  description:
    "A CronJob has a schedule and a time zone that the API server can read, and a name that leaves room for its Jobs'.",
  match: "batch/CronJob",
  params: {
    /** Time zones that the cluster knows, besides those of the IANA database's release 2025b. */
    otherTimeZones: [] as string[],
  },
  check({ metadata, spec }, { params, request, deny }): void {
    const { length } = finalName(metadata);
    if (length > 52 && request.operation === "CREATE") {
      deny(`the name has ${length} characters, and each Job's name adds 11 to it; use at most 52`, metadata, "name");
    }
    for (const key of COUNTS) checkValue(deny, "spec", spec, key, negativeError);

    // An update may keep what an older API server accepted.
    const before = request.oldObject?.spec;
    if (!before?.schedule.includes("TZ")) checkString(deny, "spec", spec, "schedule", scheduleError);
    if (spec?.timeZone === before?.timeZone) return;
    checkValue(deny, "spec", spec, "timeZone", (zone: string) =>
      isTimeZone(zone) || params.otherTimeZones.includes(zone)
        ? undefined
        : 'is not a known time zone; write an IANA name such as "Europe/Berlin" or "Etc/UTC"',
    );
  },
});
