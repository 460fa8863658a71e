import { checkDeviceSelectors, MAX_ITEMS } from "../device-checks";
import type { DeviceDemand, DeviceRequest } from "../device-kinds";
import { belowOneFault, checkLength, checkNumber, checkText, type Deny } from "../field-checks";
import { dnsLabelFault, dnsSubdomainFault } from "../names";
import { checkUnique } from "../pod-fields";
import { checkTolerated } from "../tolerations";

const MAX_SUBREQUESTS = 8;

/** Here `path` is that of the list itself. */
export function checkRequests(deny: Deny, path: string, requests: DeviceRequest[] | undefined): void {
  checkLength(deny, path, requests, MAX_ITEMS);
  checkUnique(deny, path, requests, "name");
  for (const [index, request] of (requests ?? []).entries()) {
    const field = `${path}[${index}]`;
    const { exactly, firstAvailable } = request;
    const hasChoices = (firstAvailable ?? []).length > 0;
    checkText(deny, field, request, "name", dnsLabelFault);
    if (!exactly && !hasChoices) deny(`${field} needs one of exactly, firstAvailable; add one`, request);
    if (exactly && hasChoices)
      deny(`${field} sets exactly and firstAvailable; keep only one`, request, "firstAvailable");
    if (exactly) checkDemand(deny, `${field}.exactly`, exactly);

    checkLength(deny, `${field}.firstAvailable`, firstAvailable, MAX_SUBREQUESTS);
    checkUnique(deny, `${field}.firstAvailable`, firstAvailable, "name");
    for (const [position, choice] of (firstAvailable ?? []).entries()) {
      checkText(deny, `${field}.firstAvailable[${position}]`, choice, "name", dnsLabelFault);
      checkDemand(deny, `${field}.firstAvailable[${position}]`, choice);
    }
  }
}

function checkDemand(deny: Deny, path: string, demand: DeviceDemand): void {
  checkText(deny, path, demand, "deviceClassName", dnsSubdomainFault);
  checkNumber(deny, path, demand, "count", (count) =>
    demand.allocationMode === "All" ? 'is set beside "allocationMode: All"; remove one of them' : belowOneFault(count),
  );
  checkDeviceSelectors(deny, `${path}.selectors`, demand.selectors);
  for (const [index, toleration] of (demand.tolerations ?? []).entries()) {
    checkTolerated(deny, `${path}.tolerations[${index}]`, toleration);
  }
}
