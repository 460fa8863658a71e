# The cluster's objects, in Gatekeeper's layout. The place "" holds those that have no namespace.
package gatewright.cluster

import data.gatewright.js

group_of(api_version) := concat("/", array.slice(parts, 0, count(parts) - 1)) if parts := split(api_version, "/")

# The [name, version, object] of each object of a kind in one place, sorted.
entries(place, group, kind) := sort([[name, version, known] |
	some version, kinds in data.inventory.cluster
	group_of(version) == group
	some name, known in kinds[kind]
]) if {
	place == ""
} else := sort([[name, version, known] |
	some version, kinds in data.inventory.namespace[place]
	group_of(version) == group
	some name, known in kinds[kind]
])

# An object that is synced in two versions counts once.
objects_in(place, group, kind) := [entry[2] |
	found := entries(place, group, kind)
	some i, entry in found
	before := i - 1
	not found[before][0] == entry[0]
]

versions_of(place, group, kind, name) := sort([[version, kinds[kind][name]] |
	some version, kinds in data.inventory.cluster
	group_of(version) == group
]) if {
	place == ""
} else := sort([[version, kinds[kind][name]] |
	some version, kinds in data.inventory.namespace[place]
	group_of(version) == group
])

# Where a namespace's objects are. One of a custom kind that names no namespace may be meant for the default one.
places(scope, namespace) := [""] if {
	scope == "cluster"
} else := [namespace] if {
	not namespace in [null, "", "default"]
} else := ["default"] if {
	scope == "namespaced"
} else := ["default", ""]

# `cluster.get(kind, name, namespace)`
get(group, kind, scope, namespace, name) := js.item(
	[entry[1] |
		some place in places(scope, namespace)
		some entry in versions_of(place, group, kind, name)
	],
	0,
)

namespaces := object.keys(data.inventory.namespace) if {
	is_object(data.inventory.namespace)
} else := set()

listed_places(scope, namespace) := sort({""} | namespaces) if {
	is_null(namespace)
} else := sort(places(scope, namespace))

# `cluster.list(kind, namespace)`
list(group, kind, scope, namespace) := [known |
	some place in listed_places(scope, namespace)
	some known in objects_in(place, group, kind)
]
