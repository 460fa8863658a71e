# Written by `gatewright build`. Do not edit.
apiVersion: templates.gatekeeper.sh/v1
kind: ConstraintTemplate
metadata:
  name: k8spspallowedusers
  annotations:
    metadata.gatekeeper.sh/title: psp-users
    description: Containers run as allowed users and groups.
    argocd.argoproj.io/sync-wave: "2"
spec:
  crd:
    spec:
      names:
        kind: K8sPSPAllowedUsers
      validation:
        openAPIV3Schema:
          type: object
          properties:
            runAsUser:
              type: object
              properties:
                rule:
                  type: string
                  enum:
                  - MustRunAs
                  - MustRunAsNonRoot
                  - RunAsAny
                  description: |-
                    `MustRunAs` demands a user in `ranges`. `MustRunAsNonRoot` demands a user other than 0 or, where none is set,
                    `runAsNonRoot`. `RunAsAny`, or no rule, allows everything.
                ranges:
                  type: array
                  items:
                    type: object
                    properties:
                      min:
                        type: integer
                        description: The lowest id in the range.
                      max:
                        type: integer
                        description: The highest id in the range.
                    description: A range that lacks either end holds no id.
                  description: The allowed user ids. If the list is absent or empty, `MustRunAs` allows none.
              description: The rule for each container's user, its own or else the Pod's.
              default: {}
            runAsGroup:
              type: object
              properties:
                rule:
                  type: string
                  enum:
                  - MayRunAs
                  - MustRunAs
                  - RunAsAny
                  description: "`MustRunAs` demands a group in `ranges`, and `MayRunAs` also allows none. `RunAsAny`, or no rule, allows everything."
                ranges:
                  type: array
                  items:
                    type: object
                    properties:
                      min:
                        type: integer
                        description: The lowest id in the range.
                      max:
                        type: integer
                        description: The highest id in the range.
                    description: A range that lacks either end holds no id.
                  description: The allowed group ids. An absent list allows any, and an empty one none.
              description: The rule for each container's primary group, its own or else the Pod's.
              default: {}
            supplementalGroups:
              type: object
              properties:
                rule:
                  type: string
                  enum:
                  - MayRunAs
                  - MustRunAs
                  - RunAsAny
                  description: "`MustRunAs` demands a group in `ranges`, and `MayRunAs` also allows none. `RunAsAny`, or no rule, allows everything."
                ranges:
                  type: array
                  items:
                    type: object
                    properties:
                      min:
                        type: integer
                        description: The lowest id in the range.
                      max:
                        type: integer
                        description: The highest id in the range.
                    description: A range that lacks either end holds no id.
                  description: The allowed group ids. An absent list allows any, and an empty one none.
              description: The rule for each of the Pod's supplemental groups.
              default: {}
            fsGroup:
              type: object
              properties:
                rule:
                  type: string
                  enum:
                  - MayRunAs
                  - MustRunAs
                  - RunAsAny
                  description: "`MustRunAs` demands a group in `ranges`, and `MayRunAs` also allows none. `RunAsAny`, or no rule, allows everything."
                ranges:
                  type: array
                  items:
                    type: object
                    properties:
                      min:
                        type: integer
                        description: The lowest id in the range.
                      max:
                        type: integer
                        description: The highest id in the range.
                    description: A range that lacks either end holds no id.
                  description: The allowed group ids. An absent list allows any, and an empty one none.
              description: The rule for the group that owns the Pod's volumes.
              default: {}
            exemptImages:
              type: array
              items:
                type: string
              description: |-
                Containers with these images are not checked. An entry is an image exactly as it is written, or a prefix
                followed by `*`. End a prefix with "/" or ":", or it also exempts longer names.
              default: []
          default: {}
  targets:
  - target: admission.k8s.gatekeeper.sh
    code:
    - engine: Rego
      source:
        version: v1
        rego: |
          # psp-users: Containers run as allowed users and groups.
          # Generated by gatewright from policies-src/psp/psp-users/policy.ts. Do not edit.
          package psp_users

          import data.lib.js
          import data.lib.numeral
          import data.lib.review

          violation contains {"msg": msg} if {
          	input.review.operation in {"", "CREATE"}
          	review.pod != null
          	some msg in denials
          }

          violation contains {"msg": msg} if {
          	input.review.operation == "UPDATE"
          	review.pod != null
          	not review.keeps_pods
          	not review.only_removes_finalizers
          	some msg in new_findings
          }

          new_findings := denials if {
          	not review.kind == "Pod"
          } else := denials - review.preexisting(runs) if {
          	runs := [run | some variant in review.ephemeral_variants; run := denials with input as variant]
          	count(runs) > 0
          }

          # policies-src/psp/psp-users/policy.ts:86
          denials contains message if {
          	input.parameters.runAsUser.rule == "MustRunAsNonRoot"
          	spec_checked_containers
          	some list in ["initContainers", "containers", "ephemeralContainers"]
          	some container in review.pod.spec[list]
          	container_effective_id := effective_id(js.or_else(container, {}), "runAsUser")
          	container_effective_id.id == 0
          	not is_exempt(container)
          	message := concat("", [
          		container_effective_id.owner,
          		" has 0 as securityContext.runAsUser, which is root; use another user",
          	])
          }

          # policies-src/psp/psp-users/policy.ts:88
          denials contains message if {
          	input.parameters.runAsUser.rule == "MustRunAsNonRoot"
          	spec_checked_containers
          	some list in ["initContainers", "containers", "ephemeralContainers"]
          	some container in review.pod.spec[list]
          	container_effective_id := effective_id(js.or_else(container, {}), "runAsUser")
          	id := container_effective_id.id
          	id != 0
          	is_null(id)
          	run_as_non_root := js.get(
          		container, ["securityContext", "runAsNonRoot"],
          		object.get(review.pod, ["spec", "securityContext", "runAsNonRoot"], null),
          	)
          	run_as_non_root != true
          	not is_exempt(container)
          	message := concat("", [
          		container_effective_id.owner,
          		" may run as root; set securityContext.runAsNonRoot to true, or runAsUser to a user other than 0",
          	])
          }

          # policies-src/psp/ids.ts:35
          denials contains message if {
          	input.parameters.runAsUser.rule == "MustRunAs"
          	spec_checked_containers
          	some list in ["initContainers", "containers", "ephemeralContainers"]
          	some container in review.pod.spec[list]
          	container_effective_id := effective_id(js.or_else(container, {}), "runAsUser")
          	is_null(container_effective_id.id)
          	not is_exempt(container)
          	message := concat("", [
          		container_effective_id.owner, " lacks securityContext.", container_effective_id.name, "; ",
          		fix,
          	])
          }

          # policies-src/psp/ids.ts:38
          denials contains message if {
          	input.parameters.runAsUser.rule in {"MustRunAs", "MayRunAs"}
          	spec_checked_containers
          	some list in ["initContainers", "containers", "ephemeralContainers"]
          	some container in review.pod.spec[list]
          	container_effective_id := effective_id(js.or_else(container, {}), "runAsUser")
          	id := container_effective_id.id
          	id != null
          	every range in js.get(object.get(input, ["parameters", "runAsUser"], {}), "ranges", []) {
          		not is_in_range(range, id)
          	}
          	not is_exempt(container)
          	message := concat("", [
          		container_effective_id.owner, " has ", numeral.integer(id), " as securityContext.", container_effective_id.name,
          		", which is not allowed; ", fix,
          	])
          }

          # policies-src/psp/ids.ts:35
          denials contains message if {
          	input.parameters.runAsGroup.rule == "MustRunAs"
          	spec_checked_containers
          	some list in ["initContainers", "containers", "ephemeralContainers"]
          	some container in review.pod.spec[list]
          	container_effective_id := effective_id(js.or_else(container, {}), "runAsGroup")
          	is_null(container_effective_id.id)
          	not is_exempt(container)
          	message := concat("", [
          		container_effective_id.owner, " lacks securityContext.", container_effective_id.name, "; ",
          		ranges_fix,
          	])
          }

          # policies-src/psp/ids.ts:38
          denials contains message if {
          	input.parameters.runAsGroup.rule in {"MustRunAs", "MayRunAs"}
          	input.parameters.runAsGroup.ranges != null
          	spec_checked_containers
          	some list in ["initContainers", "containers", "ephemeralContainers"]
          	some container in review.pod.spec[list]
          	container_effective_id := effective_id(js.or_else(container, {}), "runAsGroup")
          	id := container_effective_id.id
          	id != null
          	every range in input.parameters.runAsGroup.ranges {
          		not is_in_range(range, id)
          	}
          	not is_exempt(container)
          	message := concat("", [
          		container_effective_id.owner, " has ", numeral.integer(id), " as securityContext.", container_effective_id.name,
          		", which is not allowed; ", spans_fix,
          	])
          }

          # policies-src/psp/ids.ts:35
          denials contains message if {
          	input.parameters.supplementalGroups.rule == "MustRunAs"
          	spec_checked_containers
          	count(js.get(review.pod, ["spec", "securityContext", "supplementalGroups"], [])) == 0
          	message := concat("", ["the Pod lacks securityContext.supplementalGroups; ", supplemental_groups_fix])
          }

          # policies-src/psp/ids.ts:38
          denials contains message if {
          	input.parameters.supplementalGroups.rule in {"MustRunAs", "MayRunAs"}
          	input.parameters.supplementalGroups.ranges != null
          	spec_checked_containers
          	some id in review.pod.spec.securityContext.supplementalGroups
          	every range in input.parameters.supplementalGroups.ranges {
          		not is_in_range(range, js.or_else(id, 0))
          	}
          	message := concat("", [
          		"the Pod has ", numeral.integer(js.or_else(id, 0)),
          		" as securityContext.supplementalGroups, which is not allowed; ", one_of_fix,
          	])
          }

          # policies-src/psp/ids.ts:35
          denials contains message if {
          	input.parameters.fsGroup.rule == "MustRunAs"
          	spec_checked_containers
          	is_null(object.get(review.pod, ["spec", "securityContext", "fsGroup"], null))
          	message := concat("", ["the Pod lacks securityContext.fsGroup; ", fs_group_fix])
          }

          # policies-src/psp/ids.ts:38
          denials contains message if {
          	input.parameters.fsGroup.rule in {"MustRunAs", "MayRunAs"}
          	input.parameters.fsGroup.ranges != null
          	spec_checked_containers
          	review.pod.spec.securityContext.fsGroup != null
          	every range in input.parameters.fsGroup.ranges {
          		not is_in_range(range, review.pod.spec.securityContext.fsGroup)
          	}
          	message := concat("", [
          		"the Pod has ", numeral.integer(review.pod.spec.securityContext.fsGroup),
          		" as securityContext.fsGroup, which is not allowed; ", min_fix,
          	])
          }

          spec_checked_containers if count(checked_containers) != 0

          spec_checked_containers if count(js.get(review.pod, ["spec", "containers"], [])) <= 0

          # policies-src/psp/containers.ts:7
          checked_containers := [js.or_else(container, {}) |
          	some list in ["initContainers", "containers", "ephemeralContainers"]
          	some container in review.pod.spec[list]
          	not is_exempt(container)
          ]

          # policies-src/images/exempt.ts:13
          is_exempt(value) if {
          	value.image != null
          	some entry in input.parameters.exemptImages
          	matches_entry(value.image, entry)
          }

          # policies-src/images/exempt.ts:18
          matches_entry(image, entry) if image == entry

          matches_entry(image, entry) if {
          	endswith(entry, "*")
          	startswith(image, trim_suffix(entry, "*"))
          }

          # policies-src/psp/psp-users/policy.ts:73
          effective_id(container, name) := {
          	"owner": concat("", ["container \"", js.get(container, "name", ""), "\", through the Pod,"]),
          	"name": name,
          	"id": review.pod.spec.securityContext[name],
          	"at": review.pod.spec.securityContext,
          } if {
          	is_null(js.get(container, ["securityContext", name], null))
          	review.pod.spec.securityContext[name] != null
          } else := {
          	"owner": concat("", ["container \"", js.get(container, "name", ""), "\""]),
          	"name": name,
          	"id": js.get(container, ["securityContext", name], null),
          	"at": js.get(container, "securityContext", container),
          }

          # policies-src/psp/ids.ts:51
          fix := concat("", ["use an id in ", one_of]) if {
          	count(spans) != 0
          } else := "no id is allowed until the policy is given a range"

          spans := [concat("", [numeral.integer(range.min), "-", numeral.integer(range.max)]) |
          	some range in input.parameters.runAsUser.ranges
          	range.min != null
          	range.max != null
          ]

          # policies-src/psp/wording.ts:11
          one_of := concat("", ["one of ", concat(", ", spans)]) if {
          	count(spans) > 1
          } else := spans[0]

          # policies-src/psp/ids.ts:47
          is_in_range(value, id) if {
          	value.min != null
          	value.max != null
          	value.min <= id
          	id <= value.max
          }

          # policies-src/psp/ids.ts:51
          ranges_fix := "set it" if {
          	is_null(object.get(object.get(input, ["parameters", "runAsGroup"], {}), "ranges", null))
          } else := concat("", ["use an id in ", spans_one_of]) if {
          	count(ranges_spans) != 0
          } else := "no id is allowed until the policy is given a range"

          ranges_spans := [concat("", [numeral.integer(range.min), "-", numeral.integer(range.max)]) |
          	some range in input.parameters.runAsGroup.ranges
          	range.min != null
          	range.max != null
          ]

          # policies-src/psp/wording.ts:11
          spans_one_of := concat("", ["one of ", concat(", ", ranges_spans)]) if {
          	count(ranges_spans) > 1
          } else := ranges_spans[0]

          # policies-src/psp/ids.ts:51
          spans_fix := concat("", ["use an id in ", spans_one_of]) if {
          	count(ranges_spans) != 0
          } else := "no id is allowed until the policy is given a range"

          # policies-src/psp/ids.ts:51
          supplemental_groups_fix := "set it" if {
          	is_null(object.get(object.get(input, ["parameters", "supplementalGroups"], {}), "ranges", null))
          } else := concat("", ["use an id in ", ranges_one_of]) if {
          	count(min_spans) != 0
          } else := "no id is allowed until the policy is given a range"

          min_spans := [concat("", [numeral.integer(range.min), "-", numeral.integer(range.max)]) |
          	some range in input.parameters.supplementalGroups.ranges
          	range.min != null
          	range.max != null
          ]

          # policies-src/psp/wording.ts:11
          ranges_one_of := concat("", ["one of ", concat(", ", min_spans)]) if {
          	count(min_spans) > 1
          } else := min_spans[0]

          # policies-src/psp/ids.ts:51
          one_of_fix := concat("", ["use an id in ", ranges_one_of]) if {
          	count(min_spans) != 0
          } else := "no id is allowed until the policy is given a range"

          # policies-src/psp/ids.ts:51
          fs_group_fix := "set it" if {
          	is_null(object.get(object.get(input, ["parameters", "fsGroup"], {}), "ranges", null))
          } else := concat("", ["use an id in ", min_one_of]) if {
          	count(max_spans) != 0
          } else := "no id is allowed until the policy is given a range"

          max_spans := [concat("", [numeral.integer(range.min), "-", numeral.integer(range.max)]) |
          	some range in input.parameters.fsGroup.ranges
          	range.min != null
          	range.max != null
          ]

          # policies-src/psp/wording.ts:11
          min_one_of := concat("", ["one of ", concat(", ", max_spans)]) if {
          	count(max_spans) > 1
          } else := max_spans[0]

          # policies-src/psp/ids.ts:51
          min_fix := concat("", ["use an id in ", min_one_of]) if {
          	count(max_spans) != 0
          } else := "no id is allowed until the policy is given a range"
        libs:
        - |
          package lib.js

          or_else(value, fallback) := value if {
          	value != null
          } else := fallback

          get(holder, path, fallback) := value if {
          	value := object.get(holder, path, fallback)
          	value != null
          } else := fallback
        - |
          package lib.numeral

          integer(number) := json.marshal(number + 0)
        - |
          package lib.review

          import data.lib.js

          kind := regex.replace(object.get(input.review.object, "apiVersion", ""), `[^/]*$`, input.review.object.kind)

          pod_path := [] if {
          	kind == "Pod"
          } else := ["spec", "template"] if {
          	kind in {
          		"ReplicationController", "apps/DaemonSet", "apps/Deployment", "apps/ReplicaSet", "apps/StatefulSet",
          		"batch/Job",
          	}
          } else := ["spec", "jobTemplate", "spec", "template"] if {
          	kind == "batch/CronJob"
          }

          pod := input.review.object if {
          	input.review.object.kind == "Pod"
          	input.review.object.apiVersion == "v1"
          } else := js.get(input.review.object, pod_path, {})

          replica_paths := [["spec", "replicas"]] if {
          	kind in {"ReplicationController", "apps/Deployment", "apps/ReplicaSet", "apps/StatefulSet"}
          } else := [["spec", "jobTemplate", "spec", "parallelism"], ["spec", "jobTemplate", "spec", "completions"]] if {
          	kind == "batch/CronJob"
          } else := [["spec", "parallelism"], ["spec", "completions"]] if {
          	kind == "batch/Job"
          } else := []

          replicas_of(workload) := 1 if {
          	replica_paths == []
          } else := min(limits) if {
          	limits := [js.get(workload, path, [1, 1e+99][i]) | some i, path in replica_paths]
          	every limit in limits { is_number(limit) }
          }

          sent := object.get(input, "sent", input.review)

          keeps_pods if {
          	input.review.operation == "UPDATE"
          	kind != "Pod"
          	object.get(sent.object, pod_path, null) == js.get(sent.oldObject, pod_path, set())
          	replicas_of(sent.object) <= replicas_of(sent.oldObject)
          }

          only_removes_finalizers if {
          	before := {name | some name in array.concat(input.review.oldObject.metadata.finalizers, [])}
          	now := {name | some name in input.review.object.metadata.finalizers}
          	count(now) < count(before)
          	now - before == set()
          	changing := ["metadata/finalizers", "metadata/generation", "metadata/managedFields", "metadata/resourceVersion"]
          	json.remove(input.review.object, changing) == json.remove(input.review.oldObject, changing)
          }

          ephemeral_variants := [object.union(input, {"review": {"object": {"spec": lists}}}) |
          	before := [container | some container in input.review.oldObject.spec.ephemeralContainers]
          	now := input.review.object.spec.ephemeralContainers
          	added := array.slice(now, count(before), count(now))
          	added != []
          	some lists in [
          		{"ephemeralContainers": before},
          		{"ephemeralContainers": added, "containers": [], "initContainers": []},
          		{"ephemeralContainers": [], "containers": [], "initContainers": []},
          	]
          ]

          preexisting([before, alone, bare]) := {message |
          	some message in (before - (alone - bare))
          	not regex.match(`^(malformed: |policy failed at )`, message)
          }
