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

              import data.lib.guard
              import data.lib.js
              import data.lib.numeral
              import data.lib.review

              violation contains {"msg": msg} if {
              	some msg in findings
              }

              params := js.merge(
              	{
              		"exemptImages": [],
              		"runAsUser": {},
              		"runAsGroup": {},
              		"supplementalGroups": {},
              		"fsGroup": {},
              	},
              	input.parameters,
              ) if {
              	is_object(input.parameters)
              } else := {
              	"exemptImages": [],
              	"runAsUser": {},
              	"runAsGroup": {},
              	"supplementalGroups": {},
              	"fsGroup": {},
              }

              # policies-src/psp/psp-users/policy.ts:86
              denials contains message if {
              	checked_containers_holds
              	params.runAsUser.rule == "MustRunAsNonRoot"
              	some list in ["initContainers", "containers", "ephemeralContainers"]
              	some container in input.review.object.spec[list]
              	effective_id_result := effective_id(js.or_else(container, {}), "runAsUser")
              	id := object.get(effective_id_result, "id", null)
              	id == 0
              	not is_exempt(container)
              	owner := effective_id_result.owner
              	message := concat(
              		"",
              		[owner, " has 0 as securityContext.runAsUser, which is root; use another user"],
              	)
              }

              # policies-src/psp/psp-users/policy.ts:88
              denials contains message if {
              	checked_containers_holds
              	params.runAsUser.rule == "MustRunAsNonRoot"
              	some list in ["initContainers", "containers", "ephemeralContainers"]
              	some container in input.review.object.spec[list]
              	effective_id_result := effective_id(js.or_else(container, {}), "runAsUser")
              	id := object.get(effective_id_result, "id", null)
              	id != 0
              	is_null(id)
              	run_as_non_root := js.get(
              		container,
              		["securityContext", "runAsNonRoot"],
              		object.get(input.review.object, ["spec", "securityContext", "runAsNonRoot"], null),
              	)
              	run_as_non_root != true
              	not is_exempt(container)
              	owner := effective_id_result.owner
              	message := concat("", [
              		owner,
              		" may run as root; set securityContext.runAsNonRoot to true, or runAsUser to a user other than 0",
              	])
              }

              # policies-src/psp/ids.ts:35
              denials contains message if {
              	checked_containers_holds
              	params.runAsUser.rule == "MustRunAs"
              	some list in ["initContainers", "containers", "ephemeralContainers"]
              	some container in input.review.object.spec[list]
              	effective_id_result := effective_id(js.or_else(container, {}), "runAsUser")
              	id := object.get(effective_id_result, "id", null)
              	is_null(id)
              	not is_exempt(container)
              	owner := effective_id_result.owner
              	name := effective_id_result.name
              	message := concat("", [owner, " lacks securityContext.", name, "; ", fix])
              }

              # policies-src/psp/ids.ts:38
              denials contains message if {
              	checked_containers_holds
              	params.runAsUser.rule in {"MustRunAs", "MayRunAs"}
              	some list in ["initContainers", "containers", "ephemeralContainers"]
              	some container in input.review.object.spec[list]
              	effective_id_result := effective_id(js.or_else(container, {}), "runAsUser")
              	id := effective_id_result.id
              	id != null
              	not any_range(id)
              	not is_exempt(container)
              	owner := effective_id_result.owner
              	name := effective_id_result.name
              	message := concat("", [
              		owner,
              		" has ",
              		numeral.plain(id),
              		" as securityContext.",
              		name,
              		", which is not allowed; ",
              		fix,
              	])
              }

              # policies-src/psp/ids.ts:35
              denials contains message if {
              	checked_containers_holds
              	params.runAsGroup.rule == "MustRunAs"
              	some list in ["initContainers", "containers", "ephemeralContainers"]
              	some container in input.review.object.spec[list]
              	effective_id_result := effective_id(js.or_else(container, {}), "runAsGroup")
              	id := object.get(effective_id_result, "id", null)
              	is_null(id)
              	not is_exempt(container)
              	owner := effective_id_result.owner
              	name := effective_id_result.name
              	message := concat("", [owner, " lacks securityContext.", name, "; ", fix_2])
              }

              # policies-src/psp/ids.ts:38
              denials contains message if {
              	checked_containers_holds
              	params.runAsGroup.rule in {"MustRunAs", "MayRunAs"}
              	params.runAsGroup.ranges != null
              	some list in ["initContainers", "containers", "ephemeralContainers"]
              	some container in input.review.object.spec[list]
              	effective_id_result := effective_id(js.or_else(container, {}), "runAsGroup")
              	id := effective_id_result.id
              	id != null
              	not any_range_2(id)
              	not is_exempt(container)
              	owner := effective_id_result.owner
              	name := effective_id_result.name
              	message := concat("", [
              		owner,
              		" has ",
              		numeral.plain(id),
              		" as securityContext.",
              		name,
              		", which is not allowed; ",
              		fix_3,
              	])
              }

              # policies-src/psp/ids.ts:35
              denials contains message if {
              	checked_containers_holds
              	count(js.get(input.review.object, ["spec", "securityContext", "supplementalGroups"], [])) == 0
              	params.supplementalGroups.rule == "MustRunAs"
              	message := concat("", ["the Pod lacks securityContext.supplementalGroups; ", fix_4])
              }

              # policies-src/psp/ids.ts:38
              denials contains message if {
              	checked_containers_holds
              	params.supplementalGroups.rule in {"MustRunAs", "MayRunAs"}
              	params.supplementalGroups.ranges != null
              	some id in input.review.object.spec.securityContext.supplementalGroups
              	not any_range_3(id)
              	message := concat("", [
              		"the Pod has ",
              		numeral.plain(js.or_else(id, 0)),
              		" as securityContext.supplementalGroups, which is not allowed; ",
              		fix_5,
              	])
              }

              # policies-src/psp/ids.ts:35
              denials contains message if {
              	checked_containers_holds
              	is_null(object.get(input.review.object, ["spec", "securityContext", "fsGroup"], null))
              	params.fsGroup.rule == "MustRunAs"
              	message := concat("", ["the Pod lacks securityContext.fsGroup; ", fix_6])
              }

              # policies-src/psp/ids.ts:38
              denials contains message if {
              	checked_containers_holds
              	input.review.object.spec.securityContext.fsGroup != null
              	params.fsGroup.rule in {"MustRunAs", "MayRunAs"}
              	params.fsGroup.ranges != null
              	not any_range_4
              	message := concat("", [
              		"the Pod has ",
              		numeral.plain(input.review.object.spec.securityContext.fsGroup),
              		" as securityContext.fsGroup, which is not allowed; ",
              		fix_7,
              	])
              }

              checked_containers_holds if {
              	count(checked_containers) != 0
              }

              checked_containers_holds if {
              	count(js.get(input.review.object, ["spec", "containers"], [])) <= 0
              }

              # policies-src/psp/containers.ts:7
              checked_containers := [js.or_else(container, {}) |
              	some list in ["initContainers", "containers", "ephemeralContainers"]
              	some container in input.review.object.spec[list]
              	not is_exempt(container)
              ]

              # policies-src/images/exempt.ts:13
              is_exempt(value) if {
              	value.image != null
              	some entry in input.parameters.exemptImages
              	matches_entry(value.image, entry)
              }

              # policies-src/images/exempt.ts:18
              matches_entry(image, entry) if {
              	image == entry
              }

              matches_entry(image, entry) if {
              	endswith(entry, "*")
              	startswith(image, trim_suffix(entry, "*"))
              }

              # policies-src/psp/psp-users/policy.ts:73
              effective_id(container, name) := by_security_context(container, name, owner) if {
              	owner := concat("", ["container \"", js.get(container, "name", ""), "\""])
              }

              by_security_context(container, name, owner) := {
              	"owner": concat("", [owner, ", through the Pod,"]),
              	"name": name,
              	"id": input.review.object.spec.securityContext[name],
              	"at": input.review.object.spec.securityContext,
              } if {
              	is_null(js.get(container, ["securityContext", name], null))
              	input.review.object.spec.securityContext[name] != null
              } else := {
              	"owner": owner,
              	"name": name,
              	"id": js.get(container, ["securityContext", name], null),
              	"at": js.get(container, "securityContext", container),
              }

              # policies-src/psp/ids.ts:51
              fix := concat("", ["use an id in ", one_of]) if {
              	count(spans) != 0
              } else := "no id is allowed until the policy is given a range"

              spans := [item |
              	some range in params.runAsUser.ranges
              	range.min != null
              	range.max != null
              	item := concat("", [numeral.plain(range.min), "-", numeral.plain(range.max)])
              ]

              # policies-src/psp/wording.ts:11
              one_of := concat("", ["one of ", concat(", ", spans)]) if {
              	count(spans) > 1
              } else := spans[0] if {
              	spans[0] != null
              } else := ""

              any_range(id) if {
              	some range in params.runAsUser.ranges
              	is_in_range(range, id)
              }

              # policies-src/psp/ids.ts:47
              is_in_range(value, id) if {
              	value.min != null
              	value.max != null
              	value.min <= id
              	id <= value.max
              }

              # policies-src/psp/ids.ts:51
              fix_2 := "set it" if {
              	is_null(object.get(params.runAsGroup, "ranges", null))
              } else := concat("", ["use an id in ", one_of_2]) if {
              	count(spans_2) != 0
              } else := "no id is allowed until the policy is given a range"

              spans_2 := [item |
              	some range in params.runAsGroup.ranges
              	range.min != null
              	range.max != null
              	item := concat("", [numeral.plain(range.min), "-", numeral.plain(range.max)])
              ]

              # policies-src/psp/wording.ts:11
              one_of_2 := concat("", ["one of ", concat(", ", spans_2)]) if {
              	count(spans_2) > 1
              } else := spans_2[0] if {
              	spans_2[0] != null
              } else := ""

              any_range_2(id) if {
              	some range in params.runAsGroup.ranges
              	is_in_range(range, id)
              }

              # policies-src/psp/ids.ts:51
              fix_3 := concat("", ["use an id in ", one_of_2]) if {
              	count(spans_2) != 0
              } else := "no id is allowed until the policy is given a range"

              # policies-src/psp/ids.ts:51
              fix_4 := "set it" if {
              	is_null(object.get(params.supplementalGroups, "ranges", null))
              } else := concat("", ["use an id in ", one_of_3]) if {
              	count(spans_3) != 0
              } else := "no id is allowed until the policy is given a range"

              spans_3 := [item |
              	some range in params.supplementalGroups.ranges
              	range.min != null
              	range.max != null
              	item := concat("", [numeral.plain(range.min), "-", numeral.plain(range.max)])
              ]

              # policies-src/psp/wording.ts:11
              one_of_3 := concat("", ["one of ", concat(", ", spans_3)]) if {
              	count(spans_3) > 1
              } else := spans_3[0] if {
              	spans_3[0] != null
              } else := ""

              any_range_3(id) if {
              	some range in params.supplementalGroups.ranges
              	is_in_range(range, js.or_else(id, 0))
              }

              # policies-src/psp/ids.ts:51
              fix_5 := concat("", ["use an id in ", one_of_3]) if {
              	count(spans_3) != 0
              } else := "no id is allowed until the policy is given a range"

              # policies-src/psp/ids.ts:51
              fix_6 := "set it" if {
              	is_null(object.get(params.fsGroup, "ranges", null))
              } else := concat("", ["use an id in ", one_of_4]) if {
              	count(spans_4) != 0
              } else := "no id is allowed until the policy is given a range"

              spans_4 := [item |
              	some range in params.fsGroup.ranges
              	range.min != null
              	range.max != null
              	item := concat("", [numeral.plain(range.min), "-", numeral.plain(range.max)])
              ]

              # policies-src/psp/wording.ts:11
              one_of_4 := concat("", ["one of ", concat(", ", spans_4)]) if {
              	count(spans_4) > 1
              } else := spans_4[0] if {
              	spans_4[0] != null
              } else := ""

              any_range_4 if {
              	some range in params.fsGroup.ranges
              	is_in_range(range, input.review.object.spec.securityContext.fsGroup)
              }

              # policies-src/psp/ids.ts:51
              fix_7 := concat("", ["use an id in ", one_of_4]) if {
              	count(spans_4) != 0
              } else := "no id is allowed until the policy is given a range"

              # The fields that the policy reads, and the types that they must have.
              malformed contains mismatch if {
              	some mismatch in guard.fields(review.subject, [], review.pod_types)
              }

              malformed contains mismatch if {
              	some mismatch in guard.fields(review.pod, review.pod_path, {
              		["spec"]: "object",
              		["spec", "containers"]: "array of object",
              		["spec", "ephemeralContainers"]: "array of object",
              		["spec", "initContainers"]: "array of object",
              		["spec", "securityContext"]: "object",
              		["spec", "securityContext", "fsGroup"]: "integer",
              		["spec", "securityContext", "runAsGroup"]: "integer",
              		["spec", "securityContext", "runAsNonRoot"]: "boolean",
              		["spec", "securityContext", "runAsUser"]: "integer",
              		["spec", "securityContext", "supplementalGroups"]: "array of integer",
              	})
              }

              malformed contains mismatch if {
              	some field in ["containers", "ephemeralContainers", "initContainers"]
              	is_array(review.pod.spec[field])
              	some i, container in review.pod.spec[field]
              	some mismatch in guard.fields(
              		container,
              		array.concat(review.pod_path, ["spec", field, i]),
              		{
              			["image"]: "string",
              			["name"]: "string",
              			["securityContext"]: "object",
              			["securityContext", "runAsGroup"]: "integer",
              			["securityContext", "runAsNonRoot"]: "boolean",
              			["securityContext", "runAsUser"]: "integer",
              		},
              	)
              }

              # The API server has checked the types.
              is_well_typed if {
              	input.review.requestKind.kind != ""
              }

              applies if {
              	review.pod_path
              	review.operation in {"CREATE", "UPDATE"}
              	not review.only_removes_finalizers
              }

              # The first branches are fast paths for the API server's most common requests.
              findings := denials if {
              	input.review.operation == "CREATE"
              	input.review.requestKind.kind == "Pod"
              	input.review.kind.group == ""
              } else := set() if {
              	input.review.operation == "UPDATE"
              	input.review.requestKind.kind == "Pod"
              	input.review.kind.group == ""
              	not input.review.object.spec.ephemeralContainers
              } else := outcome if {
              	applies
              	not review.updates_bare_pod
              } else := outcome - review.preexisting(before, alone, bare) if {
              	applies
              	review.adds_ephemeral_containers
              	before := outcome with input as review.input_before
              	alone := outcome with input as review.input_alone
              	bare := outcome with input as review.input_bare
              } else := set()

              # If a field has the wrong type or the policy fails, that is reported instead of the denials.
              outcome := malformed if {
              	not is_well_typed
              	count(malformed) > 0
              } else := denials if {
              	review.kind == "Pod"
              } else := of_template if {
              	of_template := denials with input as review.input_of_pod
              }
            libs:
              - |
                # Checks the types of the fields that a policy reads. Each function returns the messages for one object or list.
                package lib.guard

                import data.lib.js

                step_text(step) := concat("", ["[", json.marshal(step), "]"]) if {
                	is_number(step)
                } else := concat("", [".", step]) if {
                	regex.match(`^[A-Za-z_][A-Za-z0-9_]*$`, step)
                } else := concat("", [`["`, step, `"]`])

                mismatch(path, wanted) := concat("", ["malformed: ", trim_left(place, "."), " must be ", wanted]) if {
                	place := concat("", [step_text(step) | some step in path])
                }

                # The type to name in the message. It is undefined if the value has the expected type.
                unmet(value, expected) := replace(expected, "integer", "number") if {
                	not contains(replace(expected, "integer", "number"), type_name(value))
                } else := "integer" if {
                	contains(expected, "integer")
                	js.kind(value) == "decimal"
                }

                # `types` maps each path in `holder` to the type that it must have if present, such as "string" or "array of object".
                fields(holder, place, types) := {message |
                	some path, expected in types
                	value := object.get(holder, path, null)
                	value != null
                	type_name(value) != expected
                	some message in mismatches_in(value, array.concat(place, path), split(expected, " of "))
                }

                mismatches_in(value, path, expected) := members(value, path, expected[1]) if {
                	type_name(value) == expected[0]
                } else := {mismatch(path, unmet(value, expected[0]))}

                # Every member of a list or a map must be of one of the types in `expected`, or else null.
                members(collection, place, expected) := {mismatch(array.concat(place, [key]), unmet(value, expected)) |
                	some key, value in collection
                	value != null
                	type_name(value) != expected
                }
              - |
                # JavaScript's values, arrays and objects. `undefined` is represented by null, like a missing field in Kubernetes.
                package lib.js

                # Represents JavaScript's `null`, which must differ from `undefined`.
                nil := {"\u0000": "null"}

                # A value's type, as the compiler names it. A number that JSON cannot hold is a set of one [numerator, denominator].
                kind(value) := "integer" if {
                	is_number(value)
                	value % 1 == 0
                } else := "decimal" if {
                	is_number(value)
                } else := "undefined" if {
                	is_null(value)
                } else := "null" if {
                	value == nil
                } else := type_name(value) if {
                	not is_set(value)
                } else := "nan" if {
                	[0, 0] in value
                } else := "infinity" if {
                	max(value)[1] == 0
                } else := "quotient"

                # `value ?? fallback`
                or_else(value, fallback) := value if {
                	value != null
                } else := fallback

                # `holder?.a?.b ?? fallback`, for a key or a list of keys.
                get(holder, path, fallback) := value if {
                	value := object.get(holder, path, fallback)
                	value != null
                } else := fallback

                # Resolves a position as slice() does: a negative one counts from the end, and the result is within bounds.
                position(index, length) := max([0, length + index]) if {
                	index < 0
                } else := min([index, length])

                # `items.slice(from, to)`
                slice(items, from, to) := array.slice(items, position(from, count(items)), position(to, count(items)))

                # `items.slice(from)`
                slice_from(items, from) := slice(items, from, count(items))

                # 0, 1, 2 and so on, up to but not including `length`.
                range(length) := numbers.range(0, length - 1) if {
                	length > 0
                } else := []

                # `{ ...under, ...over }`. object.union alone would also merge nested objects.
                merge(under, over) := object.union(object.remove(under, object.keys(over)), over)
              - |
                # JavaScript's numbers. A number that JSON cannot hold exactly is a set of one [numerator, denominator].
                package lib.num

                # Splits an unsigned decimal into its digits, without zeros at either end, and the position of the decimal point.
                scan(decimal) := [trim_right(significant, "0"), (count(significant) - count(decimals)) + exponent] if {
                	[[_, whole, decimals, exponent_sign, exponent_digits]] := regex.find_all_string_submatch_n(
                		`^(\d*)\.?(\d*)(?:[eE]([+-]?)(\d+))?$`,
                		decimal, 1,
                	)
                	significant := trim_left(concat("", [whole, decimals]), "0")
                	exponent := to_number(concat("", ["0", exponent_digits])) * {"": 1, "+": 1, "-": -1}[exponent_sign]
                }
              - |
                # Numbers as JavaScript prints and parses them.
                package lib.numeral

                import data.lib.js
                import data.lib.num

                zeros(length) := concat("", ["0" | some _ in js.range(length)])

                # Formats the digits and the decimal point that num.scan returns.
                spell(digits, point) := "0" if {
                	digits == ""
                } else := concat("", [digits, zeros(point - count(digits))]) if {
                	point >= count(digits)
                	point <= 21
                } else := concat(".", [substring(digits, 0, point), substring(digits, point, -1)]) if {
                	point > 0
                	point <= 21
                } else := concat("", ["0.", zeros(0 - point), digits]) if {
                	point > -6
                	point <= 0
                } else := concat("", [mantissa, ["e-", "e+"][count([1 | point > 0])], json.marshal(abs(point - 1))]) if {
                	mantissa := trim_right(concat(".", [substring(digits, 0, 1), substring(digits, 1, -1)]), ".")
                }

                minus_if(negative) := concat("", ["-" | negative])

                # Formats a JSON number. OPA can produce a negative zero, and Gatekeeper passes a million as 1e+06.
                plain(number) := written if {
                	number != 0
                	written := json.marshal(number)
                	not contains(written, "e")
                } else := "0" if {
                	number == 0
                } else := concat("", [minus_if(number < 0), spell(digits, point)]) if {
                	[digits, point] := num.scan(trim_left(json.marshal(number), "-"))
                }
              - |
                # Reads the admission request from Gatekeeper's input.
                package lib.admission

                request := input.review

                # Builds an input that contains another request, for use in `with input as`.
                input_for(other) := {"review": other, "parameters": object.get(input, "parameters", {})}
              - |
                # The request as a policy sees it. An absent value is null.
                package lib.review

                import data.lib.admission
                import data.lib.js

                request := admission.request

                # The non-empty string at a path, or else the fallback. Gatekeeper's audit sends "" for absent strings.
                string_at(holder, path, fallback) := text if {
                	text := object.get(holder, path, "")
                	is_string(text)
                	text != ""
                } else := fallback

                operation := request.operation if {
                	is_string(request.operation)
                	request.operation != ""
                } else := "CREATE"

                old_subject := request.oldObject if {
                	is_object(request.oldObject)
                } else := null

                # A DELETE carries only the object that is being deleted.
                submitted := request.object if {
                	is_object(request.object)
                } else := old_subject if {
                	operation == "DELETE"
                	old_subject != null
                }

                kind_name := submitted.kind if {
                	is_string(submitted.kind)
                	submitted.kind != ""
                } else := string_at(request, ["kind", "kind"], "")

                group := concat("/", array.slice(parts, 0, count(parts) - 1)) if {
                	is_string(submitted.apiVersion)
                	parts := split(submitted.apiVersion, "/")
                } else := string_at(request, ["kind", "group"], "")

                # The kind as a policy's `match` spells it. The first branch is a fast path for an object with its own kind.
                kind := trim_left(concat("/", array.concat(array.slice(parts, 0, count(parts) - 1), [name])), "/") if {
                	sent := admission.request.object
                	name := sent.kind
                	is_string(name)
                	name != ""
                	is_string(sent.apiVersion)
                	parts := split(sent.apiVersion, "/")
                } else := trim_left(concat("/", [group, kind_name]), "/")

                # The object under review. If it names no namespace, it is given the request's.
                subject := admission.request.object if {
                	admission.request.object.metadata.namespace != null
                } else := object.union(submitted, {"metadata": {"namespace": request.namespace}}) if {
                	is_string(request.namespace)
                	request.namespace != ""
                	is_null(object.get(submitted, ["metadata", "namespace"], null))
                	kind != "Namespace"
                	is_object(js.get(submitted, "metadata", {}))
                } else := submitted

                workloads := {
                	"ReplicationController": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
                	"apps/DaemonSet": {"template": ["spec", "template"], "replicas": []},
                	"apps/Deployment": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
                	"apps/ReplicaSet": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
                	"apps/StatefulSet": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
                	"batch/CronJob": {
                		"template": ["spec", "jobTemplate", "spec", "template"],
                		"replicas": [
                			["spec", "jobTemplate", "spec", "parallelism"],
                			["spec", "jobTemplate", "spec", "completions"],
                		],
                	},
                	"batch/Job": {
                		"template": ["spec", "template"],
                		"replicas": [["spec", "parallelism"], ["spec", "completions"]],
                	},
                }

                # The path from the object to its Pod. It is undefined for a kind that has no Pod.
                pod_path := [] if {
                	kind == "Pod"
                } else := workloads[kind].template

                template_metadata(workload, written) := js.merge(written, {
                	"name": js.get(workload, ["metadata", "name"], null),
                	"namespace": js.get(workload, ["metadata", "namespace"], null),
                }) if {
                	is_object(written)
                } else := written

                pod_of(holder) := object.filter(holder, ["metadata", "spec", "status"]) if {
                	kind == "Pod"
                } else := {
                	"metadata": template_metadata(holder, js.get(holder, array.concat(pod_path, ["metadata"]), {})),
                	"spec": js.get(holder, array.concat(pod_path, ["spec"]), null),
                }

                pod := pod_of(subject)

                # The same request, with a workload's Pod as its object.
                input_of_pod := admission.input_for(js.merge(request, {"object": pod}))

                objects_above(path) := {array.slice(path, 0, length): "object" | some length in js.range(count(path)); length > 0}

                # The paths on the way to the Pod, each of which must hold an object.
                pod_types := {["metadata"]: "object"} if {
                	kind == "Pod"
                } else := object.union({["metadata"]: "object"}, objects_above(array.concat(pod_path, ["spec"])))

                finalizers_of(holder) := {finalizer |
                	is_array(holder.metadata.finalizers)
                	some finalizer in holder.metadata.finalizers
                }

                apart_from_finalizers(holder) := [
                	object.remove(holder, ["metadata"]),
                	object.remove(holder.metadata, ["finalizers", "generation", "managedFields", "resourceVersion"]),
                ]

                only_removes_finalizers if {
                	request.oldObject.metadata.finalizers
                	operation == "UPDATE"
                	count(finalizers_of(old_subject) - finalizers_of(submitted)) > 0
                	count(finalizers_of(submitted) - finalizers_of(old_subject)) == 0
                	apart_from_finalizers(submitted) == apart_from_finalizers(old_subject)
                }

                updates_bare_pod if {
                	operation == "UPDATE"
                	kind == "Pod"
                }

                ephemeral_containers_of(holder) := holder.spec.ephemeralContainers if {
                	is_array(holder.spec.ephemeralContainers)
                } else := []

                adds_ephemeral_containers if count(ephemeral_containers_of(submitted)) > count(ephemeral_containers_of(old_subject))

                input_with(spec) := admission.input_for(object.union(request, {"object": {"spec": spec}}))

                only_ephemeral(containers) := input_with({"initContainers": [], "containers": [], "ephemeralContainers": containers})

                # The same request without the ephemeral containers that it adds.
                input_before := input_with({"ephemeralContainers": ephemeral_containers_of(old_subject)})

                # The same request with only the added ephemeral containers.
                input_alone := only_ephemeral(js.slice_from(
                	ephemeral_containers_of(submitted),
                	count(ephemeral_containers_of(old_subject)),
                ))

                # The same request with no containers at all.
                input_bare := only_ephemeral([])

                # Given the findings for those three requests, the ones that the Pod already had and the added containers do not cause.
                preexisting(before, alone, bare) := {message |
                	some message in (before - (alone - bare))
                	not regex.match(`^(malformed: |policy failed at )`, message)
                }
