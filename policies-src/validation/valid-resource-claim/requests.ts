import { checkDeviceSelectors, MAX_ITEMS } from "../device-checks";
import type { ExactDeviceRequest, DeviceRequest } from "../device-kinds";
import { belowOneError, checkLength, checkNumber, checkString, type Deny } from "../field-checks";
import { dnsLabelError, dnsSubdomainError } from "../names";
import { checkUnique } from "../pod-fields";
import { checkTolerated } from "../tolerations";

const MAX_SUBREQUESTS = 8;

/** `path` is the field path of the list. */
export function checkRequests(deny: Deny, path: string, requests: DeviceRequest[] | undefined): void {
  checkLength(deny, path, requests, MAX_ITEMS);
  checkUnique(deny, path, requests, "name");
  for (const [index, request] of (requests ?? []).entries()) {
    const field = `${path}[${index}]`;
    const { exactly, firstAvailable } = request;
    const hasChoices = (firstAvailable ?? []).length > 0;
    checkString(deny, field, request, "name", dnsLabelError);
    if (!exactly && !hasChoices) deny(`${field} needs one of exactly, firstAvailable; add one`, request);
    if (exactly && hasChoices)
      deny(`${field} sets exactly and firstAvailable; keep only one`, request, "firstAvailable");
    if (exactly) checkExactRequest(deny, `${field}.exactly`, exactly);

    checkLength(deny, `${field}.firstAvailable`, firstAvailable, MAX_SUBREQUESTS);
    checkUnique(deny, `${field}.firstAvailable`, firstAvailable, "name");
    for (const [position, choice] of (firstAvailable ?? []).entries()) {
      checkString(deny, `${field}.firstAvailable[${position}]`, choice, "name", dnsLabelError);
      checkExactRequest(deny, `${field}.firstAvailable[${position}]`, choice);
    }
  }
}

function checkExactRequest(deny: Deny, path: string, request: ExactDeviceRequest): void {
  checkString(deny, path, request, "deviceClassName", dnsSubdomainError);
  checkNumber(deny, path, request, "count", (count) =>
    request.allocationMode === "All" ? 'is set beside "allocationMode: All"; remove one of them' : belowOneError(count),
  );
  checkDeviceSelectors(deny, `${path}.selectors`, request.selectors);
  for (const [index, toleration] of (request.tolerations ?? []).entries()) {
    checkTolerated(deny, `${path}.tolerations[${index}]`, toleration);
  }
}
