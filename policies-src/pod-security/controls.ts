// The policies that make up each level of the Pod Security Standards.

export const BASELINE: readonly string[] = [
  "pss-apparmor",
  "pss-capabilities",
  "pss-host-namespaces",
  "pss-host-path",
  "pss-host-ports",
  "pss-host-probes",
  "pss-host-process",
  "pss-privileged",
  "pss-proc-mount",
  "pss-seccomp",
  "pss-selinux",
  "pss-sysctls",
];

/** What the restricted level adds. It holds the baseline policies too, and these repeat none of their findings. */
export const RESTRICTED: readonly string[] = [
  "pss-drop-capabilities",
  "pss-privilege-escalation",
  "pss-run-as-non-root",
  "pss-run-as-user",
  "pss-seccomp-required",
  "pss-volume-types",
];
