# Looks up cluster objects in Gatekeeper's inventory layout. A `place` is a namespace, or "" for objects without one.
package gatewright.cluster

import data.gatewright.js

group_of(api_version) := concat("/", array.slice(parts, 0, count(parts) - 1)) if parts := split(api_version, "/")

# Returns [[place, name], version, object] for each object of a kind in one place.
entries_in(place, group, kind) := [[[place, name], version, known] |
	some version, kinds in data.inventory.cluster
	objects := kinds[kind]
	group_of(version) == group
	some name, known in objects
] if {
	place == ""
} else := [[[place, name], version, known] |
	some version, kinds in data.inventory.namespace[place]
	objects := kinds[kind]
	group_of(version) == group
	some name, known in objects
]

versions_of(place, group, kind, name) := sort([[version, known] |
	some version, kinds in data.inventory.cluster
	known := kinds[kind][name]
	group_of(version) == group
]) if {
	place == ""
} else := sort([[version, known] |
	some version, kinds in data.inventory.namespace[place]
	known := kinds[kind][name]
	group_of(version) == group
])

# The places to search for a namespace. A custom resource that names no namespace may belong to the default one.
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

# Like entries_in, for one namespace or, if that is null, for the whole cluster.
entries(group, kind, scope, namespace) := array.concat(entries_in("", group, kind), [[[place, name], version, known] |
	some place, versions in data.inventory.namespace
	some version, kinds in versions
	objects := kinds[kind]
	group_of(version) == group
	some name, known in objects
]) if {
	is_null(namespace)
} else := [entry |
	some place in places(scope, namespace)
	some entry in entries_in(place, group, kind)
]

# `cluster.list(kind, namespace)`. An object that is synced in two versions counts once.
list(group, kind, scope, namespace) := [entry[2] |
	found := sort(entries(group, kind, scope, namespace))
	some i, entry in found
	before := i - 1
	not found[before][0] == entry[0]
]
