import { DEFAULT_PROFILE, MODELLED_PROFILES, type ServerProfile } from "../../src/kubernetes/profiles";

/** The versions that KUBE_VERSION names, with commas between them or as "all". Without it, those in `sampled`. */
export function testedProfiles(sampled: readonly ServerProfile[] = [DEFAULT_PROFILE]): ServerProfile[] {
  const named = process.env.KUBE_VERSION;
  if (named === undefined || named === "all") return [...(named === "all" ? MODELLED_PROFILES : sampled)];
  return named.split(",").map((version) => {
    const profile = MODELLED_PROFILES.find((one) => one.version === version);
    if (!profile) throw new Error(`KUBE_VERSION names "${version}", which is not a modelled version such as 1.31`);
    return profile;
  });
}
