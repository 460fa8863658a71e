# The library's presets: named sets of policies that `presets` in gatewright.yaml, or `--only`, switches on.
#
# Each item of `policies` selects policies with exactly one of these keys:
#   id: ID               one policy
#   theme: FOLDER        every policy in that folder of the library
#   preset: NAME         every policy of another preset
#   builtInChecks: true  every check that is built into `gatewright check`
# The item may also give settings, which apply to every policy that it selects:
#   enforcement          replaces the policy's own
#   params, nameSuffix   add an instance with these parameters, named by the policy's id and the suffix. The instance
#                        is left out if the same policy is also on with no settings, and so denies everywhere.
# A preset with `hidden: true` is only a building block. Users cannot name it.
# A preset's `targets` say where its policies run under version 2 of the configuration, also when another preset
# includes it. A user replaces them by naming this very preset with other targets.

# Denies only what a cluster with default settings refuses too. Pod Security follows each Namespace's labels.
api-server:
  targets: [check, conftest]
  policies:
    - builtInChecks: true
    - preset: field-validation
    - preset: pod-security-restricted
      nameSuffix: -enforced
      params: { where: enforced }
    - preset: pod-security-restricted
      nameSuffix: -warned
      params: { where: warned }
      enforcement: warn
    - id: pod-security-misplaced

# What a project gets when it has no configuration.
recommended:
  policies:
    - preset: api-server
    - { id: container-limits, enforcement: warn }
    - { id: gpu-resource-typo, enforcement: warn }
    - { id: no-latest-image, enforcement: warn }

# The baseline level of the Pod Security Standards, in every namespace.
pod-security-baseline:
  policies:
    - id: pss-apparmor
    - id: pss-capabilities
    - id: pss-host-namespaces
    - id: pss-host-path
    - id: pss-host-ports
    - id: pss-host-probes
    - id: pss-host-process
    - id: pss-privileged
    - id: pss-proc-mount
    - id: pss-seccomp
    - id: pss-selinux
    - id: pss-sysctls

# The restricted level, in every namespace. The policies that it adds repeat none of the baseline's findings.
pod-security-restricted:
  policies:
    - preset: pod-security-baseline
    - id: pss-drop-capabilities
    - id: pss-privilege-escalation
    - id: pss-run-as-non-root
    - id: pss-run-as-user
    - id: pss-seccomp-required
    - id: pss-volume-types

gpu:
  policies:
    - theme: gpu

# The policies that model the API server's own field validation. Their findings belong to the validation stage.
field-validation:
  hidden: true
  policies:
    - theme: validation
    - id: gpu-pod-level
    - id: gpu-request-limit
    - id: gpu-resource-name
    - id: gpu-whole-number
