# Checks the types of the fields that a policy reads. A schema is a type's name, or an object with OpenAPI's keywords and
# `cases`, each of which adds a schema for the objects whose `key` has one of its `values`.
package gatewright.guard

import data.gatewright.js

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

# `types` maps each path in `holder` to the type that it must have if present.
fields(holder, place, types) := {mismatch(array.concat(place, path), unmet(value, expected)) |
	some path, expected in types
	value := object.get(holder, path, null)
	value != null
	type_name(value) != expected
}

# The messages for the parts of a value that do not fit a schema. `place` is the path to the value.
mismatches(root, place, root_schema) := {mismatch(path, unmet(value, type_of(schema))) |
	some [path, value, schema] in followed(descend_64([[place, root, root_schema]]))
}

# A schema for a type inside itself names a `definition`. Following it starts a new descent.
followed(checks) := [] if {
	checks == []
} else := follow_64(follow_64(follow_64(follow_64(checks))))

follow_64(checks) := follow_16(follow_16(follow_16(follow_16(checks))))

follow_16(checks) := follow_4(follow_4(follow_4(follow_4(checks))))

follow_4(checks) := follow(follow(follow(follow(checks))))

follow(checks) := [next | some check in checks; some next in below(check)]

below([path, value, schema]) := [[inner_path, part, with_definitions(inner, schema.definitions)] |
	some [inner_path, part, inner] in descend_64([[path, value, schema.definitions[schema.definition]]])
] if {
	schema.definitions
} else := [[path, value, schema]]

with_definitions(schema, definitions) := object.union(schema, {"definitions": definitions}) if {
	schema.definition
} else := schema

type_of(schema) := schema if {
	is_string(schema)
} else := schema.type

# Rego has no recursion, so the walk is unrolled. It ends when no check is left, or only those that fail.
descend_64(checks) := descend_16(descend_16(descend_16(descend_16(checks))))

descend_16(checks) := descend_4(descend_4(descend_4(descend_4(checks))))

descend_4(checks) := descend(descend(descend(descend(checks))))

descend(checks) := [check |
	some [path, value, schema] in checks
	some check in remaining(path, value, schema)
]

# A check is [path, value, schema]. One that fails remains, and one that passes gives way to those of the value's parts.
remaining(path, value, schema) := parts(path, value, schema) if {
	type_name(value) == schema.type
} else := [] if {
	is_null(value)
	not schema.nullable == false
} else := [[path, value, schema]] if {
	unmet(value, type_of(schema))
} else := parts(path, value, schema)

parts(path, value, schema) := field_checks(path, value, schema) if {
	is_object(value)
	is_object(schema)
} else := item_checks(path, value, schema)

item_checks(path, items, schema) := [[array.concat(path, [i]), item, schema.items] |
	some i, item in items
	type_name(item) != schema.items
]

field_checks(path, holder, schema) := array.concat(present, array.concat(missing, cases)) if {
	others := object.get(schema, "additionalProperties", null)
	present := [[array.concat(path, [key]), value, expected] |
		some key, value in holder
		expected := object.get(schema, ["properties", key], others)
		expected != null
		type_name(value) != expected
	]
	missing := [[array.concat(path, [key]), null, schema.properties[key]] |
		some key in schema.required
		not key in object.keys(holder)
	]
	cases := [[path, holder, case.schema] |
		some case in schema.cases
		selects(case, holder)
	]
}

selects(case, holder) if holder[case.key] in case.values

selects(case, _) if not case.key

# Adds the name of a looked-up cluster object to a message about it.
in_cluster(message, known) := concat("", [message, " (in the cluster's ", known.kind, " ", concat("/", names), ")"]) if {
	names := [name |
		some key in ["namespace", "name"]
		name := known.metadata[key]
		is_string(name)
	]
}
