// How the policies of this theme read a container's requests and limits.
import {
  type Container,
  type ListedContainer,
  listedContainers,
  milliUnits,
  type Pod,
  type Quantity,
} from "gatewright";
import { isExempt } from "../images/exempt";

/** Leaves out exempt images, and ephemeral containers, which cannot have resources. */
export function checkedContainers(pod: Pod, exemptImages: string[]): ListedContainer[] {
  return listedContainers(pod).filter(
    ({ container, list }) => list !== "ephemeralContainers" && !isExempt(container, exemptImages),
  );
}

/** The kubelet treats a limit of zero as no limit. */
export function isLimit(quantity: Quantity | undefined): boolean {
  return (milliUnits(quantity) ?? 0) > 0;
}

/** The API server copies a limit into a missing request, on a Pod though not in a template. */
export function requestOf({ resources }: Container, resource: string): Quantity | undefined {
  return resources?.requests?.[resource] ?? resources?.limits?.[resource];
}

/** The nearest thing that the manifest has to the container's `limits` or `requests`, for a finding to point at. */
export function amountsLocation(container: Container, field: "limits" | "requests"): object {
  return container.resources?.[field] ?? container.resources ?? container;
}
