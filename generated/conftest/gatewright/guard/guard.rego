# Checks the types of the fields that a policy reads. Each function returns the messages for one object or list.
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

# `types` lists the paths in `holder` that must be present whenever their parent object is.
required(holder, place, types) := {mismatch(array.concat(place, path), unmet(null, expected)) |
	some path, expected in types
	is_object(object.get(holder, array.slice(path, 0, count(path) - 1), null))
	is_null(object.get(holder, path, null))
}

# Every member of a list or a map must be of one of the types in `expected`, or else null.
members(collection, place, expected) := {mismatch(array.concat(place, [key]), unmet(value, expected)) |
	some key, value in collection
	value != null
	type_name(value) != expected
}

null_members(collection, place, expected) := {mismatch(array.concat(place, [key]), unmet(null, expected)) |
	some key, value in collection
	is_null(value)
}

# Adds the name of a looked-up cluster object to a message about it.
in_cluster(message, known) := concat("", [message, " (in the cluster's ", known.kind, " ", concat("/", names), ")"]) if {
	names := [name |
		some key in ["namespace", "name"]
		name := known.metadata[key]
		is_string(name)
	]
}
