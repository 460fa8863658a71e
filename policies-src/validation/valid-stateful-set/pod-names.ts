import type { Kinds } from "gatewright";
import { finalName } from "../generated-name";

/** The name of the last Pod, if that is too long for a host name. `valid-name` reports a set's own name of over 63. */
export function overlongPodName({ metadata, spec }: Kinds["apps/StatefulSet"]): string | undefined {
  const name = finalName(metadata);
  const replicas = spec?.replicas ?? 1;
  const podName = `${name}-${(spec?.ordinals?.start ?? 0) + replicas - 1}`;
  return replicas > 0 && name.length <= 63 && podName.length > 63 ? podName : undefined;
}
